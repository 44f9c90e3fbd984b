"""A plain yes or no, and whether the writer says that he is ready."""

from annales.mithridates.free_text.battles.answers import CONFIRM, DISPUTE
from annales.mithridates.free_text.findings import Finding, reading
from annales.mithridates.free_text.interpretation import Situation, Verdict
from annales.mithridates.free_text.leftovers import is_left_over
from annales.mithridates.free_text.text import Clause, Mood, Sense, Sentence, Word


def yes_or_no(situation: Situation, sentences: list[Sentence]) -> Finding | None:
    """None unless it is all that the reply says: "yes, but cautious" is no yes."""
    clauses = [clause for sentence in sentences for clause in sentence.stated]
    if (
        situation.answering
        and not situation.proposed
        and any(clause.has(Sense.CONFIRM) for clause in clauses)
    ):
        return None  # it names what it answers, which is the opponent's report
    refusals = [clause for clause in clauses if _says_no(clause)]
    answers = refusals or [clause for clause in clauses if _says_yes(clause)]
    used = frozenset(word for one in answers for word in one.all(Sense.YES, Sense.NO, Sense.NOT))
    if not answers or any(is_left_over(situation.view.seat, one, used) for one in sentences):
        return None
    if situation.answering and not situation.proposed:
        return _answer_to_report(bool(refusals), used)
    return Finding(Verdict.NO if refusals else Verdict.YES, used=used)


def _answer_to_report(refuses: bool, used: frozenset[Word]) -> Finding:
    """A bare "ok" or "no" may answer some other letter, so it is only proposed."""
    doubtful = refuses or all(word.has(Sense.NOTED) for word in used)
    return reading(DISPUTE if refuses else CONFIRM, used, doubtful)


def _says_no(clause: Clause) -> bool:
    denies = clause.opening.has(Sense.NO) or any(word.negated for word in clause.all(Sense.YES))
    return denies and not clause.has(Sense.GOSSIP, Sense.UNREADY)


def _says_yes(clause: Clause) -> bool:
    return (
        clause.has(Sense.YES) and not clause.has(Sense.GOSSIP, Sense.UNREADY) and not clause.unknown
    )


def readiness(sentences: list[Sentence]) -> bool | None:
    """His last word on it, if he has one."""
    said = [
        word.has(Sense.READY) and not word.negated
        for sentence in sentences
        for clause in sentence.clauses
        if clause.mood is Mood.STATED and not (clause.unknown or clause.has(Sense.GOSSIP))
        for word in clause.all(Sense.READY, Sense.UNREADY)
    ]
    return said[-1] if said else None
