"""The orders that the strategist thinks worth trying out."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from annales.engine.dice import Dice
from annales.mithridates import turn
from annales.mithridates.bots import plans, soldier
from annales.mithridates.bots.marches import Search
from annales.mithridates.bots.outlook import Outlook
from annales.mithridates.bots.prospects import returns_in_time
from annales.mithridates.model.orders import Loan, Order
from annales.mithridates.model.position import NORMAL_MORALE, Side
from annales.mithridates.steps import s02_allegiance as allegiance, s03_garrisons as garrisons
from annales.mithridates.view import View

WIDE = Search(shortlist=30, fresh=2)
SEARCHES = 2  # each finds other roads to the same places
VARIED = 2  # how many of the best moves are also tried with a garrison, or with retirement


def orders(view: View, dice: Dice, most: int) -> list[Order]:
    """All are legal, and the first is to stand still."""
    moves = _moves(view, dice)
    ideas = [Order(), Order(cautious=True), soldier.order(view, dice), *moves[:VARIED]]
    if not allegiance.objection(view.me, view.board):
        turned = soldier.on_the_other_side(view)
        ideas += [replace(move, side=turned.me.side) for move in _moves(turned, dice)[: most // 4]]
    ideas += [*_variations(view, moves[:VARIED]), *moves]
    legal = (order for order in dict.fromkeys(ideas) if not turn.preview(view, order).refusals)
    return list(islice(legal, most))


def _moves(view: View, dice: Dice) -> list[Order]:
    """In the soldier's order of merit."""
    outlook = Outlook(view)
    courses = [plan for _ in range(SEARCHES) for plan in plans.courses(outlook, dice, WIDE)]
    courses.sort(key=lambda plan: -plan.value)
    return list(dict.fromkeys(plan.order for plan in courses))


def _variations(view: View, moves: list[Order]) -> Iterator[Order]:
    board, position, seat = view.board, view.position, view.seat
    back = position.turn + board.house.turns_to_return
    if view.me.morale < NORMAL_MORALE and returns_in_time(view, back):
        yield from (replace(move, retire=Side.INDEPENDENT) for move in moves)
    for province in position.provinces_of(board, seat):
        if garrisons.ungarrisoned(board, position, seat, province):
            yield replace(moves[0], garrison=(province,))
    for key, player in position.players.items():
        if key != seat and player.side is view.me.side:
            yield Order(lend=Loan(key, board.largest_loan))
