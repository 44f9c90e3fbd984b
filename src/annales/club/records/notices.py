"""What somebody must be told. A notice waits in the outbox, and becomes a letter as it leaves."""

from datetime import datetime
from enum import StrEnum

from msgspec import Struct

UMPIRE = "umpire"
PUBLIC = "public"  # a spectator, or the club's chat


class Topic(StrEnum):
    INVITATION = "invitation"
    ORDERS = "orders"  # a new map: the last turn's report, and orders are open
    BATTLES = "battles"  # the moves are made, and battles await their results
    OVER = "over"
    REMINDER = "reminder"
    STATUS = "status"
    HELP = "help"
    PIECE = "piece"  # of the gazette, for the chat; `thread` is its number
    # For the rest, `lines` say it all.
    RECEIPT = "receipt"
    PROPOSAL = "proposal"  # how a reply was read, for its writer to confirm
    REFUSAL = "refusal"
    DEMAND = "demand"
    CLAIM = "claim"  # the opponent has reported a battle, and waits for a confirmation
    NIGHT = "night"  # something is arranged for the reader's game
    MESSAGE = "message"
    ANNOUNCEMENT = "announcement"
    ATTENTION = "attention"  # the umpire is needed


class Notice(Struct, frozen=True, omit_defaults=True):
    to: str  # a seat's key, UMPIRE or PUBLIC
    topic: Topic
    turn: int
    round: int  # of the campaign, when the notice was written
    tenure: int = 0  # of the seat: a newcomer never gets his forerunner's mail
    lines: tuple[str, ...] = ()  # paragraphs of plain text
    thread: int | None = None  # the message that a reply would answer
    sender: str | None = None  # of that message
    urgent: bool = False  # its reader must have two days to answer before the deadline
    asks: bool = False  # it wants something of him, so by hand it needs a letter of his own


class Bulletin(Struct, frozen=True):
    """The words of a bulletin, which every player may quote."""

    masthead: tuple[str, ...]
    text: str


class Copy(Notice, frozen=True):
    """A notice, with the words in which it went out, if it has."""

    masthead: tuple[str, ...] = ()
    text: str = ""
    earlier: tuple[str, ...] = ()  # it is worded afresh at each try, and any may have left
    bulletins: tuple[Bulletin, ...] = ()  # that stood in for it


class Note(Struct, frozen=True, tag=True):
    """A line of the log that everyone sees."""

    at: datetime
    turn: int
    text: str


class Message(Struct, frozen=True, tag=True):
    number: int
    at: datetime
    sender: str
    parties: dict[str, int]  # each seat that may read it, the sender's too, with its tenure
    text: str
