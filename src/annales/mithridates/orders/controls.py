"""What a seat may order besides a move, and the page's controls for it."""

from msgspec import Struct

from annales.mithridates.orders.kinds import KINDS
from annales.mithridates.orders.kinds.allegiance import may_change_side
from annales.mithridates.orders.kinds.demand import clients
from annales.mithridates.orders.kinds.garrison import provinces
from annales.mithridates.orders.kinds.lend import borrowers
from annales.mithridates.orders.kinds.move import Move
from annales.mithridates.orders.kinds.retire import may_retire
from annales.mithridates.orders.kinds.widgets import Control
from annales.mithridates.orders.parsed import Reading
from annales.mithridates.view import View


class Choices(Struct, frozen=True):
    may_change_side: bool
    may_retire: bool
    provinces: list[str]
    borrowers: list[str]
    clients: list[str]


def choices(view: View) -> Choices:
    return Choices(
        may_change_side(view), may_retire(view), provinces(view), borrowers(view), clients(view)
    )


def controls(view: View, reading: Reading) -> list[Control]:
    """All but the move's, which the page lays out itself."""
    return [control for kind in KINDS for control in kind.controls(view, reading)]


def is_only_a_move(view: View, reading: Reading) -> bool:
    return not any(any(kind.write(view, reading)) for kind in KINDS if not isinstance(kind, Move))
