"""Tells what a writer states from what he asks, supposes, remembers or says of others."""

from itertools import pairwise

from annales.mithridates.free_text.interpretation import Situation
from annales.mithridates.free_text.text.clauses import Clause, Mood, Sentence
from annales.mithridates.free_text.text.senses import ORDER_VERBS, STRONG_VERBS, Sense
from annales.mithridates.free_text.text.words import Word

_LASTING = (Mood.ASKED, Mood.CONDITIONAL, Mood.MUSED, Mood.LATER)  # until "so" or the full stop
_QUOTATION_MARKS = frozenset('"“”')
_PREDICATE = (*ORDER_VERBS, Sense.PLACE, Sense.TROOPS, Sense.SAYS, Sense.IS)


def judge_moods(situation: Situation, sentence: Sentence) -> None:
    before = None
    for clause in sentence.clauses:
        clause.mood = _own_mood(situation, sentence, clause)
        if before and clause.mood is Mood.STATED and _carries_on(situation, before, clause):
            clause.mood = before.mood
        before = clause
    _spread_backwards(sentence.clauses)
    if _is_a_bare_question(sentence):
        sentence.set_mood(Mood.ASKED)
    elif _is_a_quotation(sentence):
        sentence.set_mood(Mood.OTHERS)


def _own_mood(situation: Situation, sentence: Sentence, clause: Clause) -> Mood:
    if _is_asked(sentence, clause):
        return Mood.ASKED
    if clause.has(Sense.IF):
        return Mood.CONDITIONAL
    if _is_mused(clause):
        return Mood.MUSED
    if clause.has(Sense.LATER):
        return Mood.LATER
    if situation.battle:  # a report is in the past, and tells of both armies
        return Mood.STATED
    if _is_of_another_turn(situation, clause):
        return Mood.LATER
    if _is_of_others(situation.view.seat, clause):
        return Mood.OTHERS
    if _is_past(clause):
        return Mood.PAST
    return Mood.ASIDE if _is_aside(clause) else Mood.STATED


def _is_asked(sentence: Sentence, clause: Clause) -> bool:
    """With a "please", as in "can I go to Gangra please", a question is an order."""
    opening = clause.opening
    if not opening.has(Sense.ASKS) or (opening.has(Sense.REQUEST) and sentence.has(Sense.PLEASE)):
        return False
    opens_sentence = clause is sentence.clauses[0] and not opening.has(Sense.ASIDE)
    return "?" in sentence.text or opens_sentence or opening.has(Sense.REQUEST)


def _is_a_bare_question(sentence: Sentence) -> bool:
    """Such as "Gangra?", which has nothing of a question but the mark."""
    explained = sentence.has(Sense.REQUEST) or any(c.mood is Mood.ASKED for c in sentence.clauses)
    return "?" in sentence.text and not explained


def _is_a_quotation(sentence: Sentence) -> bool:
    """Such as "hold, he says", or words in quotation marks that the sentence talks about."""
    last = sentence.clauses[-1].words
    attributed = len(last) == 2 and last[1].has(Sense.SAYS) and not last[0].has(Sense.ME)
    quoted = not _QUOTATION_MARKS.isdisjoint(sentence.text) and not sentence.has(
        Sense.PLEASE, Sense.ORDER
    )
    return attributed or (quoted and sum(clause.unknown for clause in sentence.clauses) > 1)


def _is_mused(clause: Clause) -> bool:
    reported = clause.has(Sense.SAYS) and not clause.opening.has(Sense.ME, Sense.SAYS)
    return reported or clause.has(Sense.HEDGE, Sense.OR)


def _is_of_another_turn(situation: Situation, clause: Clause) -> bool:
    now = (None, situation.view.position.turn)
    return any(a.has(Sense.TURN) and b.number not in now for a, b in pairwise(clause.words))


