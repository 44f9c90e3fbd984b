"""A workbook's sheets, read in a process of their own.

The library is native code. A damaged file can make it loop, or take all the memory and abort,
and neither may take the server with it.
"""

import pickle
import re
import subprocess
import sys
from contextlib import suppress
from io import BytesIO

from annales.engine.errors import RefusalError, TooLargeError
from annales.scenarios import grids, packed
from annales.scenarios.grids import Grid

MOST_SECONDS = 20  # the standard campaign takes under one
MOST_MEMORY = 2**30  # bytes, on systems that can enforce it

# A sheet is read into a full rectangle, so one far-off cell would take gigabytes.
_FAR_XLSX_CELL = re.compile(
    rb"""\br=["'](?:[A-Z]{3,}\d+|[A-Z]+\d{5,})["'][^<>]{0,99}(?<!/)>""", re.IGNORECASE
)
_ODS_ROWS = re.compile(rb"""number-rows-repeated=["'](\d{1,12})""")
_ODS_COLUMNS = re.compile(rb"""<[\w:-]*cell [^<>]*number-columns-repeated=["'](\d{1,12})""")
_ODS_VALUE = b"value-type="

Sheets = list[tuple[str, Grid]]


def sheets(file: str, content: bytes) -> Sheets:
    # -P, so that no file in the user's folder is imported in place of a module.
    command, asked = [sys.executable, "-P", "-m", __name__], pickle.dumps((file, content))
    try:
        reader = subprocess.run(
            command, input=asked, capture_output=True, timeout=MOST_SECONDS, check=True
        )
    except subprocess.SubprocessError as fault:
        raise packed.damaged(file) from fault
    answer: Sheets | RefusalError = pickle.loads(reader.stdout)
    if isinstance(answer, RefusalError):
        raise answer
    return answer


def _answer() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS will not, and the limit may be lower already
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    try:
        pickle.dump(_read(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
    except RefusalError as refusal:
        pickle.dump(refusal, sys.stdout.buffer)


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


if __name__ == "__main__":
    _answer()
