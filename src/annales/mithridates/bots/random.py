"""The random bot: any legal order, and every kind of order now and then."""

from annales.engine.dice import Dice
from annales.mithridates.model.board import Board
from annales.mithridates.model.orders import Demand, Loan, Order
from annales.mithridates.model.position import Player, Role, Side
from annales.mithridates.steps import (
    s01_demands as demands,
    s02_allegiance as allegiance,
    s04_loans as loans,
    s04_movement as movement,
)
from annales.mithridates.view import View

_STILL: tuple[str, ...] = ()


def demand(view: View, dice: Dice) -> Demand | None:
    wish = Demand(view.seat, dice.pick(list(view.position.players)), _contingent(view, dice))
    return None if demands.objection(view.board, view.position, [], wish) else wish


def order(view: View, dice: Dice) -> Order:
    if view.position.is_pinned(view.seat):
        return Order()
    me, roll = view.me, dice.random
    side, spare = me.side, me.morale - 1
    if roll() < 0.08 and not allegiance.objection(me, view.board):
        side = side.other
        spare -= view.board.house.joining_cost * (side is Side.ROME)
    garrison = _garrison(view, dice) if spare and roll() < 0.05 else ()
    sail, move, forced, loan = None, _STILL, False, None
    if not (view.demand and view.demand.of == view.seat and side is Side.ROME):
        if roll() < 0.75:
            sail, move, forced = _move(view, dice, me, side, spare - len(garrison))
        elif side is me.side:
            loan = _loan(view, dice)
    declared = None if side is me.side else side
    cautious = roll() < 0.3
    heir = dice.pick(list(Side)) if roll() < 0.005 and me.role is not Role.ROMAN else None
    return Order(declared, garrison, sail, move, forced, cautious, loan, heir)


def _garrison(view: View, dice: Dice) -> tuple[str, ...]:
    """Drawn by way of one of his places: on a large board, listing his provinces is slow."""
    seat = view.seat
    own = [place for place, holder in view.position.control.items() if holder == seat]
    province = view.board.places[dice.pick(own)].province if own else None
    return (
        (province,) if province and view.position.controller(view.board, province) == seat else ()
    )


def _loan(view: View, dice: Dice) -> Loan | None:
    loan = Loan(dice.pick(list(view.position.players)), _contingent(view, dice))
    return None if loans.objection(view.board, view.position, view.seat, loan) else loan


def _contingent(view: View, dice: Dice) -> int:
    return dice.between(1, view.board.largest_loan)


def _move(
    view: View, dice: Dice, me: Player, side: Side, spare: int
) -> tuple[str | None, tuple[str, ...], bool]:
    """A port or None, the march, and whether it is forced: for no more than `spare` morale."""
    board, house, position, start = view.board, view.board.house, view.position, me.at
    assert start is not None
    shut_in = movement.is_shut_in(position, view.seat, side)
    spare -= shut_in
    sailing = shut_in or dice.random() < 0.2
    ports = movement.voyages(board, position, view.seat, side) if sailing else []
    if shut_in and (spare < 0 or not ports):
        return None, _STILL, False
    sail = dice.pick(ports) if ports else None
    forced = spare >= house.forced_march_cost and dice.random() < 0.15
    spare -= house.forced_march_cost * forced
    mp = dice.between(1, house.forced_allowance if forced else house.allowance)
    path = [start, sail] if sail else [start]
    first_step = len(path)
    _wander(board, dice, path, mp - movement.VOYAGE_MP if sail else mp)
    while len(path) > 1 and (
        path[-1] in board.transit_points or len(movement.tolls(board, position, path, side)) > spare
    ):
        path.pop()
    return (sail, tuple(path[first_step:]), forced) if len(path) > 1 else (None, _STILL, False)


def _wander(board: Board, dice: Dice, path: list[str], mp: int) -> None:
    roads, place = board.roads, path[-1]
    while mp and roads[place]:
        place, cost = dice.pick(roads[place])
        if cost > mp:
            return
        mp -= cost
        path.append(place)
