"""Checks an order against the rules, by previewing the turn."""

from msgspec.structs import replace

from annales.mithridates import turn
from annales.mithridates.model.orders import Demand, Order
from annales.mithridates.model.position import Side
from annales.mithridates.orders.parsed import Reading
from annales.mithridates.steps import s01_demands as demands, s02_allegiance as allegiance
from annales.mithridates.turn import Preview
from annales.mithridates.view import View


def supposing(view: View, key: str, side: Side) -> View:
    """The view as it would be with that player on that side."""
    players = view.position.players
    if players[key].side is side:
        return view
    changed = players | {key: replace(players[key], side=side)}
    return replace(view, position=replace(view.position, players=changed))


def foresee(view: View, order: Order) -> Preview:
    """Previews an order. A loan to an enemy is accepted if he is free to change sides."""
    seen = turn.preview(view, order)
    if not order.lend or seen.loan or order.sail or order.move or order.lend.to == view.seat:
        return seen
    borrower = view.position.players.get(order.lend.to)
    if borrower is None or allegiance.objection(borrower, view.board):
        return seen
    return turn.preview(supposing(view, order.lend.to, seen.side), order)


def is_legal(view: View, order: Order) -> bool:
    return not foresee(view, order).refusals


def demand_fault(view: View, demand: Demand | None) -> str | None:
    """Other Romans' demands are secret, so only his own can stand in the way."""
    if demand is None or demand == view.demand:
        return None
    known = [view.demand] if view.demand else []
    found = demands.objection(view.board, view.position, known, demand)
    return found[1] if found else None


def faults(view: View, reading: Reading, seen: Preview) -> list[str]:
    causes = [demand_fault(view, reading.demand), *(refusal.cause for refusal in seen.refusals)]
    return [cause for cause in causes if cause]
