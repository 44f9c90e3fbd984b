"""Letters and replies as plain data, whichever adapter carries them."""

from collections.abc import Callable
from datetime import datetime

from msgspec import Struct

TAG = "[Annales] "  # opens every subject


class Ticket(Struct, frozen=True):
    """Rides in a letter's headers, never in its subject or body, and comes back in a reply."""

    campaign: str
    code: str  # good for one seat and one turn
    thread: int | None = None  # a reply answers this message, and holds no orders


class Body(Struct, frozen=True):
    lines: list[str]  # what the sender surely wrote: no quotation or signature, and unwrapped
    quoted: list[str] = []  # all the rest, in which he may have typed as well
    wrapped: bool = False  # his mail program may have broken long lines
    text: str = ""  # all of it in its order, in which to look for our letters


class Words(Struct, frozen=True):
    """A body, once our own letter has been taken out of it."""

    lines: list[str]
    unread: list[str] = []  # perhaps his, and perhaps quoted: never obeyed, but he is told


class Bounce(Struct, frozen=True):
    """A mail server's report that it could not deliver a mail."""

    ticket: Ticket | None  # None if that was no letter of ours
    serial: int | None  # of that letter
    status: str  # such as 5.1.1, if the server gave one


class Incoming(Struct, frozen=True, kw_only=True):
    id: str  # the same however often the mail is delivered
    sender: str  # the bare address, in lower case
    subject: str
    received: datetime  # by the mail server, not by the sender's clock or ours
    ticket: Ticket | None
    body: Body
    automatic: bool = False  # a bounce, an out-of-office reply or our own mail
    forged: bool = False  # the receiving server says that it failed DMARC
    bounce: Bounce | None = None

    @property
    def thread(self) -> int | None:
        return self.ticket.thread if self.ticket else None


class Letter(Struct, frozen=True, kw_only=True):
    to: str  # an address; empty if the umpire delivers it by hand
    campaign_name: str
    subject: str
    text: str
    html: str
    masthead: tuple[str, ...] = ()  # the lines that the HTML has above the text
    ticket: Ticket
    pictures: dict[str, Callable[[], bytes]] = {}  # each paints the PNG that the HTML names
    calendar: bytes | None = None  # an iCalendar file
