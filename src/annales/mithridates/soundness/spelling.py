"""Names that players could not type, or could not tell apart."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import asdict

from annales.mithridates.model.names import Names
from annales.mithridates.model.position import NEUTRAL, Side
from annales.mithridates.model.scenario import Scenario
from annales.mithridates.orders import parser
from annales.mithridates.orders.scanner import words_of
from annales.mithridates.orders.vocabulary import CONDITIONS, FILLER, NEGATIONS, sides
from annales.mithridates.soundness.fault import Fault

LONGEST_NAME = 40
LONGEST_TITLE = 80  # of the scenario, a ruler or an army list
LONGEST_ABOUT = 400
MOST_ALIASES = 12
RESERVED_KEYS = frozenset({*Side, NEUTRAL, "umpire", "public", "all", "everyone", "everybody"})
SETTING_NAMES = {"internum": "first_sea", "euxinus": "second_sea"}  # where not the field's

_KEY = re.compile(r"[a-z0-9][a-z0-9-]{0,49}")

Spelling = tuple[str, str, str]  # the item that bears it, its column and its text


def faults(scenario: Scenario) -> Iterator[Fault]:
    board, seats = scenario.board, scenario.seats
    for table, things in (("places", board.places), ("provinces", board.provinces)):
        spellings = [(name, "name", name) for name in things]
        for name, thing in things.items():
            spellings += [(name, "aliases", alias) for alias in thing.aliases[:MOST_ALIASES]]
            if len(thing.aliases) > MOST_ALIASES:
                yield Fault(table, name, "aliases", f"Keep {name} to {MOST_ALIASES} aliases.")
        yield from _typed(table, spellings)
    called = [(key, "known_as" if s.known_as else "state", s.name) for key, s in seats.items()]
    yield from _typed("seats", called)
    yield from _typed("generals", [(name, "name", name) for name in board.generals])
    for key in seats:
        if key in RESERVED_KEYS or not _KEY.fullmatch(key):
            yield Fault("seats", key, "state", f"A seat cannot be filed as “{key[:40]}”.")
    yield from _shared_names(board.names)
    for table, item, column, text, longest in _shown(scenario):
        if problem := _unprintable(text or "", longest):
            yield Fault(table, item, column, problem)


def _shared_names(names: Names) -> Iterator[Fault]:
    if words_of(names.internum) == words_of(names.euxinus):
        yield Fault("scenario", None, "second_sea", "The two seas have one name. Rename one.")
    meanings = sides(names).meanings
    for field in ("rivals", "rivals_adjective"):
        name = getattr(names, field)
        if problem := _unreadable(name):
            yield Fault("scenario", None, field, problem)
        elif meanings[tuple(words_of(name))] is Side.ROME:
            problem = f"“{name}” names both sides. Set power, power_adjective and power_people too."
            yield Fault("scenario", None, field, problem)
    if problem := _unreadable(names.power):
        yield Fault("scenario", None, "power", problem)


def _typed(table: str, spellings: Iterable[Spelling]) -> Iterator[Fault]:
    """Of names that are written in orders."""
    bearers: dict[tuple[str, ...], str] = {}
    for item, column, text in spellings:
        if problem := _unprintable(text, LONGEST_NAME) or _unreadable(text):
            yield Fault(table, item, column, problem)
        elif (bearer := bearers.setdefault(tuple(words_of(text)), item)) != item:
            problem = f"In an order, “{text}” already means {bearer}. Give each a name of its own."
            yield Fault(table, item, column, problem)


def _unprintable(text: str, longest: int) -> str | None:
    if len(text) > longest:
        return f"“{text[:20]}…” has {len(text)} characters. Shorten it to {longest}."
    if not text.isprintable():
        return f"{text!a} has a line break or an unseen character in it. Type it afresh."
    return None


def _unreadable(name: str) -> str | None:
    words = words_of(name)
    if not any(map(str.isalpha, words)) or ";" in words or words_of(f"to {name}")[1:] != words:
        return f"An order could not name “{name}”. Begin it with a letter, and use no semicolon."
    verbs = parser.words(Names()).meanings
    if tuple(words) in verbs or " ".join(words) in FILLER | NEGATIONS | CONDITIONS:
        return f"“{name}” is a word of the orders themselves. Choose another name, or add a word."
    return None


def _shown(scenario: Scenario) -> Iterator[tuple[str, str | None, str, str | None, int]]:
    """Texts that are only printed, each with its greatest length."""
    board = scenario.board
    yield "scenario", None, "name", scenario.name, LONGEST_TITLE
    yield "scenario", None, "about", scenario.about, LONGEST_ABOUT
    yield "scenario", None, "generals_army_list", board.generals_list, LONGEST_TITLE
    for field, text in asdict(board.names).items():
        yield "scenario", None, SETTING_NAMES.get(field, field), text, LONGEST_NAME
    for key, seat in scenario.seats.items():
        if seat.known_as:
            yield "seats", key, "state", seat.state, LONGEST_NAME
        yield "seats", key, "ruler", seat.ruler, LONGEST_TITLE
        yield "seats", key, "army_list", seat.army_list, LONGEST_TITLE
    for name, province in board.provinces.items():
        yield "provinces", name, "terrain_list", province.terrain, LONGEST_TITLE
        yield "provinces", name, "local_list", province.local_list, LONGEST_TITLE
