"""Goes through what the writer states, and lets each finder note what it recognises."""

from annales.mithridates.free_text.interpretation import Situation
from annales.mithridates.free_text.orders import (
    allegiance,
    earlier,
    garrisons,
    manner,
    places,
    troops,
)
from annales.mithridates.free_text.orders.wishes import Context, Troops, Wishes
from annales.mithridates.free_text.text import Clause, Mood, Sense, Sentence

# Those that claim a name come before `places`, which takes any other for a destination.
_FINDERS = (
    allegiance.find_retirement,
    allegiance.find_change_of_side,
    troops.find_troops,
    garrisons.find_garrisons,
    manner.find_stance,
    manner.find_siege_action,
    manner.find_pace,
    manner.find_voyage,
    places.find_stops,
    places.find_unknown_place,
    places.find_hold,
    earlier.find_repeat,
)
_CUES = (Sense.THEN, Sense.MARCH, Sense.ADD, Sense.HASTE, Sense.DIRECT, Sense.CORRECT, Sense.CANCEL)
_PART_OF_A_MOVE = (
    Sense.MOVE,
    Sense.MARCH,
    Sense.ATTACK,
    Sense.ARRIVE,
    Sense.VIA,
    Sense.DIRECT,
    Sense.START,
)


def gather(situation: Situation, sentences: list[Sentence]) -> Wishes:
    wishes = Wishes()
    for sentence in sentences:
        context = Context(situation, wishes)
        for clause in sentence.clauses:
            _take(context, clause)
        wishes.doubt("?" in sentence.text and context.topic)
    if any(stop.firm and not stop.via for stop in wishes.stops) or wishes.hold.outright:
        wishes.stops = [stop for stop in wishes.stops if stop.firm]
    _guess_the_other_party(situation, wishes, sentences)
    _explain_the_rest(situation, wishes, sentences)
    return wishes


def _take(context: Context, clause: Clause) -> None:
    wishes = context.wishes
    if clause.mood is not Mood.OTHERS and not clause.has(Sense.GOSSIP):
        wishes.cues |= clause.senses.intersection(_CUES)
        wishes.version += clause.has(Sense.CORRECT, Sense.CANCEL)
    if clause.mood is not Mood.STATED or _cancel(context, clause):
        return
    for find in _FINDERS:
        find(context, clause)


def _cancel(context: Context, clause: Clause) -> bool:
    """Strikes out a part, as in "cancel the loan", or the move. True if that is all it says."""
    wishes, verb = context.wishes, clause.find(Sense.CANCEL, Sense.DROP)
    if not verb or verb.negated or clause.has(Sense.GOSSIP):
        return False
    parts = {
        Sense.LEND: wishes.loan.wanted,
        Sense.DEMAND: wishes.demand.wanted,
        Sense.GARRISON: wishes.garrison,
        Sense.CAUTIOUS: wishes.cautious,
        Sense.FORCED: wishes.forced,
    }
    struck = [part for sense, part in parts.items() if clause.has(sense) and verb.has(Sense.DROP)]
    for part in struck:
        part.clear()
        part.add(False, verb, outright=False)
        wishes.cues.add(Sense.ADD)
    if not struck:
        _start_afresh(context, clause)
    return verb.has(Sense.DROP)


def _start_afresh(context: Context, clause: Clause) -> None:
    wishes = context.wishes
    if wishes.is_empty:  # it cancels an earlier message, as any new order does
        wishes.explained.update(clause.all(Sense.CANCEL, Sense.DROP))
    elif wishes.moves or wishes.hold:
        wishes.forget_move()
    else:
        for part in wishes.parts:
            part.clear()
        wishes.provinces.clear()


def _guess_the_other_party(situation: Situation, wishes: Wishes, sentences: list[Sentence]) -> None:
    """A loan or a demand that names nobody is for the one other player in the reply."""
    if wishes.demand.wanted.value and not (wishes.demand.player or wishes.loan.wanted.outright):
        wishes.demand.player, wishes.demand.ap = (
            wishes.loan.player,
            wishes.demand.ap or wishes.loan.ap,
        )
        wishes.loan = Troops()  # the troops that he spoke of first are those that he demands
        wishes.doubt()
    named = {word.player for sentence in sentences for word in sentence.words if word.player}
    others = named - {situation.view.seat}
    for part in (wishes.loan, wishes.demand):
        if part.wanted.value and not part.player and len(others) == 1:
            part.player.add(min(others), outright=False)


def _explain_the_rest(situation: Situation, wishes: Wishes, sentences: list[Sentence]) -> None:
    """Notes the words that only restate what was found, such as the verbs of a move."""
    restating, used, turn = _restating(situation, wishes), wishes.used, situation.view.position.turn
    for clause in (clause for sentence in sentences for clause in sentence.stated):
        wishes.explained.update(word for word in clause.all(*restating) if not word.negated)
        if not used.isdisjoint(clause.words):
            wishes.explained.update(clause.all(Sense.CORRECT))
        if clause.follows(Sense.TURN, Sense.NUMBER):
            wishes.explained.update(word for word in clause.words if word.number == turn)


def _restating(situation: Situation, wishes: Wishes) -> list[Sense]:
    view = situation.view
    storms = view.position.siege_of(view.seat) and False in wishes.cautious.outright
    cases: list[tuple[object, tuple[Sense, ...]]] = [
        (True, (Sense.ADD,)),
        (wishes.stops, (Sense.HOME,)),
        (wishes.moves, _PART_OF_A_MOVE),
        (len(wishes.stops) > bool(wishes.sail.value), (Sense.ON_FOOT,)),
        (wishes.forced.value, (Sense.HASTE,)),
        (True in wishes.cautious.outright, (Sense.WARY,)),
        (storms, (Sense.ATTACK, Sense.FIGHT, Sense.HIM)),
        (wishes.loan.wanted or wishes.demand.wanted, (Sense.TROOPS, Sense.GIVE)),
        (wishes.garrison.value or situation.starts, (Sense.PUT,)),
    ]
    return [sense for found, senses in cases if found for sense in senses]
