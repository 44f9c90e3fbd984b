"""A result under a club's own tabletop rules, in the strict language: "won 4-2", "lost, narrow"."""

import re

from annales.engine.english import listed
from annales.engine.errors import UnreadableError
from annales.mithridates.model.battles import Battle, Result
from annales.mithridates.model.rule_set import Grade, RuleSet
from annales.mithridates.orders.parsed import AmbiguousError
from annales.mithridates.orders.scanner import Scanner, words_of
from annales.mithridates.steps.s09_grades import grade_of

_REPORT = re.compile(r"(?:i |we )?(won|lost|drew|drawn)(?: [,:])?(?: (.*?))??(?: [.!])?")
_SCORE = re.compile(r"([0-9]{1,5}) - ([0-9]{1,5})")


def read_graded(rules: RuleSet, battle: Battle, seat: str, text: str) -> Result:
    report = _REPORT.fullmatch(" ".join(word for word in Scanner(text).words if word != "\n"))
    if not report or seat not in battle.forces:
        raise UnreadableError(_form(rules))
    verb, rest = report[1], report[2] or ""
    (enemy,) = battle.forces.keys() - {seat}
    if rules.highest_score and (score := _SCORE.fullmatch(rest)):
        mine, his = _owned(verb, int(score[1]), int(score[2]))
        result = Result(scores={key: mine if key == seat else his for key in battle.forces})
        grade_of(rules, result)
        return result
    grades = [] if rules.highest_score else rules.grades
    for grade in grades:
        if grade.drawn and verb in ("drew", "drawn") and not rest:
            return graded(battle, grade, seat)
        if not grade.drawn and verb in ("won", "lost") and rest == " ".join(words_of(grade.name)):
            return graded(battle, grade, seat if verb == "won" else enemy)
    raise UnreadableError(_form(rules))


def _owned(verb: str, first: int, second: int) -> tuple[int, int]:
    """His own score, and his opponent's. "Won 2-4" may well be a slip for "lost"."""
    fits = {"won": first > second, "lost": first != second}.get(verb, first == second)
    if not fits:
        low, high = sorted((first, second))
        ways = f'"won {high}-{low}" or "lost {low}-{high}"' if low < high else f'"drew {low}-{low}"'
        raise AmbiguousError(f"That score does not fit “{verb}”. Write {ways}.")
    return (second, first) if verb == "lost" and first > second else (first, second)


def graded(battle: Battle, grade: Grade, winner: str) -> Result:
    if grade.drawn:
        return Result(grade=grade.name, drew=tuple(battle.forces))
    return Result(grade=grade.name, winner=winner)


def write_graded(seat: str, result: Result) -> str:
    """As that player would report it."""
    if not result.scores:
        verb = "won" if result.winner == seat else "lost"
        return "drawn" if result.drew else f"{verb}, {result.grade}"
    mine = result.scores[seat]
    his = sum(result.scores.values()) - mine
    return f"{'won' if mine > his else 'lost' if mine < his else 'drew'} {mine}-{his}"


def _form(rules: RuleSet) -> str:
    if scores := rules.scores_for(rules.victories[-1]):
        high, low = scores
        return f'Write it like "won {high}-{low}" or "lost {low}-{high}".'
    ways = [f'"won, {rules.victories[-1].name}"', f'"lost, {rules.victories[0].name}"']
    ways += ['"drawn"'] * bool(rules.draw)
    return f"Write it like {listed(ways, 'or')}."
