"""A workbook's sheets, read in a process of their own, since the library is native code."""

import re
from functools import partial
from io import BytesIO

from annales.engine.errors import TooLargeError
from annales.engine.isolation import isolated
from annales.scenarios.tables import grids, packed
from annales.scenarios.tables.grids import Grid

MOST_SECONDS = 20  # the standard campaign takes under one

# A sheet is read into a full rectangle, so one far-off cell would take gigabytes.
_FAR_XLSX_CELL = re.compile(
    rb"""\br=["'](?:[A-Z]{3,}\d+|[A-Z]+\d{5,})["'][^<>]{0,99}(?<!/)>""", re.IGNORECASE
)
_ODS_ROWS = re.compile(rb"""number-rows-repeated=["'](\d{1,12})""")
_ODS_COLUMNS = re.compile(rb"""<[\w:-]*cell [^<>]*number-columns-repeated=["'](\d{1,12})""")
_ODS_VALUE = b"value-type="

Sheets = list[tuple[str, Grid]]


def sheets(file: str, content: bytes) -> Sheets:
    return isolated(partial(_read, file, content), MOST_SECONDS, packed.damaged(file))


def _read(file: str, content: bytes) -> Sheets:
    from python_calamine import CalamineWorkbook

    if any(map(_reaches_too_far, packed.unpack(file, content).values())):
        raise grids.too_wide(file)
    book = CalamineWorkbook.from_filelike(BytesIO(content))
    found, characters = [], 0
    grids.check_count(len(book.sheet_names))
    for name in book.sheet_names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        rows = sheet.to_python(skip_empty_area=False)
        grid = grids.tidied(f"sheet {name}", (map(_text, row) for row in rows))
        found.append((name, grid))
        # A text that is stored once may fill every cell.
        characters += sum(len(cell) + 1 for row in grid.rows for cell in row)
        if characters > grids.LARGEST_UPLOAD:
            raise TooLargeError(f"{file} holds too much for a scenario. Remove spare sheets.")
    if not found:
        raise packed.damaged(file)
    return found


def _reaches_too_far(xml: bytes) -> bool:
    if _FAR_XLSX_CELL.search(xml):
        return True
    for sheet in xml.split(b"</table:table>"):
        used = sheet.rpartition(_ODS_VALUE)[0]
        if sum(map(int, _ODS_ROWS.findall(used))) > grids.MOST_ROWS:
            return True
        for row in sheet.split(b"</table:table-row>"):
            last = row.find(b">", row.rfind(_ODS_VALUE)) if _ODS_VALUE in row else 0
            if sum(map(int, _ODS_COLUMNS.findall(row[:last]))) > grids.MOST_COLUMNS:
                return True
    return False


def _text(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)
