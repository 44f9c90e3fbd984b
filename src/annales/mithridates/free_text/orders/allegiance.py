"""A change of side, and a retirement. Either is sure only when it is said outright."""

from annales.mithridates.free_text.orders.wishes import Context, is_about_play
from annales.mithridates.free_text.text import Clause, Sense, Word
from annales.mithridates.model.position import Side


def find_retirement(context: Context, clause: Clause) -> None:
    wishes, heir = context.wishes, clause.find(Sense.SIDE)
    verb = clause.find(Sense.RETIRE, Sense.QUIT)
    if verb and not heir and clause.has(Sense.PLACE):
        return  # he retires to a place, as an army does
    if verb and not verb.negated and (heir or is_about_play(clause)):
        wishes.retire.add(True, verb, outright=verb.has(Sense.RETIRE))
    elif not (
        wishes.retire and clause.has(Sense.TO, Sense.GIVE, Sense.LEAVE, Sense.BORROW, Sense.HOME)
    ):
        return
    if heir and heir.side:
        wishes.heir.add(heir.side, heir, *clause.all(Sense.HOME, Sense.LEAVE, Sense.GIVE))
        context.taken.add(heir)


def find_change_of_side(context: Context, clause: Clause) -> None:
    named = next((word for word in clause.all(Sense.SIDE) if word not in context.taken), None)
    verb = _verb(clause, named)
    if not verb or not (named or is_about_play(clause)):
        return
    context.taken.update(clause.all(Sense.SIDE))
    if verb.has(Sense.LOYAL):
        if not verb.negated and (not named or named.side is context.view.me.side):
            context.wishes.explained.update(filter(None, (verb, named)))
    elif not verb.negated or verb.has(Sense.LEAVE):
        side = _new_side(context.view.me.side, verb, named)
        outright = (
            verb.has(Sense.DECLARE, Sense.RENOUNCE, Sense.SWITCH, Sense.REBEL) and not verb.negated
        )
        agreeing = [word for word in clause.all(Sense.SIDE) if word is named or word.side is side]
        if side is not context.view.me.side:
            context.wishes.side.add(side, verb, *agreeing, outright=outright)


def _verb(clause: Clause, named: Word | None) -> Word | None:
    if verb := clause.find(Sense.LOYAL) or clause.find(Sense.SWITCH, Sense.REBEL):
        return verb
    if not named or clause.has(Sense.GARRISON):
        return clause.find(Sense.WAVER)
    if verb := clause.find(Sense.DECLARE, Sense.RENOUNCE):
        return verb
    if named.has(Sense.PLACE) and clause.has(Sense.MOVE, Sense.MARCH, Sense.SAIL):
        return None  # "going to Rome", where that is a city too
    return clause.find(Sense.LEAVE) or clause.find(Sense.JOIN, Sense.WAVER)


def _new_side(present: Side, verb: Word, named: Word | None) -> Side:
    if named and named.side:
        leaves = verb.has(Sense.RENOUNCE, Sense.LEAVE) or (
            verb.has(Sense.REBEL, Sense.SWITCH) and named.side is present
        )
        return _opposite(named.side) if leaves else named.side
    return Side.INDEPENDENT if verb.has(Sense.REBEL) else _opposite(present)


def _opposite(side: Side) -> Side:
    return Side.INDEPENDENT if side is Side.ROME else Side.ROME
