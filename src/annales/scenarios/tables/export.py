"""Tables written for a spreadsheet, so that no cell opens as a formula."""

import csv
import io
import re
from itertools import zip_longest
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from annales.engine.errors import StorageError
from annales.scenarios.tables.grids import FORMULA, Grid, Grids

WIDEST_COLUMN = 60  # characters
LONGEST_SHEET_NAME = 31
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,8})(\.\d{1,6})?", re.ASCII)


def workbook(grids: Grids) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        heading = book.add_format({"bold": True, "bg_color": "#EADFC4"})
        for name, grid in _plainly_named(grids).items():
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 1)
            for x, column in enumerate(zip_longest(*grid.rows, fillvalue="")):
                sheet.set_column(x, x, min(WIDEST_COLUMN, max(map(len, column)) + 2))
                for y, cell in enumerate(column):
                    if _NUMBER.fullmatch(cell):
                        sheet.write_number(y, x, float(cell))
                    elif cell:
                        sheet.write_string(y, x, cell, None if y else heading)
    return file.getvalue()


def archive(grids: Grids) -> bytes:
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as packed:
        for name, grid in _plainly_named(grids).items():
            packed.writestr(f"{name}.csv", _csv(grid))
    return file.getvalue()


def write(grids: Grids, path: Path) -> None:
    """A workbook or a zip if the name says so, and otherwise a folder. Nothing is overwritten."""
    if pack := {".xlsx": workbook, ".zip": archive}.get(path.suffix.lower()):
        files = {path: pack(grids)}
    elif path.suffix.lower() in (".ods", ".xls", ".csv"):
        raise StorageError("Name a folder, or a workbook ending in .xlsx: LibreOffice opens those.")
    else:
        files = {path / f"{name}.csv": _csv(grid) for name, grid in _plainly_named(grids).items()}
    try:
        if taken := next(filter(Path.exists, files), None):
            raise StorageError(f"{taken} is there already. Choose a new name, or move it away.")
        for file, content in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
    except OSError as fault:
        raise StorageError(
            f"{path} cannot be written: {fault.strerror}. Choose another."
        ) from fault


def _plainly_named(grids: Grids) -> Grids:
    """An uploaded sheet may have a name that no file or workbook allows."""
    return {
        re.sub(r"\W", "_", name.lower())[:LONGEST_SHEET_NAME] or "_": grid
        for name, grid in grids.items()
    }


def _csv(grid: Grid) -> bytes:
    text, width = io.StringIO(), max(map(len, grid.rows), default=0)
    rows = ([*map(_inert, row), *[""] * (width - len(row))] for row in grid.rows)
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


def _inert(cell: str) -> str:
    calculated = cell.lstrip("'")[:1] in tuple(FORMULA) and not _NUMBER.fullmatch(cell)
    return f"'{cell}" if calculated else cell
