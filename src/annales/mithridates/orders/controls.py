"""What the page's controls may offer a seat."""

from msgspec import Struct

from annales.mithridates import turn
from annales.mithridates.model.orders import Demand, Loan, Order
from annales.mithridates.model.position import Side
from annales.mithridates.orders.judging import demand_fault, foresee
from annales.mithridates.steps import s02_allegiance as allegiance
from annales.mithridates.view import View


class Choices(Struct, frozen=True):
    may_change_side: bool
    may_retire: bool
    provinces: list[str]  # that he could garrison
    borrowers: list[str]  # keys: those in range who are, or could this turn be, on his side
    clients: list[str]  # keys; only the one already named, once his demand is accepted


def choices(view: View) -> Choices:
    def legal(order: Order) -> bool:
        return not foresee(view, order).refusals

    players, held = view.position.players, view.position.provinces_of(view.board, view.seat)
    most = view.board.house.largest_loan
    return Choices(
        may_change_side=view.me.at is not None and not allegiance.objection(view.me, view.board),
        may_retire=not turn.preview(view, Order(retire=Side.ROME)).refusals,
        provinces=[province for province in held if legal(Order(garrison=(province,)))],
        borrowers=[
            key for key in players if any(legal(Order(side, lend=Loan(key, most))) for side in Side)
        ],
        clients=[key for key in players if not demand_fault(view, _demand_of(view, key))],
    )


def _demand_of(view: View, client: str) -> Demand:
    made = view.demand
    if made and (made.by, made.of) == (view.seat, client):
        return made
    return Demand(view.seat, client, view.board.house.largest_loan)
