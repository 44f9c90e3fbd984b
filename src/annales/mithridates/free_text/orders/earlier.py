"""The orders that a reply repeats, adds to or corrects."""

from msgspec.structs import replace

from annales.mithridates.free_text.findings import UnclearError
from annales.mithridates.free_text.interpretation import Situation
from annales.mithridates.free_text.orders.wishes import Context, Wishes, is_about_play
from annales.mithridates.free_text.text import Clause, Sense
from annales.mithridates.model.orders import Order
from annales.mithridates.orders import Reading, write

_BLANK = Reading(Order())


def find_repeat(context: Context, clause: Clause) -> None:
    """Such as "same again". Before the first turn, "the usual" is the usual start."""
    wishes = context.wishes
    if (same := clause.find(Sense.SAME)) and not same.negated and is_about_play(clause):
        wishes.same.add(True, same)
    elif (usual := clause.find(Sense.USUAL)) and wishes.is_empty and not clause.unknown:
        wishes.same.add(True, usual, outright=False)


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
    if sent.order.move or sent.order.sail:
        _replace_or_extend(sent.order, wishes)
    rest = replace(sent, order=replace(sent.order, sail=None, move=(), forced=False))
    if wishes.moves:
        rest = replace(rest, order=replace(rest.order, lend=None))  # a lender must hold
    wishes.doubt(rest != _BLANK or adds)  # a new move may be meant to keep the rest, or not
    return _BLANK if Sense.CANCEL in wishes.cues and not adds else rest


def _replace_or_extend(sent: Order, wishes: Wishes) -> None:
    """Without a "sorry" or an "instead", a second move may be meant to follow the first."""
    if not wishes.moves or not wishes.cues.isdisjoint((Sense.CORRECT, Sense.CANCEL)):
        return
    wishes.doubt()
    if len(wishes.stops) == 1 and not sent.sail and Sense.THEN in wishes.cues:
        wishes.stops[:0] = [wishes.stops[0]._replace(place=place) for place in sent.move]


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
