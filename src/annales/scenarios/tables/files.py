"""A user's files read into tables: a folder, a workbook, a zip or loose CSV files."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePath, PurePosixPath

from annales.engine.errors import TooLargeError, UnreadableError
from annales.engine.text_files import decoded
from annales.scenarios.tables import packed, workbooks
from annales.scenarios.tables.grids import LARGEST_UPLOAD, Grid, Grids, check_count, from_text
from annales.scenarios.tables.spellings import fold

TEXT = (".csv", ".tsv", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".xltx", ".fods", ".ots", ".numbers", ".gsheet")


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


def may_hold_tables(path: PurePath) -> bool:
    """True also of a spreadsheet that we cannot read, so that it is refused and not skipped."""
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
    path = PurePosixPath(file)
    if path.suffix.lower() in WORKBOOKS:
        yield from workbooks.sheets(path.name, content)
    elif path.suffix.lower() == ".zip":
        members = packed.unpack(path.name, content).items()
        tables = {name: data for name, data in members if may_hold_tables(PurePosixPath(name))}
        yield from from_files(tables).items()
    elif path.suffix.lower() not in TEXT:
        raise UnreadableError(f"{path.name} is not a table. Save it as .xlsx, .ods or .csv.")
    else:
        # One sheet saved from a workbook is often named “Workbook - places”.
        name = re.split(r"\s-\s", path.stem.removeprefix(source))[-1].strip()
        yield name, from_text(path.name, _decode(path.name, content))


def _decode(file: str, content: bytes) -> str:
    if (text := decoded(content)) is None:
        raise UnreadableError(f"{file} is in an unknown encoding. Save it as CSV in UTF-8.")
    return text
