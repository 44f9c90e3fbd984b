"""From the bytes of a mail to what its sender wrote. Nothing that arrives can make this raise."""

import re
from contextlib import suppress
from datetime import datetime
from email.errors import MessageError
from email.header import decode_header, make_header
from email.message import Message
from email.utils import getaddresses
from hashlib import sha256

from annales.channels.addresses import in_unicode
from annales.channels.eml import mime, tickets
from annales.channels.eml.bodies import body_of, storable, text_of
from annales.channels.envelopes import Body, Bounce, Incoming, Ticket

LARGEST_MAIL = 10 * 2**20  # bytes; the rest is not read

_MALFORMED = (MessageError, LookupError, ValueError, TypeError, RecursionError)
_ROBOTS = ("mailer-daemon@", "postmaster@")
_ROBOTS_HEADERS = ("list-id", "list-unsubscribe", "x-autoreply", "x-autorespond")
_ROBOTS_SUBJECT = re.compile(
    r"(?:automatic reply|auto(?:matic)?[- ]?(?:reply|response)|out of (?:the )?office"
    r"|undeliverable|automatische antwort|réponse automatique)\b",
    re.IGNORECASE,
)
_DELAY_SUBJECT = re.compile(r"warning|delayed|.{0,40}\(delay\)", re.IGNORECASE)
_ACTION = re.compile(r"^Action: *(\w+)", re.IGNORECASE | re.MULTILINE)
_STATUS = re.compile(r"(?<![\d.])[45]\.\d\.\d{1,3}(?!\.?\d)")
_COMMENT = re.compile(r'\([^()]*\)|"[^"]*"')


def parse(raw: bytes, received: datetime) -> Incoming:
    raw = raw[:LARGEST_MAIL].removeprefix(b"\xef\xbb\xbf").lstrip()
    head = mime.head_of(raw)
    sender, subject = _sender(head), _decoded(_header(head, "subject"))
    body, bounce = Body([]), None
    with suppress(*_MALFORMED):
        parts = mime.parts_of(raw)
        bounce = _bounce(head, sender, subject, parts)
        body = body_of(parts)
    answered = _decoded(_header(head, "in-reply-to"))
    content = "\n".join([_header(head, "date"), answered, subject, *body.lines])
    identity = f"{sender}\n{_header(head, 'message-id') or content}"
    return Incoming(
        id=sha256(identity.encode()).hexdigest(),
        sender=sender,
        subject=subject,
        received=received,
        ticket=_ticket(head),
        body=body,
        automatic=bool(bounce) or _is_automatic(head, sender, subject),
        forged=_fails_dmarc(head),
        bounce=bounce,
    )


def shown_headers(raw: bytes, *names: str) -> list[str]:
    """As a mail program would show them."""
    head = mime.head_of(raw)
    return [_decoded(_header(head, name)) for name in names]


def _headers(head: Message, name: str) -> list[str]:
    """From the top down, each on one line."""
    values = (value for key, value in head.raw_items() if key.lower() == name)
    texts = (value.encode(errors="surrogateescape").decode(errors="replace") for value in values)
    return [" ".join(storable(text).split()) for text in texts]


def _header(head: Message, name: str) -> str:
    return next(iter(_headers(head, name)), "")


def _decoded(header: str) -> str:
    with suppress(*_MALFORMED):
        header = str(make_header(decode_header(header)))
    return " ".join(storable(header).split())


def _addresses(head: Message, *names: str) -> set[str]:
    try:
        found = getaddresses([value for name in names if (value := _header(head, name))])
    except RecursionError:
        return set()
    return {address.lower() for _, address in found if "@" in address}


def _sender(head: Message) -> str:
    """Nobody, if several are named: the server may have checked a different one."""
    found = _addresses(head, "from")
    return in_unicode(found.pop()) if len(found) == len(_headers(head, "from")) == 1 else ""


def _ticket(head: Message) -> Ticket | None:
    """Of the letter that the mail answers.

    Further down a thread it may be two players talking over a forwarded letter. So the ticket
    then counts only if the mail is addressed to us alone.
    """
    parent, references = (_decoded(_header(head, name)) for name in ("in-reply-to", "references"))
    found = tickets.last_in(parent) or tickets.parent_in(references)
    if not found and len(_addresses(head, "to", "cc")) <= 1:
        found = tickets.last_in(references)
    return found[0] if found else None


def _is_automatic(head: Message, sender: str, subject: str) -> bool:
    return bool(
        not (_header(head, "auto-submitted") or "no").lower().startswith("no")
        or _header(head, "precedence").lower() in ("bulk", "list", "junk", "auto_reply")
        or _header(head, "return-path") == "<>"
        or _header(head, "content-type").lower().startswith("multipart/report")
        or any(name in head for name in _ROBOTS_HEADERS)
        or sender.startswith(_ROBOTS)
        or _ROBOTS_SUBJECT.match(subject)
        or tickets.last_in(_header(head, "message-id"))
    )


def _fails_dmarc(head: Message) -> bool:
    """The topmost verdict on DMARC is the receiving server's own. Its comments may cite others.

    iCloud writes a header for each of its checks, and the first is about BIMI.
    """
    for header in _headers(head, "authentication-results"):
        verdicts = _COMMENT.sub("", header).lower()
        if re.search(r"(?:^|[; ])dmarc ?= ?fail\b", verdicts):
            return True
        if re.search(r"(?:^|;) ?dmarc ?=", verdicts):
            return False
    return False


def _bounce(head: Message, sender: str, subject: str, parts: list[Message]) -> Bounce | None:
    """A report as in RFC 3464, or a server's own words above a copy. A delay is no bounce."""
    if not (
        "delivery-status" in _header(head, "content-type").lower()
        or "x-failed-recipients" in head
        or sender.startswith(_ROBOTS)
    ):
        return None
    texts = [text_of(part) for part in parts if part.get_content_maintype() in ("text", "message")]
    report = "\n".join([_header(head, "references"), _header(head, "in-reply-to"), *texts])
    actions = {action.lower() for action in _ACTION.findall(report)}
    if "failed" not in actions and (actions or _DELAY_SUBJECT.match(subject)):
        return None
    status = _STATUS.search(report, max(report.find("\nStatus:"), 0))
    ticket, serial = tickets.last_in(report) or (None, None)
    return Bounce(ticket, serial, status[0] if status else "")
