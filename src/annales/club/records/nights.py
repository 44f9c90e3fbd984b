"""What is arranged for a battle's game, and what becomes of one that is not played in time."""

from collections.abc import Iterator
from datetime import date, time
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from annales.club import dates
from annales.mithridates.model.position import Position

LONGEST_NAME = 80
LONGEST_TROOPS = 300

StandIn = Annotated[str, Meta(max_length=LONGEST_NAME)]
Troops = Annotated[str, Meta(max_length=LONGEST_TROOPS)]


class Overdue(StrEnum):
    WAIT = "wait"
    DICE = "dice"
    CARRY = "carry"  # MQ80


class Night(Struct, omit_defaults=True):
    """All of it is public."""

    day: date | None = None  # in the campaign's time zone
    hour: time | None = None
    revision: int = 0  # of the date, so that a calendar takes the latest
    stand_ins: dict[str, StandIn] = {}  # by the seat whose army he plays
    troops: dict[str, Troops] = {}  # by lender, in his own words
    commanding: list[str] = []  # the lenders who come to play their troops

    @property
    def when(self) -> str:
        return dates.said(self.day, self.hour) if self.day else ""

    def at_the_table(self, position: Position) -> Iterator[str]:
        """Sentences for the briefing and the report."""
        for key, person in self.stand_ins.items():
            yield f"{person} stands in for {position.players[key].name}."
        for key, troops in self.troops.items():
            yield f"The contingent of {position.players[key].name} is “{troops}”."
        for key in self.commanding:
            yield f"The contingent of {position.players[key].name} is led by its own player."
