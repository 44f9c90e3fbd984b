"""A campaign from its tables. The columns are described in docs/scenarios.md."""

from msgspec.structs import fields

from annales.mithridates import soundness
from annales.mithridates.model.board import Board, Place, Province
from annales.mithridates.model.house import HouseRules
from annales.mithridates.model.names import Names
from annales.mithridates.model.position import Role
from annales.mithridates.model.scenario import Scenario, Seat
from annales.mithridates.soundness.outline import SIZES, size_faults
from annales.mithridates.soundness.spelling import SETTING_NAMES
from annales.scenarios.mithridates import board as campaign_map
from annales.scenarios.mithridates.context import Reading, Spellings
from annales.scenarios.mithridates.rule_set import read_rule_set
from annales.scenarios.mithridates.seats import read_seats
from annales.scenarios.tables.book import Book
from annales.scenarios.tables.cells import Row

# Each table's required columns, and then the rest.
_COLUMNS = {
    "places": (
        "name province longitude latitude",
        "aliases kind seas heartland small_board",
    ),
    "provinces": ("name", "aliases terrain_list local_list"),
    "routes": ("from to", "cost via"),
    "seats": (
        "state home_province",
        "order ruler known_as role start_place army_list "
        "bonus_provinces other_provinces extra_places",
    ),
    "generals": ("name", ""),
}
_OPTIONAL = ("provinces", "generals")
_NAMES = {SETTING_NAMES.get(field.name, field.name): field for field in fields(Names)}
_SETTINGS = (
    *("name", "about", *_NAMES, "generals_army_list"),
    *("sea_fortress", "sea_king", "naval_province", "small_board_entry"),
)


def read_campaign(book: Book) -> Scenario:
    """Raises `ScenarioError`, with every mistake that can be told from the others."""
    reading = Reading(book)
    settings = reading.rows["scenario", None] = book.settings("scenario", _SETTINGS)
    tables = _tables(reading)
    scenario = _scenario(reading, settings, tables)
    if tables["places"]:
        reading.report(soundness.faults(scenario))
    book.settle()
    return scenario


def _tables(reading: Reading) -> dict[str, list[Row]]:
    """A table over its limit is refused before any work is done on it."""
    book, tables, sizes = reading.book, {}, {}
    for name, (required, optional) in _COLUMNS.items():
        before = len(book.mistakes)
        tables[name] = book.table(name, required.split(), optional.split(), name not in _OPTIONAL)
        if tables[name] or (name not in _OPTIONAL and len(book.mistakes) == before):
            sizes[name] = len(tables[name])
        if not tables[name] and name not in _OPTIONAL:
            reading.gaps |= {f"{name}.{column}" for column in required.split()}
    reading.report(size_faults(sizes))
    if any(size > SIZES[name][1] for name, size in sizes.items()):
        book.settle()
    return tables


def _scenario(reading: Reading, settings: Row, tables: dict[str, list[Row]]) -> Scenario:
    names = Names(**{f.name: settings.text(name) or f.default for name, f in _NAMES.items()})
    place_rows = reading.named("places", tables["places"])
    province_rows = reading.named("provinces", tables["provinces"])
    towns = campaign_map.spelt("place", place_rows)
    lands = campaign_map.spelt("province", province_rows)
    lands = lands or campaign_map.implied_provinces(place_rows)
    places = {
        name: campaign_map.read_place(reading, row, lands, names)
        for name, row in place_rows.items()
    }
    seats = read_seats(reading, tables["seats"], places, lands, towns)
    board = Board(
        places=places,
        provinces=_provinces(reading, lands, places, seats),
        routes=campaign_map.read_routes(reading, tables["routes"], towns),
        rhodes=reading.maybe(settings, "scenario.sea_fortress", towns),
        pontus_player=_sea_king(reading, settings, seats),
        pontus_province=reading.maybe(settings, "scenario.naval_province", lands),
        generals=tuple(reading.named("generals", tables["generals"])),
        generals_list=settings.text("generals_army_list") or names.power_adjective,
        names=names,
        house=_house_rules(reading),
        rule_set=read_rule_set(reading),
    )
    return Scenario(
        name=settings.text("name") or "A campaign",
        about=settings.text("about"),
        board=board,
        seats=seats,
        small_places=_small_places(reading, place_rows),
        small_entry=reading.maybe(settings, "scenario.small_board_entry", towns),
    )


def _provinces(
    reading: Reading, lands: Spellings, places: dict[str, Place], seats: dict[str, Seat]
) -> dict[str, Province]:
    """Any non-Roman's home gives his list as an ally, whether or not he is played (MQ28)."""
    settled = {place.province for place in places.values()}
    lists = {seat.home: seat.army_list for seat in seats.values() if seat.role is not Role.ROMAN}
    rows = reading.rows
    return {
        name: campaign_map.read_province(name, rows.get(("provinces", name)), lists.get(name))
        for name in dict.fromkeys(lands.values())
        if name in settled
    }


def _sea_king(reading: Reading, settings: Row, seats: dict[str, Seat]) -> str | None:
    called = Spellings("seat", {seat.state: [seat.name] for seat in seats.values()})
    state = reading.maybe(settings, "scenario.sea_king", called)
    return next((key for key, seat in seats.items() if seat.state == state), None)


def _small_places(reading: Reading, rows: dict[str, Row]) -> tuple[str, ...]:
    flags = {name: row.flag("small_board", False) for name, row in rows.items()}
    if None in flags.values():
        reading.gaps.add("places.small_board")
    return tuple(name for name, flag in flags.items() if flag)


def _house_rules(reading: Reading) -> HouseRules:
    """A rule that is left out, or left empty, is played as in the source."""
    rules = fields(HouseRules)
    row = reading.book.settings("house_rules", [rule.name for rule in rules])
    reading.rows["house_rules", None] = row
    values = {rule.name: row.typed(rule.name, rule.type, rule.default) for rule in rules}
    if None in values.values():
        reading.gaps.add("house_rules.value")
    return HouseRules(**{name: value for name, value in values.items() if value is not None})
