"""Mail as the club sees it, with no trace of how it travels."""

from datetime import datetime

from msgspec import Struct


class Ticket(Struct, frozen=True):
    """Rides in a letter's Message-ID, never in its subject or body, and comes back in a reply."""

    campaign: str
    code: str  # good for one seat and one turn
    thread: int | None = None  # a reply answers this message, and holds no orders


class Incoming(Struct, frozen=True, kw_only=True):
    id: str  # the same however often the mail is delivered
    sender: str  # the bare address, in lower case
    subject: str
    received: datetime  # by the mail server, not by the sender's clock or ours
    ticket: Ticket | None
    lines: list[str]  # what the sender wrote himself: no quotation or signature, and unwrapped
    automatic: bool = False  # a bounce, an out-of-office reply or our own mail
    forged: bool = False  # the receiving server says that it failed DMARC


class Letter(Struct, frozen=True, kw_only=True):
    to: str  # an address; empty if the umpire delivers it by hand
    campaign_name: str
    subject: str
    text: str
    html: str
    ticket: Ticket
    pictures: dict[str, bytes] = {}  # PNGs, by the name that the HTML gives after "cid:"
    calendar: bytes | None = None  # an iCalendar file
