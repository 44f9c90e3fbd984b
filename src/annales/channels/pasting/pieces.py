"""One mail or chat message of a run."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto

from annales.channels.envelopes import Body, Incoming
from annales.channels.pasting.stamps import Stamp
from annales.channels.replies.quotes import quoting


class Kind(Enum):
    BARE = auto()  # it has no heading
    MAIL = auto()
    CHAT = auto()  # nothing shows who else could read it
    PRIVATE_CHAT = auto()
    GROUP_CHAT = auto()


class Nesting(Enum):
    """What a mail program wrote above a mail's heading."""

    NONE = auto()
    FORWARDED = auto()
    ORIGINAL = auto()


@dataclass
class Piece:
    kind: Kind
    name: str = ""
    address: str = ""
    stamp: Stamp | None = None
    lines: list[str] = field(default_factory=list)
    to: str = ""  # a mail's readers, as its heading lists them
    subject: str = ""
    nesting: Nesting = Nesting.NONE
    folded: bool = False  # only its beginning may have been copied
    dated: bool = False  # its heading has a date, which may be unreadable
    file: str = ""
    mail: Incoming | None = None  # if it came as a mail file
    when: datetime | None = None  # the stamp, once its order of day and month is settled

    @property
    def label(self) -> str:
        return f"{self.name} <{self.address}>".removesuffix(" <>").strip()

    @property
    def body(self) -> Body:
        if self.mail:
            return self.mail.body
        return quoting.split("\n".join(self.lines), wrapped=self.kind in (Kind.BARE, Kind.MAIL))


Heading = tuple[Piece, int]  # and how many lines it takes


@dataclass
class Item:
    """A piece, and what has been found out about it."""

    number: int  # its place in the run as pasted
    piece: Piece
    body: Body
    writer: str | None
    skip: str = ""  # why
    doubt: str = ""  # why it is not taken unless the umpire ticks it
    public: bool = False  # other players could read it, so it may be bluff
    marks: list[str] = field(default_factory=list)  # by which it will be known again
