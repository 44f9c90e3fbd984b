"""The table of an Annals scenario's regions: the map, and the position in which play opens."""

import re
from collections.abc import Mapping

from annales.engine.english import listed
from annales.engine.graph import distances
from annales.rome.model.scenario import NATIVES, ROME, Region
from annales.rome.model.troops import TroopType
from annales.scenarios.rome.index import Index
from annales.scenarios.tables.book import Book
from annales.scenarios.tables.cells import Row, quoted
from annales.scenarios.tables.spellings import numbers

# With these limits a game stays within those of `rome.soundness`.
MOST_LAND = 3000
MOST_INCOME = 100_000
LARGEST_ARMY = 300

HOLDER, ARMY, PEOPLE = "opening_holder", "opening_army", "opening_people"
_ROMAN_ONLY = ("opening_auxiliaries", "opening_limitanei")
_REQUIRED = ("code", "name", "land", "income", "recruits", "neighbours", HOLDER, ARMY, PEOPLE)
_RECRUITS: dict[str, TroopType | None] = {
    "legionary": "legionaries",
    "legionaries": "legionaries",
    "auxiliary": "auxiliaries",
    "auxiliaries": "auxiliaries",
    "limitanei": "limitanei",
    "none": None,
}
_PEOPLE = re.compile(r"([^:;]{1,80}):\s*(\d[\d.,]{0,9}(?<=\d))(?:[\s;,]+|$)")

Absent = Mapping[str, str]  # why each nation that is not alive at the opening is not


def index_regions(book: Book, standard: Book) -> Index:
    """The map is drawn for the standard regions, so a scenario has those and no others."""
    drawn = {row.text("code"): row.text("name") for row in _rows(standard)}
    regions = Index("region", {text: code for code in drawn for text in (code, drawn[code])})
    by_code, rows = Index("region", regions.spellings), _rows(book)
    for row in rows:
        code, by_name = by_code.one(row, "code"), by_code.peek(row.text("name"))
        if code and (first := regions.rows.get(code)):
            row.complain("code", f"Row {first.line} has the code {code} too. Change or delete one.")
            code = None
        # Under a wrong code, the name shows which region was meant.
        if (code := code or by_name) and code not in regions.rows:
            regions.add(code, row)
    missing = [f"{name} ({code})" for code, name in drawn.items() if code not in regions.rows]
    if rows and missing:
        mend = f"The map needs all {len(drawn)} regions: copy what is missing from a download."
        book.complain("regions", f"There is no row for {listed(missing, 'or')}. {mend}")
    return regions


def read_regions(regions: Index, nations: Index, absent: Absent) -> dict[str, Region]:
    links = {code: regions.several(row, "neighbours") for code, row in regions.rows.items()}
    _check_links(regions, links)
    if regions.rows and is_whole(regions):
        _check_reach(regions, links)
    return {code: _region(code, regions, links[code], nations, absent) for code in regions.rows}


def is_whole(regions: Index) -> bool:
    return regions.rows.keys() == set(regions.spellings.values())


def _rows(book: Book) -> list[Row]:
    return book.table("regions", _REQUIRED, _ROMAN_ONLY)


def _check_links(regions: Index, links: dict[str, list[str | None]]) -> None:
    for code, neighbours in links.items():
        row, name = regions.rows[code], regions.names[code]
        if code in neighbours:
            row.complain("neighbours", f"{name} cannot border on itself. Take it out.")
        lacking = [other for other in links if code in links[other] and other not in neighbours]
        if lacking and None not in neighbours:
            others = listed(regions.names[other] for other in lacking)
            row.complain(
                "neighbours",
                f"{name} is listed as a neighbour of {others}, but a link must run both ways. "
                f"Add {' '.join(lacking)} here, or take {code} out there.",
            )


def _check_reach(regions: Index, links: dict[str, list[str | None]]) -> None:
    """A one-sided link counts here, since it has been reported already."""
    either = {a: [b for b in links if b in links[a] or a in links[b]] for a in links}
    parts = dict.fromkeys(tuple(sorted(distances(either, code))) for code in links)
    for part in sorted(parts, key=len)[:-1]:
        if all(None not in links[code] for code in part):
            names = listed(regions.names[code] for code in part)
            regions.rows[part[0]].complain(
                "neighbours",
                f"No road leads to {names} from the rest of the map. Add a link, in both rows.",
            )


def _region(
    code: str, regions: Index, links: list[str | None], nations: Index, absent: Absent
) -> Region:
    row = regions.rows[code]
    land = row.whole("land", 1, MOST_LAND)
    holder = nations.one(row, HOLDER) if row.text(HOLDER) and nations.rows else None
    if holder and holder in absent:
        row.complain(HOLDER, f"{absent[holder]} Choose another holder, or change their dates.")
    men = [row.whole(column, 0, LARGEST_ARMY, 0) for column in (ARMY, *_ROMAN_ONLY)]
    if None not in men and (holder or not row.text(HOLDER)):
        _check_army(row, holder, men)
    army, auxiliaries, limitanei = (each or 0 for each in men)
    people = _people(row, nations) if nations.rows else {}
    for nation in people:
        if nation in absent and nation != holder:
            row.complain(PEOPLE, f"{absent[nation]} Count them as natives.")
    if land and (total := sum(people.values())) > land:
        problem = f"These add up to {total}, and the land has room for {land}."
        row.complain(PEOPLE, f"{problem} Take {total - land} away, or add to the land.")
    recruits = row.look_up("recruits", row.text("recruits") or "none", _RECRUITS, "troop type")
    return Region(
        code=code,
        name=regions.names[code],
        land=land or 0,
        income=row.whole("income", 0, MOST_INCOME) or 0,
        recruits=recruits,
        neighbours=tuple(filter(None, links)),
        opening_holder=holder,
        opening_army=army,
        opening_people=people,
        opening_auxiliaries=auxiliaries,
        opening_limitanei=limitanei,
    )


def _check_army(row: Row, holder: str | None, men: list[int | None]) -> None:
    if holder and not any(men):
        row.complain(ARMY, "It takes an army to hold a region. Write 1 or more, or no holder.")
    elif any(men) and not holder:
        row.complain(HOLDER, "The army here belongs to nobody. Name a holder, or take it away.")
    elif holder != ROME:
        for column, count in zip(_ROMAN_ONLY, men[1:], strict=True):
            if count:
                row.complain(column, f"Only Rome has such troops. Count them under {ARMY}.")


def _people(row: Row, nations: Index) -> dict[str, int]:
    text, peoples = row.text(PEOPLE), {**nations.spellings, NATIVES: NATIVES}
    entries = [(name.strip(), numbers(count, whole=True)) for name, count in _PEOPLE.findall(text)]
    if _PEOPLE.sub("", text) or not all(counts for _, counts in entries):
        mend = "Write each people with its thousands, as in “Romans: 400; natives: 550”."
        row.complain(PEOPLE, f"{quoted(text)} cannot be read. {mend}")
        return {}
    people: dict[str, int] = {}
    for name, counts in entries:
        if (nation := row.look_up(PEOPLE, name, peoples, "people")) in people:
            row.complain(PEOPLE, f"{quoted(name)} is here twice. Add the two together.")
        elif nation:
            people[nation] = int(max(counts))  # 1,000 is never one
    return people
