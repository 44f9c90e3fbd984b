"""How our mail is known again: the ticket in its headers, and the tag in its subject."""

import re

from annales.channels.envelopes import TAG, Ticket

_THREAD = "thread.annales.invalid"  # the domain of ids that stand in References
_ID = re.compile(r"<annales\.([\w-]{1,64})\.([\w-]{0,64})\.(\d{1,9})\.(\d{1,18})@", re.ASCII)
_TAGGED = re.compile(rf"\s*(?:\w{{1,8}}(?:\[\d+\])? ?[:：]\s*)*{re.escape(TAG)}")


def message_id(ticket: Ticket, serial: int, domain: str) -> str:
    return f"<annales.{ticket.campaign}.{ticket.code}.{ticket.thread or 0}.{serial}@{domain}>"


def references(ticket: Ticket, serial: int) -> list[str]:
    """Some providers replace a Message-ID, but a reply repeats the References as well.

    The first id is shared by a seat's letters of one turn, which puts a receipt in their thread.
    """
    return [message_id(ticket, 0, _THREAD), message_id(ticket, serial, _THREAD)]


def last_in(header: str) -> tuple[Ticket, int | None] | None:
    """The ticket and the number of the last of our letters that it names."""
    found = _ID.findall(_unfolded(header))
    if not found:
        return None
    campaign, code, thread, serial = found[-1]
    return Ticket(campaign, code, int(thread) or None), int(serial) or None


def parent_in(header: str) -> tuple[Ticket, int | None] | None:
    """The same, if these References end with that letter, under our id or a provider's."""
    *_, before, last = "", "", *re.findall(r"<[^<>]*>", _unfolded(header))
    return last_in(last) or (last_in(before) if before.endswith(f"@{_THREAD}>") else None)


def _unfolded(header: str) -> str:
    return "".join(header.split())


def is_tagged(subject: str) -> bool:
    return bool(_TAGGED.match(subject))
