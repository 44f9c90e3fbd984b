"""A campaign's tabletop rules, from its `rule_set` and `results` tables. Without them, DBMM."""

from typing import Any

from msgspec.structs import fields

from annales.mithridates.model.rule_set import Grade, RuleSet, Score
from annales.scenarios.mithridates.context import Reading
from annales.scenarios.tables.cells import Row, quoted
from annales.scenarios.tables.spellings import fold

MOST_RESULTS = MOST_ALIASES = 12
LONGEST_ALIAS = 40
_SETTINGS = {field.name: field.type for field in fields(RuleSet) if field.name != "grades"}
_CELLS = {field.name: field.type for field in fields(Grade)}
_REQUIRED = ("name", "effect", "winner_vp", "loser_vp")
_OPTIONAL = ("aliases", "lead_from", "lead_to", "winner_morale", "loser_morale")
_EFFECTS = {effect: effect for effect in ("rout", "withdraw", "draw")}
_ZERO_IF_EMPTY = ("per_morale", "home_ground", "highest_score", "score_total")


def read_rule_set(reading: Reading) -> RuleSet | None:
    """None also if a mistake has been noted that leaves too little to check."""
    book = reading.book
    wanted, before = book.has("rule_set"), len(book.mistakes)
    if not wanted and not _has_results(reading):
        book.settings("rule_set", list(_SETTINGS))  # so that one under a wrong name is noticed
        return None
    row = reading.rows["rule_set", None] = book.settings("rule_set", list(_SETTINGS), needed=True)
    readable = len(book.mistakes) == before
    rows = book.table("results", _REQUIRED, _OPTIONAL)
    if len(rows) > MOST_RESULTS:
        problem = f"A rule set has at most {MOST_RESULTS} results. Remove this row, and any below."
        rows[MOST_RESULTS].complain("name", problem)
    settings = _settings(row) if readable or row.text("army_size") else {}
    grades = [_grade(one, settings.get("highest_score") or 0) for one in rows[:MOST_RESULTS]]
    reading.rows |= {("results", index): one for index, one in enumerate(rows)}
    if len(book.mistakes) > before:
        return None
    return RuleSet(**settings, grades=tuple(grades))


def _has_results(reading: Reading) -> bool:
    """A sheet of that name may be the club's own record of its games."""
    grid = reading.book.grid("results")
    return grid is not None and any(fold("winner_vp") in map(fold, row) for row in grid.rows)


def _settings(row: Row) -> dict[str, Any]:
    defaults: dict[str, Any] = dict.fromkeys(_ZERO_IF_EMPTY, 0)
    defaults |= {"name": "The club's rules", "units": f"{row.text('unit')}s", "score_counts": ""}
    return {name: row.typed(name, kind, defaults.get(name)) for name, kind in _SETTINGS.items()}


def _grade(row: Row, highest: int) -> Grade:
    effect = row.choice("effect", _EFFECTS, "effect")
    cells = {name: row.typed(name, _CELLS[name]) for name in ("name", "winner_vp", "loser_vp")}
    cells |= {name: row.typed(name, _CELLS[name], 0) for name in ("winner_morale", "loser_morale")}
    lead = None
    if row.text("lead_from") or row.text("lead_to"):
        lead = row.typed("lead_from", Score), row.typed("lead_to", Score, highest)
    return Grade(
        **cells, routs=effect == "rout", drawn=effect == "draw", lead=lead, aliases=_aliases(row)
    )


def _aliases(row: Row) -> tuple[str, ...]:
    aliases = row.texts("aliases")
    if len(aliases) > MOST_ALIASES:
        row.complain("aliases", f"A result has at most {MOST_ALIASES} aliases. Remove some.")
    elif long := next((alias for alias in aliases if len(alias) > LONGEST_ALIAS), None):
        row.complain("aliases", f"{quoted(long)} is too long. Cut it to {LONGEST_ALIAS} letters.")
    return tuple(aliases)
