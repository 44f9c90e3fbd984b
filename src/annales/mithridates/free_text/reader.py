"""How sure a reading is. It is sure only if every sentence is used, or plainly beside the point."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from annales.engine.errors import IllegalError, RefusalError, UnreadableError
from annales.mithridates.free_text.clauses import STRONG, Clause, Mood, clauses_of
from annales.mithridates.free_text.interpretation import (
    Interpretation,
    Situation,
    Verdict,
    question,
)
from annales.mithridates.free_text.lexicon import Sense as S
from annales.mithridates.free_text.order_reader import order_from, start_from
from annales.mithridates.free_text.results import result_from
from annales.mithridates.free_text.wishes import gather
from annales.mithridates.orders import AmbiguousError, read, read_result, write

_OF_THE_GAME = (
    *STRONG, S.PLACE, S.SIDE, S.WARY, S.BOLD, S.FIGHT, S.TROOPS, S.ATTACK, S.HASTE, S.BROKE, S.SAME,
    S.CONCEDE, S.DISPUTE,
)  # fmt: skip
_SECOND_THOUGHTS = (S.CANCEL, S.DEFER)
_QUALIFYING = (S.HEDGE, S.IF, S.LATER, S.NOT, S.PAST, S.SOFT, S.FAR)
_LONGEST_NAME = 4  # words of a greeting or a signature


def interpret(situation: Situation, lines: Sequence[str]) -> Interpretation:
    clauses = clauses_of(situation, lines)
    sentences = [list(own) for _, own in groupby(clauses, key=lambda clause: id(clause.sentence))]
    found = _answer(situation, clauses) or _understood(situation, clauses, sentences)
    unused = [one[0].sentence.text for one in sentences if _is_left_over(situation, one)]
    if found.verdict is Verdict.SURE and unused:
        found = replace(found, verdict=Verdict.LIKELY)
    source = " ".join(one[0].sentence.text for one in sentences if any(c.used for c in one))
    return replace(found, source=source, unused=unused, ready=_readiness(clauses))


def _answer(situation: Situation, clauses: list[Clause]) -> Interpretation | None:
    """A yes or a no with nothing else that matters."""
    if any(clause.has(*_OF_THE_GAME, *_SECOND_THOUGHTS, S.NUMBER) for clause in clauses):
        return None
    stated = [clause for clause in clauses if clause.mood is Mood.STATED]
    plain = [clause for clause in stated if not clause.unknown and not clause.has(S.UNREADY)]
    if any(
        clause.opening.word in ("no", "nope") or (clause.has(S.NOT) and clause.has(S.YES))
        for clause in plain
    ):
        return Interpretation(Verdict.NO)
    hedged = any(c.has(*_QUALIFYING, S.SO, S.CORRECT) and not c.has(S.GOSSIP) for c in clauses)
    asked = any(clause.mood is Mood.ASKED and not clause.has(S.GOSSIP) for clause in clauses)
    answers = [c for c in stated if c.opening.has(S.YES) and c.unknown <= 1 and not c.has(S.GOSSIP)]
    return Interpretation(Verdict.YES) if answers and not (hedged or asked) else None


def _understood(
    situation: Situation, clauses: list[Clause], sentences: list[list[Clause]]
) -> Interpretation:
    strict = _strictly(situation, [one for one in sentences if _is_of_the_game(situation, one)])
    if strict and strict.verdict is Verdict.SURE:
        return strict
    found = _freely(situation, clauses)
    if strict and found.verdict is not Verdict.LIKELY:
        return replace(found, verdict=Verdict.LIKELY) if found.verdict is Verdict.SURE else strict
    if found.verdict in (Verdict.SURE, Verdict.LIKELY) and _is_put_off(clauses):
        for clause in clauses:
            clause.used = False
        return Interpretation(Verdict.NOTHING)
    return found


def _strictly(situation: Situation, sentences: list[list[Clause]]) -> Interpretation | None:
    """What is written in the strict language means just that. None if it is not."""
    view, clauses = situation.view, [clause for one in sentences for clause in one]
    text = "\n".join(one[0].sentence.text for one in sentences)
    if situation.starts or any(c.mood is Mood.OTHERS or c.has(S.ADD) for c in clauses):
        return None
    try:
        if situation.battle:
            read_result(view, situation.battle, text)
        elif situation.sent and not any(
            c.has(S.PLACE, S.HOLD, S.STILL, S.LEND, S.STORM, S.BLOCKADE) for c in clauses
        ):
            return None  # it may be meant as an addition
        else:
            text = write(view, read(view, text))
    except (IllegalError, AmbiguousError) as refusal:
        return question(str(refusal))
    except UnreadableError:
        return None
    for clause in clauses:
        clause.used, clause.tokens = True, []  # every word of it is accounted for
    return Interpretation(Verdict.SURE, text)


def _freely(situation: Situation, clauses: list[Clause]) -> Interpretation:
    if situation.battle:
        return result_from(situation, situation.battle, clauses)
    if not (wishes := gather(situation, clauses)):
        return Interpretation(Verdict.NOTHING)
    try:
        return (start_from if situation.starts else order_from)(situation, wishes)
    except RefusalError as refusal:
        return question(str(refusal))


def _is_put_off(clauses: list[Clause]) -> bool:
    """“Only joking” and “orders to follow” undo what came before, and what has no verb."""
    last = max((number for number, clause in enumerate(clauses) if clause.used), default=0)
    put_off = [number for number, clause in enumerate(clauses) if clause.has(S.DEFER)]
    return bool(put_off) and (
        put_off[-1] >= last or not clauses[last].has(*STRONG, S.MOVE, S.NUMBER)
    )


def _is_of_the_game(situation: Situation, sentence: list[Clause]) -> bool:
    terse = all(not clause.unknown for clause in sentence)
    weak = (
        (S.WON, S.LOST, S.NUMBER, S.UNBROKEN)
        if situation.battle
        else (S.STILL, S.MOVE, S.LOYAL, S.UNFORCED, S.WALLS, S.VIA)
    )
    bearing = (*_OF_THE_GAME, *_SECOND_THOUGHTS, *([S.NUMBER] if situation.battle else []))
    return any(clause.has(*bearing) or (terse and clause.has(*weak)) for clause in sentence)


def _is_left_over(situation: Situation, sentence: list[Clause]) -> bool:
    """Whether it might bear on play, and the reading does not account for all of it."""
    used = any(clause.used for clause in sentence)
    if not used and _is_gossip(sentence):
        return False
    return any(_is_unaccounted(situation, clause) for clause in sentence)


def _is_gossip(sentence: list[Clause]) -> bool:
    bearing = any(c.has(*_OF_THE_GAME, *_SECOND_THOUGHTS, S.ARMY) for c in sentence)
    qualified = any(c.has(S.HEDGE, S.IF, S.LATER) and c.has(S.PLAYER, S.HIM) for c in sentence)
    return any(clause.has(S.GOSSIP) for clause in sentence) and not (bearing or qualified)


def _is_unaccounted(situation: Situation, clause: Clause) -> bool:
    if clause.has(*_SECOND_THOUGHTS):
        return True
    if situation.battle:  # a report is told as a story, and only its figures and verbs matter
        return not clause.used and (
            clause.has(S.BROKE, S.NUMBER, S.FAR, S.DISPUTE, S.IF, S.CORRECT)
            or clause.mood is Mood.MUSED
        )
    if clause.used:
        return clause.unknown > 0
    if clause.has(*_OF_THE_GAME, *_QUALIFYING, S.PROVINCE) and not _is_own_name(situation, clause):
        return True
    names = len(clause.tokens) <= _LONGEST_NAME and (
        clause.has(S.POLITE)
        or (
            all(token.capital or not token.unknown for token in clause.tokens[1:])
            and (len(clause.tokens) == 1 or clause.tokens[-1].capital or clause.has(S.PLAYER))
        )
    )
    return clause.mood is Mood.OTHERS or (clause.unknown > 0 and not names)


def _is_own_name(situation: Situation, clause: Clause) -> bool:
    named = [token for token in clause.tokens if token.has(*_OF_THE_GAME, *_QUALIFYING, S.PROVINCE)]
    return all(token.senses.get(S.PLAYER) == situation.view.seat for token in named)


def _readiness(clauses: list[Clause]) -> bool | None:
    said = [
        c for c in clauses if c.has(S.READY, S.UNREADY) and c.mood is Mood.STATED and not c.unknown
    ]
    return not said[-1].has(S.UNREADY, S.NOT) if said else None
