"""The 21 men of the Senate and the army (A46 to A61)."""

from enum import IntEnum, StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from annales.rome.model.names import GENS

LETTERS = "ABCDEFGHIJKLMNOPQRSTU"
BEST = 5
Digit = Annotated[int, Meta(ge=0, le=BEST)]
Name = Annotated[str, Meta(min_length=1, max_length=60)]
Surname = Annotated[str, Meta(max_length=60)]


class Rank(IntEnum):
    SENATOR = 0
    TRIBUNE = 1
    LEGATE = 2
    COMMANDER = 3


# For loops: before Python 3.12, an enum is slow to look in.
SENATOR, COMMANDER = Rank.SENATOR, Rank.COMMANDER


class Regime(StrEnum):
    REPUBLIC = "republic"
    DICTATOR = "dictator"
    EMPEROR = "emperor"


class Officer(Struct, frozen=True, gc=False):
    serial: Annotated[int, Meta(ge=0, le=10**9)]  # letters pass to new men; this follows a career
    letter: str
    forename: Name
    family: Name
    ability: Digit
    loyalty: Digit
    age: Annotated[int, Meta(ge=0, le=200)]
    region: str
    rank: Rank = Rank.SENATOR
    branch: Surname = ""  # tells him from a forebear of the same forename
    honour: Surname = ""  # earned in the field

    @property
    def name(self) -> str:
        return " ".join(filter(None, (self.forename, self.family, self.branch, self.honour)))

    @property
    def gens(self) -> str:
        """A family that a scenario names has none."""
        return GENS.get(self.family, "")

    @property
    def full_name(self) -> str:
        names = (self.forename, self.gens, self.family, self.branch, self.honour)
        return " ".join(filter(None, names))
