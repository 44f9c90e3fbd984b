"""The tabletop rules that come with Annales. Any campaign may be played with any of them."""

from functools import cache

from msgspec.structs import replace

from annales.engine.english import listed
from annales.engine.errors import IllegalError
from annales.mithridates.model.rule_set import RuleSet
from annales.mithridates.model.scenario import Scenario
from annales.scenarios.catalogue import shipped_table
from annales.scenarios.mithridates.context import Reading
from annales.scenarios.mithridates.rule_set import read_rule_set
from annales.scenarios.tables.book import Book
from annales.scenarios.tables.grids import Grids
from annales.scenarios.tables.spellings import fold

DBMM = "dbmm"
KEYS = (DBMM, "elements", "points")
_TABLES = ("rule_set", "results")


def _tables(key: str) -> Grids:
    if key not in KEYS:
        raise IllegalError(f"There is no rule set “{key[:40]}”. Choose {listed(KEYS, 'or')}.")
    names = () if key == DBMM else _TABLES
    return {name: shipped_table(f"rule_sets/{key}", f"{name}.csv") for name in names}


@cache
def shipped(key: str) -> RuleSet | None:
    """None is DBMM."""
    book = Book(_tables(key))
    rules = read_rule_set(Reading(book))
    book.settle()
    return rules


def under(scenario: Scenario, key: str | None) -> Scenario:
    """With a shipped rule set in place of its own, if one is named."""
    if key is None:
        return scenario
    return replace(scenario, board=replace(scenario.board, rule_set=shipped(key)))


def with_tables(grids: Grids, key: str | None) -> Grids:
    """The same for a campaign's tables, as a start for an author's own rule set."""
    if key is None:
        return grids
    if "places" not in map(fold, grids):
        raise IllegalError("Only a campaign has a rule set. Leave it out.")
    ours = set(map(fold, _TABLES))
    return {name: grid for name, grid in grids.items() if fold(name) not in ours} | _tables(key)
