"""Tables as rows of tidy text, from a folder, a workbook, a zip or loose CSV files."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path, PurePath, PurePosixPath

from msgspec import Struct

from annales.engine.errors import TooLargeError, UnreadableError
from annales.scenarios.tables.spellings import fold

LARGEST_UPLOAD = 2_000_000  # bytes, all files together; the standard campaign takes 20,000
MOST_TABLES = 40
MOST_ROWS = 5_000
MOST_COLUMNS = 100
LONGEST_CELL = 2_000

TEXT = (".csv", ".tsv", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".xltx", ".fods", ".ots", ".numbers", ".gsheet")
FORMULA = "=+-@"  # what makes a spreadsheet calculate a cell
_ENCODINGS = ["utf-8", "cp1252"]  # as spreadsheets save them; UTF-16 comes with its own mark
# But not the joiners, U+200C and U+200D, which are part of Persian words and of emoji.
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u202a-\u202e\ufeff\ufffe\uffff]")


class Grid(Struct, frozen=True):
    file: str  # as mistakes name it
    rows: list[list[str]]


Grids = dict[str, Grid]


def from_path(path: Path) -> Grids:
    try:
        paths = sorted(filter(may_hold_tables, path.iterdir())) if path.is_dir() else [path]
        _check_size(sum(each.stat().st_size for each in paths))
        return from_files({each.name: _head(each) for each in paths})
    except OSError as fault:
        raise UnreadableError(
            f"{fault.filename or path} cannot be read: {fault.strerror}. "
            "Name a folder of tables, or a workbook."
        ) from fault


def from_files(files: Mapping[str, bytes]) -> Grids:
    _check_size(sum(map(len, files.values())))
    grids: Grids = {}
    source = _shared_source(files)
    for file, content in files.items():
        for name, grid in _tables(file, content, source):
            if twin := next((old for key, old in grids.items() if fold(key) == fold(name)), None):
                raise UnreadableError(f"{twin.file} and {grid.file} are the same table. Keep one.")
            grids[name] = grid
            check_count(len(grids))
    return grids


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


def may_hold_tables(path: PurePath) -> bool:
    """Of a file in a folder or a zip. A spreadsheet that we cannot read counts, to be refused."""
    hidden = path.name.startswith((".", "~"))  # lock files, and what Macs leave beside a file
    return path.suffix.lower() in TEXT + WORKBOOKS + _OTHER_SPREADSHEETS and not hidden


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(LARGEST_UPLOAD + 1)


def _check_size(size: int) -> None:
    if size > LARGEST_UPLOAD:
        raise TooLargeError(
            f"A scenario may take {LARGEST_UPLOAD // 10**6} MB at most. Remove pictures and "
            "spare sheets."
        )


def _shared_source(files: Iterable[str]) -> str:
    """LibreOffice saves all of a workbook's sheets at once as “Workbook-places.csv” and so on."""
    stems = [path.stem for path in map(PurePosixPath, files) if path.suffix.lower() in TEXT]
    sources = [stem[: stem.rfind("-") + 1] for stem in stems]
    shortest = min(sources, key=len, default="")
    return shortest if stems[1:] and all(stem.startswith(shortest) for stem in stems) else ""


def _tables(file: str, content: bytes, source: str) -> Iterator[tuple[str, Grid]]:
    from bs4.dammit import UnicodeDammit

    from annales.scenarios.tables import packed, workbooks

    path = PurePosixPath(file)
    if path.suffix.lower() in WORKBOOKS:
        yield from workbooks.sheets(path.name, content)
    elif path.suffix.lower() == ".zip":
        yield from from_files(packed.members(path.name, content)).items()
    elif path.suffix.lower() not in TEXT:
        raise UnreadableError(f"{path.name} is not a table. Save it as .xlsx, .ods or .csv.")
    else:
        text = UnicodeDammit(content, user_encodings=_ENCODINGS).unicode_markup or ""
        # One sheet saved from a workbook is often named “Workbook - places”.
        name = re.split(r"\s-\s", path.stem.removeprefix(source))[-1].strip()
        yield name, from_text(path.name, text)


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
