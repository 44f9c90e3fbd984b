"""What the sender wrote, from the plain or the HTML parts of his mail."""

import codecs
import re
from email.message import Message
from itertools import accumulate, takewhile
from operator import eq

from annales.channels.eml import markup, mime
from annales.channels.envelopes import Body
from annales.channels.replies.quotes.quoting import split

# What lies beyond these is not read.
LONGEST_TEXT = 200_000  # characters
MOST_LINES = 5000

_READ_AS = {
    # As in browsers, since programs that name these often send Windows's quotes and dashes.
    "iso8859-1": "cp1252",
    "ascii": "utf-8",
    "punycode": "utf-8",  # Python's own, which takes the square of the text's length
}
_PICTURE = re.compile(r"data:image/[\w+]+;base64,[\w+/=\s]+")


def body_of(parts: list[Message]) -> Body:
    """The plain text, which marks quotations best, unless it is missing or has lost its lines."""
    plain, pages = _written(parts, "text/plain"), _written(parts, "text/html")
    text = _limited("\n".join(map(_plain_text, plain)))
    page = _PICTURE.sub("", "".join(map(text_of, pages)))
    shown = _limited(markup.as_text(page[:LONGEST_TEXT]))
    if not text.strip() or _runs_lines_together(text, shown):
        return split(shown, wrapped=False)
    return split(text, wrapped=not _is_flowed(plain[0]))


def text_of(part: Message) -> str:
    payload = part.get_payload(decode=True)
    if not isinstance(payload, bytes):
        return ""
    try:
        charset = codecs.lookup(part.get_content_charset("utf-8")).name
        return storable(payload.decode(_READ_AS.get(charset, charset), "replace"))
    except (LookupError, ValueError):
        return storable(payload.decode(errors="replace"))


def storable(text: str) -> str:
    return text.replace("\0", "").encode(errors="replace").decode()


def _written(parts: list[Message], kind: str) -> list[Message]:
    """An attached file is not the sender's words. Apple Mail starts a new part after a picture."""
    own = [one for one in parts if one.get_content_type() == kind and not mime.is_attachment(one)]
    return own[:1] + [part for part in own[1:] if not part.get_filename()]


def _limited(text: str) -> str:
    return "\n".join(text[:LONGEST_TEXT].splitlines()[:MOST_LINES])


def _runs_lines_together(plain: str, shown: str) -> bool:
    """As far as the two have the same letters, does a line end only in the HTML?"""
    texts = [[re.sub(r"[\W_]+", "", line) for line in one.splitlines()] for one in (plain, shown)]
    alike = sum(takewhile(bool, map(eq, *("".join(lines) for lines in texts))))
    plain_ends, shown_ends = (set(accumulate(map(len, lines))) for lines in texts)
    return any(0 < end < alike for end in shown_ends - plain_ends)


def _is_flowed(part: Message) -> bool:
    return str(part.get_param("format")).lower() == "flowed"


def _plain_text(part: Message) -> str:
    text = text_of(part)[:LONGEST_TEXT]
    if not _is_flowed(part):
        return text
    return _unflowed(_limited(text), str(part.get_param("delsp")).lower() == "yes")


def _unflowed(text: str, delete_space: bool) -> str:
    """RFC 3676: a line that ends in a space runs on. Quoted lines are left as they are."""
    lines, runs_on = [""], False
    for line in text.splitlines():
        apart = line.startswith(">") or line == "-- "
        if runs_on and not apart:
            lines[-1] = (lines[-1][:-1] if delete_space else lines[-1]) + line.removeprefix(" ")
        else:
            lines.append(line)
        runs_on = line.endswith(" ") and not apart
    return "\n".join(lines)
