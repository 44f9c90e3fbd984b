"""A scenario's tables, read by their headers, with every mistake gathered on the way."""

from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from annales.engine.english import listed
from annales.scenarios.tables.cells import Row, quoted, unknown
from annales.scenarios.tables.grids import Grid, Grids
from annales.scenarios.tables.mistakes import Mistake, ScenarioError
from annales.scenarios.tables.spellings import fold, nearest

HEADER_WITHIN = 30  # rows, of which a title and notes may take the rest
_OUR_NOTES = ("inferred", "note", "pleiades_id", "strait", "terrain_basis")  # columns in downloads


class Shape(NamedTuple):
    """The titles that identify a table."""

    required: Sequence[str]  # columns
    others: Sequence[str]  # optional columns, and the names of settings


class Book:
    def __init__(self, grids: Grids) -> None:
        self.given = grids
        self.grids = grids  # a reader may add standard tables for those left out
        self.mistakes: list[Mistake] = []
        self.shapes: dict[str, Shape] = {}  # of each table that was asked for
        self.skipped: dict[str, list[str]] = {}  # the unread parts of each, by its folded name

    def has(self, table: str) -> bool:
        return self.grid(table) is not None

    def complain(self, table: str, problem: str) -> None:
        self.mistakes.append(Mistake(self._file(table), None, None, problem))

    def settle(self) -> None:
        if self.mistakes:
            raise ScenarioError(self.mistakes)

    def table(
        self, name: str, required: Sequence[str], optional: Sequence[str] = (), needed: bool = True
    ) -> list[Row]:
        """No rows, if the table or a required column is missing."""
        self.shapes[name] = Shape(required, optional)
        grid = self.grid(name)
        if grid is None or not any(map(any, grid.rows)):
            if needed:
                self.complain(name, "This table is missing or empty. Copy it from a download.")
            return []
        known = {fold(column): column for column in (*required, *optional)}
        top = max(range(len(grid.rows[:HEADER_WITHIN])), key=lambda n: len(_named(grid, n, known)))
        columns = self._columns(grid, top, known, required)
        if not set(required) <= columns.keys():
            return []
        self.skipped[fold(name)] = list(_skipped(grid, top, columns.values()))
        rows = [
            self._row(grid, index, columns, width=len(grid.rows[top]))
            for index in range(top + 1, len(grid.rows))
            if grid.rows[index] != grid.rows[top]
        ]
        filled = [row for row in rows if any(map(row.text, columns))]
        if needed and not filled:
            self.complain(name, "This table has a header but no rows. Copy them from a download.")
        return filled

    def settings(self, name: str, known: Sequence[str], needed: bool = False) -> Row:
        """A table of names and values, read as if it were one row."""
        rows: dict[str, Row] = {}
        for row in self.table(name, ("name", "value"), ("meaning",), needed):
            if not (row.text("name") or row.text("value")):
                continue
            if setting := row.choice("name", {each: each for each in known}, "setting"):
                first = rows.setdefault(setting, row)
                if first.text("value") != row.text("value"):
                    row.complain("name", f"Row {first.line} sets {setting} too. Delete one.")
        self.shapes[name] = Shape(("name", "value"), ("meaning", *known))
        return _Settings(self._file(name), rows, self.mistakes)

    def grid(self, table: str) -> Grid | None:
        return next((grid for name, grid in self.grids.items() if fold(name) == fold(table)), None)

    def _file(self, table: str) -> str:
        return grid.file if (grid := self.grid(table)) else table

    def _columns(
        self, grid: Grid, top: int, known: dict[str, str], required: Sequence[str]
    ) -> dict[str, int]:
        """Other columns are the author's notes, unless they look like a misspelt header."""
        columns, header = _named(grid, top, known), grid.rows[top]
        absent = [column for column in known.values() if column not in columns]

        def complain(column: str | None, problem: str) -> None:
            self.mistakes.append(Mistake(grid.file, top + 1, column, problem))

        for place, title in enumerate(header):
            column = known.get(fold_title(title))
            if column and columns[column] != place:
                complain(title, "Two columns have this name. Delete or rename one.")
            elif not column and (meant := _slip(title, absent)):
                complain(title, unknown(title, [meant], "column"))
                columns.setdefault(meant, place)
        if missing := [column for column in required if column not in columns]:
            complain(None, f"The header lacks {listed(map(quoted, missing))}. Add it, with values.")
        return columns

    def _row(self, grid: Grid, index: int, columns: dict[str, int], width: int) -> Row:
        cells = grid.rows[index]
        if len(cells) > width:
            mend = "Give its column a name or, if a value holds the separator, put it in quotes."
            problem = f"{quoted(cells[-1])} lies beyond the last column. {mend}"
            self.mistakes.append(Mistake(grid.file, index + 1, None, problem))
        values = {column: cells[place] for column, place in columns.items() if place < len(cells)}
        return Row(grid.file, index + 1, values, self.mistakes)


class _Settings(Row):
    def __init__(self, file: str, rows: dict[str, Row], log: list[Mistake]) -> None:
        super().__init__(file, None, {name: row.text("value") for name, row in rows.items()}, log)
        self._rows = rows

    def complain(self, column: str, problem: str) -> None:
        line = self._rows[column].line if column in self._rows else None
        self._log.append(Mistake(self.file, line, "value", f"{column}: {problem}"))


def fold_title(title: str) -> str:
    """The prefix tells a reader which columns are inventions; the rules ignore it."""
    return fold(title).removeprefix("reconstructed")


def _named(grid: Grid, index: int, known: dict[str, str]) -> dict[str, int]:
    titles = map(fold_title, grid.rows[index])
    return {known[title]: place for place, title in enumerate(titles) if title in known}


def _skipped(grid: Grid, top: int, read: Collection[int]) -> Iterator[str]:
    """A lone cell above the header is a title, and is not worth a mention."""
    for number, row in enumerate(grid.rows[:top], 1):
        if sum(map(bool, row)) > 1:
            yield f"row {number}, above the header"
    for place, (title, *cells) in enumerate(zip_longest(*grid.rows[top:], fillvalue="")):
        if place not in read and title not in _OUR_NOTES and any(cells):
            yield (
                f"column {quoted(title)}" if title else f"column {place + 1}, which has no heading"
            )


def _slip(title: str, absent: list[str]) -> str | None:
    return nearest(fold_title(title), absent, likeness=80) if absent and title else None
