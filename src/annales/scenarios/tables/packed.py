"""Unpacks zip files and workbooks, refusing any that would be too large."""

import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from annales.engine.errors import TooLargeError, UnreadableError

LARGEST_UNPACKED = 10_000_000  # bytes
_METHODS = (ZIP_STORED, ZIP_DEFLATED)  # zipfile unpacks the others with no limit of size


def unpack(file: str, content: bytes) -> dict[str, bytes]:
    try:
        with ZipFile(BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise TooLargeError(
                    f"{file} unpacks to over {LARGEST_UNPACKED // 10**6} MB. Remove spare sheets."
                )
            if any(member.compress_type not in _METHODS for member in archive.infolist()):
                raise UnreadableError(f"{file} is packed in a rare way. Save it as a plain zip.")
            return {m.filename: archive.open(m).read(m.file_size) for m in archive.infolist()}
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as fault:
        raise damaged(file) from fault


def damaged(file: str) -> UnreadableError:
    return UnreadableError(f"{file} is damaged or has a password. Save it again, without one.")
