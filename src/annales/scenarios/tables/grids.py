"""A table as rows of tidy text, and the limits on its size."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from msgspec import Struct

from annales.engine.errors import TooLargeError, UnreadableError

LARGEST_UPLOAD = 2_000_000  # bytes, all files together; the standard campaign takes 20,000
MOST_TABLES = 40
MOST_ROWS = 5_000
MOST_COLUMNS = 100
LONGEST_CELL = 2_000

FORMULA = "=+-@"  # what makes a spreadsheet calculate a cell
# But not the joiners, U+200C and U+200D, which are part of Persian words and of emoji.
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u202a-\u202e\ufeff\ufffe\uffff]")


class Grid(Struct, frozen=True):
    file: str  # as mistakes name it
    rows: list[list[str]]


Grids = dict[str, Grid]


def check_count(tables: int) -> None:
    if tables > MOST_TABLES:
        raise TooLargeError(f"There are over {MOST_TABLES} tables. Remove the spare ones.")


def from_text(file: str, text: str) -> Grid:
    """The separator is whichever splits the most lines into the same number of cells."""
    try:
        return tidied(file, max((_split(text, mark) for mark in ",;\t|"), key=_regularity))
    except csv.Error as fault:
        raise UnreadableError(f"{file} is not a table ({fault}). Save it as CSV again.") from fault


def tidied(file: str, rows: Iterable[Iterable[str]]) -> Grid:
    grid = Grid(file, [])
    for number, row in enumerate(rows, 1):
        cells = [cell and _tidy(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells and (number > MOST_ROWS or len(cells) > MOST_COLUMNS):
            raise too_wide(file)
        if any(len(cell) > LONGEST_CELL for cell in cells):
            raise TooLargeError(
                f"{file}, row {number}: a cell has over {LONGEST_CELL:,} characters. "
                "Shorten it, or look for a quotation mark that is never closed."
            )
        grid.rows.append(cells)
    while grid.rows and not grid.rows[-1]:
        grid.rows.pop()
    return grid


def too_wide(file: str) -> TooLargeError:
    return TooLargeError(
        f"{file} has cells beyond row {MOST_ROWS:,} or column {MOST_COLUMNS}. Delete them."
    )


def _split(text: str, mark: str) -> list[list[str]]:
    lines = io.StringIO(text.removeprefix("\ufeff"), newline="")
    rows = csv.reader(lines, delimiter=mark, skipinitialspace=True)
    return list(islice(rows, MOST_ROWS)) + list(islice(filter(any, rows), 1))


def _regularity(rows: list[list[str]]) -> int:
    widths = Counter(map(len, rows))
    return max((count * (width - 1) for width, count in widths.items()), default=0)


def _tidy(cell: str) -> str:
    text = " ".join(_UNSEEN.sub("", unicodedata.normalize("NFC", cell)).split())
    return text[1:] if text[:1] == "'" and text[1:].lstrip("'")[:1] in tuple(FORMULA) else text
