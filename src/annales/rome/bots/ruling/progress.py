"""When an order is done, has failed or has become foolish."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from annales.rome.bots.ruling.muster import ODDS, Muster
from annales.rome.bots.ruling.orders import Order, Task, regions_of
from annales.rome.model.decisions import Phase
from annales.rome.model.scenario import ROME
from annales.rome.view import View

LONGEST_MUSTER = 4  # turns, or twice as many while enough men are to be had


class Ending(StrEnum):
    DONE = "done"
    FAILED = "failed"
    FOOLISH = "foolish"
    LAPSED = "lapsed"


class Report(Struct, frozen=True):
    order: Order
    ending: Ending


def ending_of(view: View, order: Order, orders: Sequence[Order]) -> Ending | None:
    """None while the order stands. What takes thought is judged once a turn, at its start."""
    region, new_turn = order.region, view.phase is Phase.TAX and view.turn > order.given
    match order.task:
        case Task.CONQUER if view.is_secure(region):
            return Ending.DONE
        case Task.CONQUER if order.begun and not view.romans(region).men:
            return Ending.FAILED
        case Task.CONQUER if new_turn and _is_hopeless(view, order, orders):
            return Ending.FOOLISH
        case Task.HOLD | Task.RESERVE if view.holder(region) != ROME:
            return Ending.FAILED
        case Task.HOLD if new_turn and not view.hostile_beside(region):
            return Ending.DONE
        case Task.WAR if new_turn and not regions_of(view, order):
            return Ending.DONE
        case Task.GIVE_UP if region == view.capital:
            return Ending.FOOLISH
    return Ending.LAPSED if order.until is not None and view.turn > order.until else None


def _is_hopeless(view: View, order: Order, orders: Sequence[Order]) -> bool:
    """No road leads there, or all who can be spared are outmatched, or long remain too few."""
    if view.romans(order.region).men:
        return False
    muster = Muster(view, orders)
    camp = muster.camp(order)
    if camp is None or view.turn > order.given + 2 * LONGEST_MUSTER:
        return True
    least = muster.least(order, muster.leader(order, camp))
    if view.turn <= order.given + LONGEST_MUSTER:
        least /= ODDS * (1 if order.insisted else 2)
    return muster.army_for(order, camp).combat < least
