"""Whether a rule set gives every army some troops, and every battle just one result."""

from collections.abc import Iterator

from annales.engine.errors import IllegalError
from annales.mithridates.model.position import NORMAL_MORALE
from annales.mithridates.model.rule_set import Grade, RuleSet
from annales.mithridates.orders.scanner import words_of
from annales.mithridates.soundness.fault import Fault

_SETTINGS, _ROWS = ("rule_set.value",), ("rule_set.value", "results.name")
_TAKEN = ("won", "lost", "win", "i", "me", "he", "him", "not", "concede", "concedes", "conceded")


def check(rules: RuleSet | None) -> None:
    for fault in faults(rules) if rules else ():
        raise IllegalError(fault.problem)


def faults(rules: RuleSet) -> Iterator[Fault]:
    yield from army_faults(rules)
    if not rules.victories:
        yield Fault("results", None, "", "The results have no victory. Add a row for one.", _ROWS)
    yield from _spellings(rules)
    for index, grade in enumerate(rules.grades):
        if mistake := _reward_mistake(rules, grade):
            yield Fault("results", index, *mistake)
    if rules.highest_score:
        yield from _scale(rules)
    elif rules.score_total or any(grade.lead for grade in rules.grades):
        problem = "Results by score need the highest that one side can make. Fill it in."
        yield Fault("rule_set", None, "highest_score", problem, _SETTINGS)


def army_faults(rules: RuleSet) -> Iterator[Fault]:
    for setting, text in (("name", rules.name), ("unit", rules.unit), ("units", rules.units)):
        if not _is_wording(text):
            yield Fault("rule_set", None, setting, "Write this in words, on one line.", _SETTINGS)
    weakest = rules.size_at(-NORMAL_MORALE)
    if weakest < 1:
        problem = "An army would have no troops at low morale. Lower this, or raise army_size."
        yield Fault("rule_set", None, "per_morale", problem, _SETTINGS)
    elif rules.largest_loan >= weakest:
        problem = f"The weakest army has {rules.amount(weakest)}, and must keep some. Lower this."
        yield Fault("rule_set", None, "largest_loan", problem, _SETTINGS)


def _is_wording(text: str) -> bool:
    return text.isprintable() and any(map(str.isalpha, text))


def _spellings(rules: RuleSet) -> Iterator[Fault]:
    """Players write these in their reports."""
    owners: dict[str, int] = {}
    for index, grade in enumerate(rules.grades):
        for column, text in (("name", grade.name), *(("aliases", one) for one in grade.aliases)):
            words = words_of(text)
            spelling = " ".join(words)
            if not (_is_wording(text) and words and all(map(str.isalpha, words))):
                problem = f"“{text}” cannot be read in a report. Use only letters and spaces."
                yield Fault("results", index, column, problem)
            elif spelling in _TAKEN:
                problem = f"“{text}” means something else in a report. Choose another word."
                yield Fault("results", index, column, problem)
            elif owners.setdefault(spelling, index) != index:
                problem = f"“{text}” stands for another result too. Change one of them."
                yield Fault("results", index, column, problem)


def _reward_mistake(rules: RuleSet, grade: Grade) -> tuple[str, str] | None:
    """The column, and the problem."""
    if not grade.drawn:
        more = grade.loser_vp > grade.winner_vp
        return ("loser_vp", "The loser scores more than the winner. Swap them.") if more else None
    if grade is not rules.draw:
        return "effect", "Only one result can be a draw. Delete one, or change its effect."
    if grade.routs:
        return "effect", "A draw routs nobody. Choose one effect."
    if grade.winner_vp != grade.loser_vp:
        return "loser_vp", "A draw has no loser. Give both the same VP."
    if grade.winner_morale != grade.loser_morale:
        return "loser_morale", "A draw has no loser. Give both the same morale."
    return None


def _scale(rules: RuleSet) -> Iterator[Fault]:
    """Every lead that two scores can show must belong to one row."""
    highest, total = rules.highest_score, rules.score_total
    if total and not highest <= total < 2 * highest:
        problem = f"With scores up to {highest}, write from {highest} to {2 * highest - 1}."
        yield Fault("rule_set", None, "score_total", problem, _SETTINGS)
        return
    leads = range(total % 2, 2 * highest - total + 1, 2) if total else range(highest + 1)
    rows = sorted((g.lead, index) for index, g in enumerate(rules.grades) if g.lead)
    for index, grade in enumerate(rules.grades):
        if mistake := _lead_problem(rules, grade):
            yield Fault("results", index, "lead_from", mistake, _SETTINGS)
            return
    covered = -1
    for (least, most), index in rows:
        if least <= covered:
            problem = f"A lead of {least} belongs to another row too. Begin at {covered + 1}."
            yield Fault("results", index, "lead_from", problem, _ROWS)
        elif gap := [lead for lead in leads if max(covered, 0) < lead < least]:
            problem = f"No row has a lead of {gap[0]}. Begin at {gap[0]}, or add a row."
            yield Fault("results", index, "lead_from", problem, _ROWS)
        covered = max(covered, most)
    if rows and covered < leads[-1]:
        problem = f"No row has a lead of {leads[-1]}. Leave this empty, for “or more”."
        yield Fault("results", rows[-1][1], "lead_to", problem, _ROWS)


def _lead_problem(rules: RuleSet, grade: Grade) -> str | None:
    if not grade.lead:
        return "Results are by score, so say by how much the winner leads. Fill it in."
    if not rules.scores_for(grade):
        return f"No scores give a lead from {grade.lead[0]} to {grade.lead[1]}. Change the range."
    if grade.lead[0] == 0 and not grade.drawn:
        return "Equal scores have no winner. Begin at 1, or make this row a draw."
    return None
