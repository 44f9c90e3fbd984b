"""Bytes as a run of letters and digits, which no mail or chat program alters or ends a link at.

The first character is the version. The rest is a number in base 62: the deflated bytes, and then
their CRC-32, which shows whether all of them arrived.
"""

import re
import string
import zlib

from annales.engine.errors import UnreadableError

VERSION = "1"
LONGEST = 3000  # characters
MOST_INFLATED = 10_000  # bytes

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_SHAPE = re.compile(r"[1-9][0-9A-Za-z]+")
_RAW = -zlib.MAX_WBITS  # deflate with no header
_START = b"\1"  # so that leading zeros outlast the number
_CHECK = 4  # bytes

CUT = (
    "This link was cut short or altered on its way. Copy the whole of it from your letter, even "
    "if it runs over several lines, and paste it here."
)
UNSOUND = "This link does not hold a position that can be played. Ask the umpire for a new letter."


def encode(content: bytes) -> str:
    deflated = zlib.compress(content, 9, _RAW)
    number = int.from_bytes(_START + deflated + _checksum(VERSION, deflated))
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return VERSION + "".join(reversed(digits))


def decode(code: str) -> bytes:
    if (deflated := _checked(code)) is None:
        raise UnreadableError(CUT)
    if code[0] != VERSION:
        raise UnreadableError(
            "A newer version of Annales made this link. Update Annales, or write your orders "
            "in your own words."
        )
    inflater = zlib.decompressobj(_RAW)
    try:
        content = inflater.decompress(deflated, MOST_INFLATED)
    except zlib.error:
        raise UnreadableError(UNSOUND) from None
    if not inflater.eof:
        raise UnreadableError(UNSOUND)
    return content


def is_whole(code: str) -> bool:
    return _checked(code) is not None


def _checked(code: str) -> bytes | None:
    if len(code) > LONGEST or not _SHAPE.fullmatch(code):
        return None
    number = 0
    for digit in code[1:]:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    raw = number.to_bytes((number.bit_length() + 7) // 8)
    deflated = raw[len(_START) : -_CHECK]
    return deflated if raw == _START + deflated + _checksum(code[0], deflated) else None


def _checksum(version: str, deflated: bytes) -> bytes:
    return zlib.crc32(version.encode() + deflated).to_bytes(_CHECK)
