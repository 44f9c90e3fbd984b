"""What text is parsed into: first a draft, then a reading with its route filled in."""

from typing import Any

from msgspec import Struct

from annales.engine.errors import UnreadableError
from annales.mithridates.model.orders import Demand, Order


class Leg(Struct):
    """A voyage or a march, as far as it was spelt out."""

    by_sea: bool = False
    origin: str | None = None
    places: list[str] = []
    follows: bool = False  # it was joined to the leg before by "then" or "and"
    idle: bool = False  # it may name no place, as in "to Ancyra, forced march"


class Draft(Struct):
    """What the text asks for, before routes are found or rules applied."""

    legs: list[Leg] = []
    hold: bool = False
    parts: dict[str, Any] = {}  # by their field names in Order, and "demand"

    def give(self, field: str, value: object, clash: str) -> None:
        """`clash` says what the order would do if it gave the field two values."""
        if self.parts.setdefault(field, value) != value:
            raise contradiction(clash)


class Reading(Struct, frozen=True):
    order: Order
    demand: Demand | None = None


class AmbiguousError(UnreadableError):
    """The text could mean more than one thing, so the message asks which."""


def contradiction(clash: str) -> UnreadableError:
    return UnreadableError(f"The order contradicts itself: it {clash}. Keep one.")
