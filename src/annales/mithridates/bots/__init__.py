"""Players that see only their seat's view, and have dice of their own."""

from collections.abc import Callable
from typing import NamedTuple

from annales.engine.dice import Dice
from annales.mithridates.bots import random, soldier, strategist
from annales.mithridates.model.orders import Demand, Order
from annales.mithridates.view import View


class Bot(NamedTuple):
    """Asked only while its army is on the map."""

    demand: Callable[[View, Dice], Demand | None]  # of a Roman, when a turn opens
    order: Callable[[View, Dice], Order]


BOTS: dict[str, Bot] = {
    "random": Bot(random.demand, random.order),
    "soldier": Bot(soldier.demand, soldier.order),
    "strategist": Bot(strategist.demand, strategist.order),
}
