"""What a player's text comes to: an order, or a question."""

from msgspec import Struct

from annales.engine.errors import UnreadableError
from annales.mithridates.model.orders import Demand, Order


class Reading(Struct, frozen=True):
    order: Order
    demand: Demand | None = None


class AmbiguousError(UnreadableError):
    """The text could mean more than one thing, so the message asks which."""
