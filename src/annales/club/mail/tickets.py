"""How our mail is known again: the ticket in its Message-ID, and the tag in its subject."""

import re

from annales.club.mail.envelopes import Ticket

TAG = "[Annales] "

_ID = re.compile(r"<annales\.([\w-]{1,64})\.([\w-]{0,64})\.(\d{1,9})\.(\d{1,18})@", re.ASCII)
_TAGGED = re.compile(rf"\s*(?:\w{{1,8}}(?:\[\d+\])? ?[:：]\s*)*{re.escape(TAG)}")


def message_id(ticket: Ticket, serial: int, domain: str) -> str:
    return f"<annales.{ticket.campaign}.{ticket.code}.{ticket.thread or 0}.{serial}@{domain}>"


def ticket_in(header: str) -> Ticket | None:
    found = _find(header)
    return Ticket(found[1], found[2], int(found[3]) or None) if found else None


def serial_in(header: str) -> int | None:
    found = _find(header)
    return int(found[4]) if found else None


def _find(header: str) -> re.Match[str] | None:
    return _ID.search("".join(header.split()))  # a long one may have been folded


def is_tagged(subject: str) -> bool:
    return bool(_TAGGED.match(subject))
