"""Reads a reply, and judges how sure the reading is."""

from collections.abc import Sequence

from annales.mithridates.free_text.battles import read_report
from annales.mithridates.free_text.battles.report import WHO_WON
from annales.mithridates.free_text.findings import NOTHING, Finding
from annales.mithridates.free_text.interpretation import Interpretation, Situation, Verdict
from annales.mithridates.free_text.leftovers import (
    is_gossip,
    is_left_over,
    is_more_than_banter,
    without_footer,
)
from annales.mithridates.free_text.orders import read_orders
from annales.mithridates.free_text.strict import read_strictly
from annales.mithridates.free_text.text import STRONG_VERBS, Sense, Sentence, parse
from annales.mithridates.free_text.yes_no import readiness, yes_or_no

LONGEST_REPLY = 20_000  # characters; the rest is not read, and is reported as unused
LONGEST_QUOTE = 300


def interpret(situation: Situation, lines: Sequence[str]) -> Interpretation:
    """`lines` are the writer's own, without what he quotes. No text makes it raise."""
    text = "\n".join(lines)
    sentences = without_footer(parse(situation, text[:LONGEST_REPLY].splitlines()))
    found = yes_or_no(situation, sentences) or _read(situation, sentences)
    verdict, meaning, used, loose, lack = found
    left = [one for one in sentences if is_left_over(situation.view.seat, one, used)]
    unused, fighting = [one.text for one in left], situation.battle is not None
    if unread := text[LONGEST_REPLY:].strip():
        unused.append(unread)
    warning = f"{lack} {_unasked(situation, sentences, meaning)}".strip()
    return Interpretation(
        Verdict.LIKELY if verdict is Verdict.SURE and unused else verdict,
        meaning,
        source="\n".join(one.text for one in sentences if not used.isdisjoint(one.words)),
        unused=[_shortened(one) for one in unused],
        ready=readiness(sentences),
        guessed=verdict is Verdict.LIKELY and not loose,
        loose=loose,
        incomplete=bool(unread) or any(is_more_than_banter(one, used, fighting) for one in left),
        warning=warning if verdict is Verdict.LIKELY else "",
    )


def _unasked(situation: Situation, sentences: list[Sentence], meaning: str) -> str:
    asked = any(one.has(Sense.FORCED, Sense.SAME) for one in sentences)
    if "forced march" not in meaning or asked or (situation.sent and situation.sent.order.forced):
        return ""
    return "That is too far for an ordinary march, so it would have to be a forced one."


def _read(situation: Situation, sentences: list[Sentence]) -> Finding:
    strict = read_strictly(situation, sentences)
    is_strict = strict is not None and strict.verdict is Verdict.SURE
    if strict and is_strict and not situation.battle:
        return strict
    found = _read_freely(situation, sentences)
    if strict and is_strict and not _is_another_result(strict, found):
        return strict
    if not strict:
        return NOTHING if _is_put_off(sentences, found) else found
    if not is_strict and found.text.startswith(WHO_WON) and not situation.view.board.rule_set:
        return found  # its suggestions keep who broke
    # The strict language refuses these very words, or differs, so this is only a proposal.
    is_reading = found.verdict in (Verdict.SURE, Verdict.LIKELY)
    loose = (found.verdict is Verdict.SURE or found.loose) and not is_strict
    return found._replace(verdict=Verdict.LIKELY, loose=loose) if is_reading else strict


def _read_freely(situation: Situation, sentences: list[Sentence]) -> Finding:
    if situation.battle:  # a report is told as a story, with everyday words in it
        return read_report(situation, sentences)
    seat = situation.view.seat
    found = read_orders(situation, [one for one in sentences if not is_gossip(seat, one)])
    # It may build on the waiting reading, which he has not confirmed.
    unconfirmed = situation.proposed and found.verdict is Verdict.SURE
    return found._replace(verdict=Verdict.LIKELY) if unconfirmed else found


def _is_another_result(strict: Finding, found: Finding) -> bool:
    """The strict language ignores so many small words that it can mistake a sentence of prose."""
    return found.text.startswith(("won ", "lost ")) and found.text != strict.text


def _is_put_off(sentences: list[Sentence], found: Finding) -> bool:
    """Words such as "only joking" undo what came before them, and whatever has no verb."""
    put_off = False
    for clause in (clause for sentence in sentences for clause in sentence.clauses):
        if not found.used.issuperset(clause.all(Sense.DEFER)):
            put_off = True
        elif not found.used.isdisjoint(
            clause.all(*STRONG_VERBS, Sense.MOVE, Sense.MARCH, Sense.NUMBER)
        ):
            put_off = False
    return put_off and not any(word.has(Sense.DISPUTE) for word in found.used)


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…"
