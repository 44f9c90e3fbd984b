"""What makes a scenario a challenge: a goal that ends the game, and medals for meeting it."""

from enum import IntEnum, StrEnum

from msgspec import Struct


class Aim(StrEnum):
    """Each is judged when a turn ends. The fall of Rome loses them all."""

    TAKE = "take"  # won once all the regions are Roman and at peace, by the year at the latest
    HOLD = "hold"  # lost once any of the regions is not Roman, until the year
    LAST = "last"  # won if Rome stands in the year, and then holds the regions, if any are named


class Medal(IntEnum):
    BRONZE = 1  # for the goal itself
    SILVER = 2
    GOLD = 3

    def __str__(self) -> str:
        return self.name.lower()


class Goal(Struct, frozen=True):
    aim: Aim
    year: int
    regions: tuple[str, ...] = ()
    # A medal's mark is the latest year for TAKE, and the least score for the others.
    silver: int | None = None
    gold: int | None = None

    @property
    def marks(self) -> dict[Medal, int]:
        marks = {Medal.SILVER: self.silver, Medal.GOLD: self.gold}
        return {medal: mark for medal, mark in marks.items() if mark is not None}

    def result(self, year: int, score: int) -> int:
        """The figure of a won game that is set against the marks."""
        return year if self.aim is Aim.TAKE else score

    def merit(self, result: int) -> int:
        """The greater, the better."""
        return -result if self.aim is Aim.TAKE else result

    def medal(self, result: int) -> Medal:
        """For a game that was won."""
        met = (one for one, mark in self.marks.items() if self.merit(result) >= self.merit(mark))
        return max(met, default=Medal.BRONZE)
