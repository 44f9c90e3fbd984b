"""Lists the shipped scenarios, and reads any scenario's tables for the right game."""

from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from annales.engine.english import listed as in_words
from annales.engine.errors import IllegalError, NotFoundError
from annales.mithridates.model import scenario as mithridates
from annales.mithridates.model.house import PRESETS
from annales.rome.model import scenario as rome
from annales.scenarios.tables import unread
from annales.scenarios.tables.book import Book
from annales.scenarios.tables.files import from_path
from annales.scenarios.tables.grids import Grid, Grids, from_text
from annales.scenarios.tables.mistakes import ScenarioError

Annals = rome.Scenario
Campaign = mithridates.Scenario
Game = Literal["rome", "mithridates"]
S = TypeVar("S", Annals, Campaign)

# In the order of history, which is the order in which they are offered.
CHALLENGES = (
    "carthage",
    "caesar",
    "varus",
    "crisis",
    "rhine",
    "justinian",
    "heraclius",
    "byzantium",
)
SHIPPED: dict[str, Game] = {
    "annals": "rome",
    "ad117": "rome",
    "ad395": "rome",
    "mithridates": "mithridates",
    "hannibal": "mithridates",
    **dict.fromkeys(CHALLENGES, "rome"),
}
_MEASUREMENTS = "wins.csv"  # kept beside a scenario, but no part of it


class Listing(NamedTuple):
    key: str
    game: Game
    name: str
    about: str


def read(grids: Grids) -> Annals | Campaign:
    """Tables that were accepted before: shipped, or stored in the library."""
    return _read(Book(grids))


def accept(grids: Grids) -> Annals | Campaign:
    """Tables that a user has just given. One under a wrong name is a mistake too."""
    book = Book(grids)
    with suppress(ScenarioError):  # its mistakes stay in the book, and are raised with ours
        scenario = _read(book)
    book.mistakes += unread.misnamed(book)
    book.settle()
    return scenario


def not_read(grids: Grids) -> list[str]:
    """The sheets, columns and rows that have no effect on play."""
    book = Book(grids)
    with suppress(ScenarioError):  # tables that were stored may fail a check that came later
        _read(book)
    return unread.passed_over(book)


def _read(book: Book) -> Annals | Campaign:
    """The tables' names decide the game. The readers load late, to keep start-up quick."""
    annals = any(map(book.has, ("regions", "nations", "parameters")))
    campaign = any(map(book.has, ("places", "routes", "seats")))
    if annals == campaign:
        raise IllegalError(
            "A scenario needs either a table named “regions”, for Annals of Rome, or one named "
            f"“places”, for a campaign. This has {in_words(book.grids) or 'no tables'}. "
            "Start from a download, and keep the names of its sheets or files."
        )
    if annals:
        from annales.scenarios.rome.reader import read_annals

        return read_annals(book, Book(grids_of("annals")))
    from annales.scenarios.mithridates.reader import read_campaign

    return read_campaign(book)


def grids_of(key: str) -> Grids:
    if key not in SHIPPED:
        raise NotFoundError(f"There is no scenario “{key}”. Choose {in_words(SHIPPED, 'or')}.")
    names = sorted(table.name for table in (files(__package__) / "data" / key).iterdir())
    names.sort(key=lambda name: name != "scenario.csv")
    tables = [name for name in names if name.endswith(".csv") and name != _MEASUREMENTS]
    return {name.removesuffix(".csv"): shipped_table(key, name) for name in tables}


def shipped_table(key: str, file: str) -> Grid:
    return from_text(file, (files(__package__) / "data" / key / file).read_text(encoding="utf-8"))


@cache
def shipped(key: str) -> Annals | Campaign:
    return read(grids_of(key))


def standard_annals() -> Annals:
    return of_game(shipped("annals"), Annals)


def standard_campaign() -> Campaign:
    return of_game(shipped("mithridates"), Campaign)


def named(name: str, game: type[S]) -> S:
    """From a command line: the tables at that path, or a shipped scenario, or the standard one."""
    if not name:
        return of_game(shipped("annals" if game is Annals else "mithridates"), game)
    key, path = name.lower(), Path(name)
    ours = key in SHIPPED and not path.exists()
    return of_game(shipped(key) if ours else accept(from_path(path)), game)


def of_game(scenario: Annals | Campaign, game: type[S]) -> S:
    if not isinstance(scenario, game):
        kind = "Annals of Rome" if isinstance(scenario, Annals) else "a campaign"
        raise IllegalError(f"“{scenario.name}” is a scenario for {kind}. Choose another.")
    return scenario


def under(scenario: Campaign, preset: str | None) -> Campaign:
    """With a preset's house rules in place of its own, if one is named."""
    if preset is None:
        return scenario
    if preset not in PRESETS:
        raise IllegalError(
            f"There are no house rules called “{preset}”. Choose {in_words(PRESETS, 'or')}."
        )
    return replace(scenario, board=replace(scenario.board, house=PRESETS[preset]))


@cache
def settings_of(key: str) -> dict[str, str]:
    """A shipped scenario's first table, as text."""
    return {row[0]: row[1] for row in shipped_table(key, "scenario.csv").rows if row[1:]}


@cache
def listed() -> list[Listing]:
    """Only their first table is read, since the home page waits for this."""
    listings = []
    for key, game in SHIPPED.items():
        settings = settings_of(key)
        listings.append(Listing(key, game, settings["name"], settings["about"]))
    return listings
