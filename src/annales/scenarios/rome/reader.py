"""An Annals scenario from its tables. Only `scenario` and `regions` are needed."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import fields

from annales.rome.model.calendar import date
from annales.rome.model.officer import Name, Regime
from annales.rome.model.parameters import Parameters
from annales.rome.model.scenario import ROME, Government, Nation, Region, RulersAge, Scenario
from annales.scenarios.rome.goal import GOAL_SETTINGS, read_goal
from annales.scenarios.rome.index import Index
from annales.scenarios.rome.nations import index_nations, read_nations, read_year
from annales.scenarios.rome.regions import HOLDER, index_regions, is_whole, read_regions
from annales.scenarios.tables.book import Book
from annales.scenarios.tables.cells import Row
from annales.scenarios.tables.spellings import nearest

FIRST_OPENING, LAST_OPENING = -753, 1400

_About = Annotated[str, Meta(max_length=400)]
_SETTINGS = ("name", "about", "opening_year", *Government.__struct_fields__, *GOAL_SETTINGS)
_OPTIONAL_TABLES = ("nations", "parameters", "extent")
_REGIMES = {
    **{regime.value: regime for regime in Regime},
    "dictatorship": Regime.DICTATOR,
    "empire": Regime.EMPEROR,
}


def read_annals(book: Book, standard: Book) -> Scenario:
    """`standard` supplies the tables that `book` leaves out."""
    _fill_in(book, standard)
    settings = _settings(book)
    region_index, nation_index = index_regions(book, standard), index_nations(book)
    nations = read_nations(nation_index, region_index)
    year = _opening_year(settings, nations.get(ROME))
    regions = read_regions(region_index, nation_index, _absent(nations, year))
    capital = _capital(settings, region_index, nations.get(ROME))
    _check_rome(book, settings, region_index, regions, capital)
    scenario = Scenario(
        name=settings.typed("name", Name),
        about=settings.typed("about", _About, ""),
        opening_year=year or 0,
        regions=regions,
        nations=nations,
        real_extent=_extent(book, year, len(standard.table("regions", ["code"]))),
        parameters=_parameters(book, standard),
        government=_government(settings, capital),
        goal=read_goal(settings, region_index, regions, year),
    )
    book.settle()
    return scenario


def _fill_in(book: Book, standard: Book) -> None:
    """A table that is left out is the standard one, unless it seems only to be misnamed."""
    for table in _OPTIONAL_TABLES:
        if not book.has(table):
            if slip := nearest(table, list(book.grids), likeness=75):
                book.complain(slip, f"There is no such table. Did you mean {table}? Rename it.")
            book.grids = {**book.grids, table: book.grids[slip] if slip else standard.grids[table]}


def _settings(book: Book) -> Row:
    """If the table cannot be read, that is its only mistake."""
    before = len(book.mistakes)
    if book.table("scenario", ("name", "value"), ("meaning",)) or len(book.mistakes) == before:
        return book.settings("scenario", _SETTINGS)
    return Row("scenario", None, {}, [])


def _opening_year(settings: Row, rome: Nation | None) -> int | None:
    year = read_year(settings, "opening_year", FIRST_OPENING, LAST_OPENING)
    if year and rome and year < rome.enters:
        problem = f"In the table of nations Rome enters only in {date(rome.enters)}."
        settings.complain("opening_year", f"{problem} Open later, or change the dates there.")
        return None
    return year


def _absent(nations: dict[str, Nation], year: int | None) -> dict[str, str]:
    absent = {}
    for code, nation in nations.items():
        if year and not nation.lives_in(year):
            gone = nation.leaves if nation.enters <= year else None
            why = f"leave in {date(gone)}" if gone else f"enter in {date(nation.enters)}"
            absent[code] = f"The {nation.name} {why}, and play opens in {date(year)}."
    return absent


def _capital(settings: Row, regions: Index, rome: Nation | None) -> str | None:
    if settings.text("capital"):
        return regions.one(settings, "capital")
    return rome.homeland if rome else None


def _check_rome(
    book: Book, settings: Row, index: Index, regions: dict[str, Region], capital: str | None
) -> None:
    holders = {code: region.opening_holder for code, region in regions.items()}
    unread = {code for code, row in index.rows.items() if row.text(HOLDER) and not holders[code]}
    if ROME not in holders.values():
        if is_whole(index) and not unread:
            book.complain("regions", f"Rome holds nothing. Write {ROME} as a region's {HOLDER}.")
    elif capital in holders and capital not in unread and holders[capital] != ROME:
        problem = f"Rome does not hold {regions[capital].name}, its capital."
        settings.complain("capital", f"{problem} Give it to Rome, or name a region that is Rome's.")


def _government(settings: Row, capital: str | None) -> Government:
    usual, kinds = Government(), {field.name: field.type for field in fields(Government)}
    regime = settings.choice("regime", _REGIMES, "regime", usual.regime)
    ruler = settings.typed("ruler", Name, "")
    if ruler and regime is Regime.REPUBLIC:
        mend = "Leave this empty, or make the regime dictator or emperor."
        settings.complain("ruler", f"A republic has no ruler. {mend}")
    return Government(
        capital=capital,
        treasury=settings.typed("treasury", kinds["treasury"], usual.treasury),
        popularity=settings.typed("popularity", kinds["popularity"], usual.popularity),
        regime=regime or usual.regime,
        ruler=ruler or None,
        ruler_age=settings.typed("ruler_age", RulersAge, 0) or None,
    )


def _parameters(book: Book, standard: Book) -> Parameters:
    given, usual = (
        each.settings("parameters", Parameters.__struct_fields__) for each in (book, standard)
    )
    return Parameters(
        **{
            field.name: given.typed(field.name, field.type, usual.typed(field.name, field.type))
            for field in fields(Parameters)
        }
    )


def _extent(book: Book, opening: int | None, most: int) -> tuple[tuple[int, int], ...]:
    """From the opening on, since it is there to be compared with play."""
    dated: dict[int, tuple[Row, int]] = {}
    for row in book.table("extent", ("year", "regions"), needed=False):
        year, held = read_year(row, "year"), row.whole("regions", 0, most)
        if year in dated:
            row.complain("year", f"Row {dated[year][0].line} has this year too. Delete one.")
        elif year:
            dated[year] = row, held or 0
    return tuple((year, dated[year][1]) for year in sorted(dated) if year >= (opening or year))
