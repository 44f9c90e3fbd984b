"""A mail cut into its headers and parts, within limits.

The standard parser takes minutes over one huge header, and hundreds of megabytes over many small
parts or lines. So the bytes are cut up here, and it is given only what is within the limits.
"""

import re
from collections.abc import Iterator
from email.message import Message
from email.parser import BytesHeaderParser
from itertools import islice

# What lies beyond these is not read. A reply's words come before its pictures.
LARGEST_HEAD = 2**17  # bytes, of all the headers of a mail or a part
MOST_HEADERS = 500
LONGEST_HEADER = 4000  # bytes
LONGEST_MIME_HEADER = 600  # parsing its parameters takes the square of its length
MOST_PARTS = 40
DEEPEST_PART = 8
LARGEST_PART = 2**20  # bytes

_BLANK_LINE = re.compile(rb"(?:\A|\n)\r?\n")
_NEXT_HEADER = re.compile(rb"\n(?![ \t])")


def head_of(raw: bytes) -> Message:
    return _divided(memoryview(raw))[0]


def parts_of(raw: bytes) -> list[Message]:
    """The parts that hold content, in order. An attached mail is one part, and is not opened."""
    parts = islice(_walk(memoryview(raw), DEEPEST_PART), MOST_PARTS)
    return [part for part in parts if part.get_content_maintype() != "multipart"]


def _divided(raw: memoryview) -> tuple[Message, memoryview]:
    """Headers and content. There is no content if the headers are past the limits."""
    gap = _BLANK_LINE.search(raw[:LARGEST_HEAD])
    fields = _NEXT_HEADER.split(bytes(raw[: gap.start() if gap else LARGEST_HEAD]), MOST_HEADERS)
    head = BytesHeaderParser().parsebytes(b"\n".join(map(_shortened, fields[:MOST_HEADERS])))
    return head, raw[gap.end() :] if gap and len(fields) <= MOST_HEADERS else raw[:0]


def _shortened(field: bytes) -> bytes:
    longest = LONGEST_MIME_HEADER if field[:8].lower() == b"content-" else LONGEST_HEADER
    return field[:longest].replace(b"\r", b"").rstrip()


def _walk(raw: memoryview, depth: int) -> Iterator[Message]:
    part, content = _divided(raw)
    if part.get_content_maintype() != "multipart":
        part.set_payload(str(content[:LARGEST_PART], "ascii", "surrogateescape"))
    yield part
    if depth and part.get_content_maintype() == "multipart" and not is_attachment(part):
        for section in _sections(content, part.get_boundary("")):
            yield from _walk(section, depth - 1)


def _sections(content: memoryview, boundary: str) -> Iterator[memoryview]:
    """RFC 2046. The last section of a mail that was cut short runs to its end."""
    dashes = re.escape(b"--" + boundary.encode(errors="replace"))
    start = None
    for line in re.finditer(rb"(?m)^%s(--)?[ \t]*+\r?$\n?" % dashes, content):
        if start is not None:
            yield content[start : line.start()]
        if line[1]:
            return
        start = line.end()
    if start is not None:
        yield content[start:]


def is_attachment(part: Message) -> bool:
    return part.get_content_disposition() == "attachment"
