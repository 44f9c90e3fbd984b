"""A player's order for a turn, as plain data (M5). The rules in steps/ check it."""

from msgspec import Struct

from annales.mithridates.model.house import AS_WRITTEN
from annales.mithridates.model.position import Side

LARGEST_LOAN = AS_WRITTEN.largest_loan  # AP; house rules can only lower it


class Loan(Struct, frozen=True, omit_defaults=True):
    to: str
    ap: int = LARGEST_LOAN


class Demand(Struct, frozen=True, omit_defaults=True):
    """Made before orders close, and told to the client at once (MQ21)."""

    by: str
    of: str
    ap: int = LARGEST_LOAN


class Order(Struct, frozen=True, omit_defaults=True):
    """An empty order is "hold", which is not the same as sending none (MQ11)."""

    side: Side | None = None
    garrison: tuple[str, ...] = ()  # provinces
    sail: str | None = None  # a port, as the first step
    move: tuple[str, ...] = ()  # the places marched to after that, without the start
    forced: bool = False
    cautious: bool = False
    lend: Loan | None = None
    retire: Side | None = None  # who gets his lands
