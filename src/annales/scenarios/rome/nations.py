"""The table of an Annals scenario's nations."""

import re
from collections import Counter

from annales.engine.english import listed
from annales.rome.model.calendar import date
from annales.rome.model.officer import Digit
from annales.rome.model.parameters import Positive
from annales.rome.model.scenario import MOST_NATIONS, NATIVES, ROME, Nation
from annales.scenarios.rome.index import Index
from annales.scenarios.tables.book import Book
from annales.scenarios.tables.cells import Row, fold, quoted

MOST_ROWS = 200
LARGEST_HOST = 1000
EARLIEST, LATEST = -5000, 5000

_REQUIRED = ("code", "name", "combat", "homeland", "enters")
_OPTIONAL = ("leaves", "routes", "leadership", "host", "ambition")


def index_nations(book: Book) -> Index:
    nations = Index("nation", {ROME: ROME, "Rome": ROME})
    rows = book.table("nations", _REQUIRED, _OPTIONAL)
    if len(rows) > MOST_ROWS:
        book.complain("nations", f"There are over {MOST_ROWS} nations. Delete some.")
        book.settle()
    for row in rows:
        code = _code(row, nations)
        if code or not nations.peek(row.text("name")):
            # Other cells may still name a nation whose code is wrong.
            nations.add(code or f"row {row.line}", row)
        if fold(row.text("name")) == NATIVES:
            row.complain("name", "“Natives” are the people of no nation. Choose another name.")
    if rows and ROME not in nations.rows:
        book.complain("nations", f"Rome is missing. Add a row for the Romans, coded {ROME}.")
    return nations


def read_nations(nations: Index, regions: Index) -> dict[str, Nation]:
    """The nations whose dates are valid."""
    found = {code: _nation(code, nations, regions) for code in nations.rows}
    dated = {code: nation for code, nation in found.items() if nation}
    _check_crowding(nations, [nation for code, nation in dated.items() if code != ROME])
    return dated


def read_year(row: Row, column: str, first: int = EARLIEST, last: int = LATEST) -> int | None:
    year = row.year(column)
    if year is None or first <= year <= last:
        return year
    mend = f"Write a year from {date(first)} to {date(last)}."
    row.complain(column, f"{date(year)} is out of range. {mend}")
    return None


def _code(row: Row, nations: Index) -> str | None:
    if not (text := row.required("code")):
        return None
    code = text.upper()
    if not re.fullmatch("[A-Z]{2}", code):
        row.complain("code", f"{quoted(text)} is not a code. Write two letters from A to Z.")
    elif first := nations.rows.get(code):
        row.complain("code", f"Row {first.line} has the code {code} too. Change or delete one.")
    else:
        return code
    return None


def _nation(code: str, nations: Index, regions: Index) -> Nation | None:
    row = nations.rows[code]
    enters = read_year(row, "enters")
    leaves = read_year(row, "leaves") if row.text("leaves") else None
    nation = Nation(
        code=code,
        name=nations.names[code],
        combat=row.typed("combat", Positive),
        homeland=regions.one(row, "homeland") or "",
        enters=enters or 0,
        leaves=leaves,
        routes=tuple(filter(None, regions.several(row, "routes"))),
        leadership=row.typed("leadership", Digit, 0),
        host=row.whole("host", 0, LARGEST_HOST, 0) or 0,
        ambition=row.whole("ambition", 0, 100, 0) or 0,
    )
    if not enters or (row.text("leaves") and not leaves):
        return None
    if leaves and code == ROME:
        row.complain("leaves", "Rome stays in play until it falls. Leave this empty.")
    elif leaves and leaves <= enters:
        problem = f"{date(leaves)} is not after {date(enters)}, when they enter."
        row.complain("leaves", f"{problem} Write a later year, or nothing if they stay.")
    else:
        return nation
    return None


def _check_crowding(index: Index, foreign: list[Nation]) -> None:
    """The mistake is reported at the last row, where a new nation is usually added."""
    years = sorted({nation.enters for nation in foreign})
    admitted, alive = list[Nation](), Counter[int]()
    for nation in foreign:
        life = list(filter(nation.lives_in, years))
        if full := next((year for year in life if alive[year] == MOST_NATIONS), None):
            others = listed(other.name for other in admitted if other.lives_in(full))
            index.rows[nation.code].complain(
                "enters",
                f"The {nation.name} would be a fourteenth nation in {date(full)}, beside the "
                f"{others}. Only {MOST_NATIONS} may live at once, besides Rome: "
                "let one of them leave by then, or enter later.",
            )
        else:
            admitted.append(nation)
            alive.update(life)
