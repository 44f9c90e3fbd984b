"""Deadlines fall at a fixed hour of the campaign's own time zone (M6 to M10, M16)."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec import Meta, Struct

from annales.engine.errors import IllegalError

DECEMBER = 12
DAY = timedelta(days=1)
# A turn is resolved a little after its deadline. That should not cost the next one a whole day.
PROMPTNESS = timedelta(hours=1)

Days = Annotated[int, Meta(ge=1, le=90)]
Zone = Annotated[str, Meta(max_length=64)]


class Calendar(Struct, frozen=True, forbid_unknown_fields=True):
    zone: Zone = "UTC"
    hour: Annotated[int, Meta(ge=0, le=23)] = 20
    order_days: Days = 7
    battle_days: Days = 14
    december_break: bool = True
    end: date | None = None  # the turn in progress on this day is the last (MQ79)

    def deadline(self, start: datetime, days: int) -> datetime:
        """The first deadline hour with that many days of play before it."""
        zone = time_zone(self.zone)
        local = (start - PROMPTNESS).astimezone(zone)
        day = local.date() + DAY * (local.time() > time(self.hour))
        for _ in range(days):
            day += DAY
            while self.december_break and day.month == DECEMBER:
                day += DAY
        return datetime.combine(day, time(self.hour), zone).astimezone(UTC)

    def days_left(self, start: datetime, deadline: datetime) -> int:
        """Whole days of play, which those of the break are not."""
        days = 0
        while self.deadline(start, days + 1) <= deadline:
            days += 1
        return days

    def halfway(self, start: datetime, deadline: datetime) -> datetime:
        """When demands close (MQ21). Like any deadline, it keeps out of the break."""
        if self.order_days == 1:
            return start + (deadline - start) / 2
        return self.deadline(start, self.order_days // 2)

    def has_ended(self, when: datetime) -> bool:
        return self.end is not None and when.astimezone(time_zone(self.zone)).date() >= self.end


class LikelyTurn(Struct, frozen=True):
    number: int
    orders_due: datetime
    battles_due: datetime | None


def likely_turns(calendar: Calendar, start: datetime, most: int) -> list[LikelyTurn]:
    """If every other turn brings a battle, and nobody is early or late."""
    turns: list[LikelyTurn] = []
    while len(turns) < most and not (turns and calendar.has_ended(start)):
        orders = calendar.deadline(start, calendar.order_days)
        battles = calendar.deadline(orders, calendar.battle_days) if len(turns) % 2 else None
        turns.append(LikelyTurn(len(turns) + 1, orders, battles))
        start = battles or orders
    return turns


def time_zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise IllegalError(
            f"“{name}” is not a time zone. Write one like Europe/London or America/New_York."
        ) from None


def spoken(when: datetime, zone: str, readers_zone: str | None = None) -> str:
    """Such as "Friday 8 October, 20:00 BST (15:00 EDT for you)"."""
    there = when.astimezone(time_zone(zone))
    here = when.astimezone(time_zone(readers_zone or zone))
    said = f"{there:%A} {there.day} {there:%B, %H:%M %Z}"
    if here.utcoffset() == there.utcoffset():
        return said
    day = f"{here:%A} " if here.date() != there.date() else ""
    return f"{said} ({day}{here:%H:%M %Z} for you)"
