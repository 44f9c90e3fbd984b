"""Workbooks and zip files, opened only once they are known to be of a sane size."""

import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from annales.engine.errors import TooLargeError, UnreadableError
from annales.scenarios import grids
from annales.scenarios.grids import Grid

LARGEST_UNPACKED = 10_000_000  # bytes

# A sheet is read into a full rectangle, so one far-off cell would take gigabytes.
_FAR_XLSX_CELL = re.compile(rb"""\br=["'](?:[A-Z]{3,}\d+|[A-Z]+\d{5,})["'][^<>]*(?<!/)>""")
_ODS_ROWS = re.compile(rb"""number-rows-repeated=["'](\d{1,12})""")
_ODS_COLUMNS = re.compile(rb"""<[\w:-]*cell [^<>]*number-columns-repeated=["'](\d{1,12})""")
_ODS_VALUE = b"value-type="


def members(file: str, content: bytes) -> dict[str, bytes]:
    """The tables in a zip."""
    return {
        name: member
        for name, member in _unpack(file, content).items()
        if name.lower().endswith(grids.TEXT + grids.WORKBOOKS) and not grids.is_hidden(name)
    }


def sheets(file: str, content: bytes) -> Iterator[tuple[str, Grid]]:
    from python_calamine import CalamineError, CalamineWorkbook

    if any(map(_reaches_too_far, _unpack(file, content).values())):
        raise grids.too_wide(file)
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        for name in book.sheet_names:
            rows = book.get_sheet_by_name(name, load_merged_cells=False).to_python(
                skip_empty_area=False
            )
            yield name, grids.tidied(f"sheet {name}", (map(_text, row) for row in rows))
    except CalamineError as fault:
        raise _damaged(file) from fault


def _unpack(file: str, content: bytes) -> dict[str, bytes]:
    try:
        with ZipFile(BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise TooLargeError(
                    f"{file} unpacks to over {LARGEST_UNPACKED // 10**6} MB. Remove spare sheets."
                )
            return {m.filename: archive.open(m).read(m.file_size) for m in archive.infolist()}
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as fault:
        raise _damaged(file) from fault


def _damaged(file: str) -> UnreadableError:
    return UnreadableError(f"{file} is damaged or has a password. Save it again, without one.")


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