def _is_of_others(seat: str, clause: Clause) -> bool:
    """Whether the subject is somebody else. "Ken can have 50" is still the writer's order."""
    if clause.has(Sense.BORROW, Sense.SUPPLY) or _names_a_borrower(clause):
        return False
    subject: Word | None = None
    for before, word in pairwise([Word(""), *clause.words]):
        names_someone = (word.player or word.has(Sense.ME, Sense.OTHERS)) and not word.has(
            Sense.HIM
        )
        if word.has(*_PREDICATE) and not (names_someone and _may_be_subject(clause, word)):
            break
        if names_someone and not before.has(
            Sense.TO, Sense.FROM, Sense.VIA, Sense.POLITE, Sense.CORRECT
        ):
            subject = word
    else:
        if not (clause.is_label or clause.unknown):
            return False  # a bare name, as in a list
    return subject is not None and subject.player != seat and not subject.has(Sense.ME)


def _names_a_borrower(clause: Clause) -> bool:
    """As in "make Zoe's loan 60", and "fling Zoe 100" with any verb."""
    counted = clause.has(Sense.NUMBER) and not clause.has(Sense.PLACE, *ORDER_VERBS)
    return not clause.opening.player and (counted or clause.follows(Sense.PLAYER, Sense.LEND))


def _may_be_subject(clause: Clause, word: Word) -> bool:
    """A name such as Rome is a player in "Rome holds", and a place in "Rome please"."""
    return word is clause.opening and (clause.is_label or clause.has(*ORDER_VERBS))


def _is_past(clause: Clause) -> bool:
    """It is in "I marched to Gangra", but "I have garrisoned Pontus" is an order."""
    inflected = any(word.past for word in clause.all(*ORDER_VERBS))
    return clause.has(Sense.PAST) or (
        inflected and not clause.has(Sense.PERFECT) and len(clause.words) > 2
    )


def _is_aside(clause: Clause) -> bool:
    """A comment such as "Gangra is far", a reason such as "because Ken is away", or thanks."""
    if clause.follows(Sense.PLACE, Sense.IS) and not clause.has(
        Sense.TARGET, Sense.ORDER, Sense.YES, *STRONG_VERBS
    ):
        return True
    thanks_for = any(
        a.text == "for" and b.text in ("the", "your") for a, b in pairwise(clause.words)
    )
    if thanks_for and clause.words[0].has(Sense.POLITE) and not clause.has(Sense.PLEASE):
        return True
    return clause.words[0].has(Sense.ASIDE) and not clause.has(Sense.PLEASE, Sense.BORROW)


def _carries_on(situation: Situation, before: Clause, clause: Clause) -> bool:
    """Whether a clause with no mood of its own is still under that of the one before."""
    if clause.words[0].has(Sense.SO, Sense.CANCEL) or clause.has(Sense.ORDER):
        return False
    if before.mood is Mood.CONDITIONAL:
        return not before.has(Sense.CORRECT, Sense.GOSSIP)  # "sorry if this is late, hold"
    if situation.battle or before.mood is Mood.ASIDE:
        return False
    fresh_start = (
        clause.has(Sense.ME, Sense.ARMY, Sense.PLEASE)
        or clause.opening.player == situation.view.seat
    )
    if before.mood in _LASTING:
        return not (before.mood is not Mood.ASKED and fresh_start)
    joined = (
        before.is_label
        or clause.words[0].has(Sense.AND, Sense.THEN)
        or not clause.has(*ORDER_VERBS)
    )
    return joined and not fresh_start and (before.is_label or before.has(*ORDER_VERBS, Sense.PLACE))


def _spread_backwards(clauses: list[Clause]) -> None:
    """A clause such as "unless Ken moves" or "or Amasia" gives its mood to those before it."""
    mood = None
    for clause in reversed(clauses):
        named = clause.has(Sense.PLACE, Sense.PLAYER, Sense.HE, Sense.OTHERS, *ORDER_VERBS)
        if mood:
            clause.mood = mood
        elif named and clause.has(Sense.IF, Sense.OR):
            mood = clause.mood
