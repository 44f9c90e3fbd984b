"""The orders that a reply repeats, adds to or corrects."""

from msgspec.structs import replace

from annales.mithridates.free_text.findings import UnclearError
from annales.mithridates.free_text.interpretation import Situation
from annales.mithridates.free_text.orders.wishes import Wishes
from annales.mithridates.free_text.text import Sense
from annales.mithridates.model.orders import Order
from annales.mithridates.orders import Reading, write

_BLANK = Reading(Order())


def earlier_orders(situation: Situation, wishes: Wishes) -> Reading:
    """What stands of them, for the wishes to be laid over."""
    if situation.sent:
        return _kept_of(situation.sent, wishes)
    return _repeated(situation, wishes) if wishes.same else _BLANK


def _kept_of(sent: Reading, wishes: Wishes) -> Reading:
    adds = Sense.ADD in wishes.cues or bool(wishes.same)
    if not (wishes.moves or wishes.hold):
        wishes.doubt(not adds or wishes.same)
        return sent
    rest = replace(sent, order=replace(sent.order, sail=None, move=(), forced=False))
    if wishes.moves:
        rest = replace(rest, order=replace(rest.order, lend=None))  # a lender must hold
    wishes.doubt(rest != _BLANK or adds)  # a new move may be meant to keep the rest, or not
    return _BLANK if Sense.CANCEL in wishes.cues and not adds else rest


def _repeated(situation: Situation, wishes: Wishes) -> Reading:
    """A change of side and a garrison are not made twice, and a move cannot be."""
    last = situation.last
    if wishes.moves:
        wishes.doubt()
        return _BLANK
    if not last or last.order.move or last.order.sail:
        if wishes.hold:
            wishes.doubt()
            return _BLANK
        why = "Last turn your army moved" if last else "There are no earlier orders to repeat"
        raise UnclearError(f"{why}. What does it do now?", [write(situation.view, _BLANK)])
    wishes.doubt(last.order.garrison)
    return replace(last, order=replace(last.order, side=None, garrison=()))
