"""One line of news."""

from enum import IntEnum
from typing import Literal

from msgspec import Struct

Tone = Literal["good", "bad", "plain"]  # from Rome's side


class Weight(IntEnum):
    TRIVIA = 0  # shuffles behind the frontier, postings, foreign marches
    NEWS = 1  # what the player wants to read after a decision
    HISTORY = 2  # what the chronicle may keep


class Line(Struct, frozen=True):
    year: int
    text: str
    weight: Weight
    tone: Tone = "plain"
    region: str | None = None
    details: tuple[str, ...] = ()  # what the line opens into, such as a conflict's battles
    succession: bool = False  # it tells that a ruler fell, or that one took power
