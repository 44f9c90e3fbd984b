"""What the bots of a stored campaign decide."""

from collections.abc import Callable
from typing import TypeVar

from annales.club.step import Step
from annales.engine.codec import to_json
from annales.engine.dice import Dice
from annales.mithridates.bots import BOTS
from annales.mithridates.model.orders import Order
from annales.mithridates.view import View

T = TypeVar("T")


def orders(step: Step) -> dict[str, Order]:
    return {
        key: decided(step, key, "order", BOTS[seat.bot].order)
        for key, seat in step.campaign.seats.items()
        if seat.bot and step.campaign.position.players[key].at
    }


def decided(step: Step, seat: str, purpose: str, bot: Callable[[View, Dice], T]) -> T:
    """A bot has dice of its own, so that nothing it does can betray the turn's."""
    view, secret = step.view(seat), step.fresh_secret(f"{seat} {purpose}")
    seen = to_json([secret, view.position, view.demand])  # `pack` leaves sets in any order
    return step.once(seen, lambda: bot(view, Dice(int(secret, 16))))
