"""What an order asks for, before routes are found or rules applied."""

from msgspec import Struct

from annales.mithridates.model.orders import Demand, Loan
from annales.mithridates.model.position import Side


class Leg(Struct):
    """A voyage or a march, as far as it was spelt out."""

    by_sea: bool = False
    origin: str | None = None
    places: list[str] = []
    follows: bool = False  # it was joined to the leg before by "then" or "and"
    idle: bool = False  # it may name no place, as in "to Ancyra, forced march"


class Draft(Struct):
    legs: list[Leg] = []
    hold: bool = False
    forced: bool | None = None
    cautious: bool | None = None
    side: Side | None = None
    garrison: list[str] = []
    lend: Loan | None = None
    demand: Demand | None = None
    retire: Side | None = None
