"""From the bytes of a mail to what its sender wrote. Nothing that arrives can make this raise."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from email.errors import MessageError
from email.header import decode_header, make_header
from email.message import Message
from email.parser import BytesParser
from email.utils import getaddresses
from hashlib import sha256

from annales.club.mail.envelopes import Body, Incoming
from annales.club.mail.quoting import split
from annales.club.mail.tickets import serial_in, ticket_in

# What lies beyond these is not read. A reply's words come before its pictures.
LARGEST_MAIL = 10 * 2**20  # bytes
LONGEST_TEXT = 200_000  # characters
_LONGEST_HEADER = 4000

_MALFORMED = (MessageError, LookupError, ValueError, TypeError, RecursionError)
_ROBOTS = ("mailer-daemon@", "postmaster@")
_ROBOTS_HEADERS = ("list-id", "list-unsubscribe", "x-autoreply", "x-autorespond")
_ROBOTS_SUBJECT = re.compile(
    r"(?:automatic reply|auto(?:matic)?[- ]?(?:reply|response)|out of (?:the )?office"
    r"|undeliverable|automatische antwort|réponse automatique)\b",
    re.IGNORECASE,
)
# As in browsers, since programs that name these often send Windows's quotes and dashes.
_SUPERSETS = {"iso-8859-1": "cp1252", "us-ascii": "utf-8"}


def parse(raw: bytes, received: datetime) -> Incoming:
    raw = raw[:LARGEST_MAIL].removeprefix(b"\xef\xbb\xbf").lstrip()
    head = BytesParser().parsebytes(re.split(rb"\r?\n\r?\n", raw, maxsplit=1)[0], headersonly=True)
    sender, subject, body = _sender(head), _decoded(_header(head, "subject")), _body(raw)
    answered = _decoded(_header(head, "in-reply-to"))
    content = "\n".join([_header(head, "date"), answered, subject, *body.lines])
    identity = f"{sender}\n{_header(head, 'message-id') or content}"
    return Incoming(
        id=sha256(identity.encode()).hexdigest(),
        sender=sender,
        subject=subject,
        received=received,
        ticket=ticket_in(answered),
        serial=serial_in(answered),
        body=body,
        automatic=_is_automatic(head, sender, subject),
        forged=_fails_dmarc(head),
    )


def _header(head: Message, name: str) -> str:
    """The topmost of that name, on one line."""
    value = next((value for key, value in head.raw_items() if key.lower() == name), "")
    text = value[:_LONGEST_HEADER].encode(errors="surrogateescape").decode(errors="replace")
    return " ".join(_storable(text).split())


def _storable(text: str) -> str:
    return text.replace("\0", "").encode(errors="replace").decode()


def _decoded(header: str) -> str:
    with suppress(*_MALFORMED):
        header = str(make_header(decode_header(header)))
    return " ".join(_storable(header).split())


def _sender(head: Message) -> str:
    """Nobody, if several are named: the server may have checked a different one."""
    try:
        found = [address for _, address in getaddresses([_header(head, "from")]) if "@" in address]
    except RecursionError:
        return ""
    return found[0].lower() if len(set(found)) == len(head.get_all("from", ())) == 1 else ""


def _is_automatic(head: Message, sender: str, subject: str) -> bool:
    return bool(
        not (_header(head, "auto-submitted") or "no").lower().startswith("no")
        or _header(head, "precedence").lower() in ("bulk", "list", "junk", "auto_reply")
        or _header(head, "return-path") == "<>"
        or _header(head, "content-type").lower().startswith("multipart/report")
        or any(name in head for name in _ROBOTS_HEADERS)
        or sender.startswith(_ROBOTS)
        or _ROBOTS_SUBJECT.match(subject)
        or ticket_in(_header(head, "message-id"))
    )


def _fails_dmarc(head: Message) -> bool:
    """Only the topmost verdict is the receiving server's own. Its comments may cite others."""
    verdicts = re.sub(r"\([^()]*\)", "", _header(head, "authentication-results"))
    return bool(re.search(r"(?:^|[; ])dmarc ?= ?fail\b", verdicts, re.IGNORECASE))


def _body(raw: bytes) -> Body:
    with suppress(*_MALFORMED):
        parts = list(_bodies(BytesParser().parsebytes(raw)))
        for subtype, read in (("plain", _plain_body), ("html", _html_body)):
            for part in parts:
                if part.get_content_subtype() == subtype and (text := _text(part)).strip():
                    return read(part, text)
    return Body([])


def _bodies(part: Message) -> Iterator[Message]:
    """An attached file or mail is not the sender's words."""
    if part.get_content_disposition() == "attachment":
        return
    if part.get_content_maintype() == "text":
        yield part
    elif part.get_content_maintype() == "multipart" and part.is_multipart():
        for inner in part.get_payload():
            if isinstance(inner, Message):
                yield from _bodies(inner)


def _text(part: Message) -> str:
    payload, charset = part.get_payload(decode=True), part.get_content_charset("utf-8")
    if not isinstance(payload, bytes):
        return ""
    try:
        return _storable(payload.decode(_SUPERSETS.get(charset, charset), "replace"))
    except (LookupError, ValueError):
        return payload.decode(errors="replace")


def _plain_body(part: Message, text: str) -> Body:
    text = text[:LONGEST_TEXT]
    if str(part.get_param("format")).lower() != "flowed":
        return split(text)
    return split(_unflowed(text, str(part.get_param("delsp")).lower() == "yes"), wrapped=False)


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


def _html_body(_: Message, markup: str) -> Body:
    from annales.club.mail.markup import as_text

    without_pictures = re.sub(r"data:image/[\w+]+;base64,[\w+/=\s]+", "", markup)
    return split(as_text(without_pictures[:LONGEST_TEXT])[:LONGEST_TEXT], wrapped=False)
