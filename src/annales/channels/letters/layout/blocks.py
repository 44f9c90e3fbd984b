"""What a letter is made of, whether it is read as plain text or as HTML."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Heading:
    text: str
    minor: bool = False


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Call:
    """What the reader must do, set off from the rest."""

    text: str


@dataclass(frozen=True)
class Aside:
    text: str


@dataclass(frozen=True)
class Item:
    text: str
    label: str = ""
    own: bool = False  # it concerns the reader


@dataclass(frozen=True)
class Items:
    items: Sequence[Item]


@dataclass(frozen=True)
class Picture:
    name: str
    caption: str
    png: Callable[[], bytes] = field(compare=False)  # painted only if it is wanted


@dataclass(frozen=True)
class Link:
    text: str
    url: str


Block = Heading | Paragraph | Call | Aside | Items | Picture | Link
Blocks = Iterator[Block]


@dataclass(frozen=True)
class Draft:
    title: str  # says what is wanted, and serves as the subject
    blocks: Sequence[Block]
