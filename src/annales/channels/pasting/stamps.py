"""When a message was written, as mail and chat programs show it."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple

_LONGEST = 80  # characters
_SLACK = timedelta(hours=14)  # by which a stamp from another zone may lie in the future
_FAST_CLOCK = timedelta(minutes=10)

_MONTHS = (
    "january januar janvier enero gennaio januari janv",
    "february februar février febrero febbraio februari févr",
    "march märz mars marzo maart mrt",
    "april avril abril aprile",
    "may mai mayo maggio mei",
    "june juni juin junio giugno",
    "july juli juillet julio luglio juil",
    "august août agosto augustus",
    "september septembre septiembre settembre sept",
    "october oktober octobre octubre ottobre",
    "november novembre noviembre",
    "december dezember décembre diciembre dicembre",
)
_MONTH = {
    form: number
    for number, names in enumerate(_MONTHS, 1)
    for name in names.split()
    for form in (name, name[:3])
}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_WEEKDAY = {form: number for number, name in enumerate(_WEEKDAYS) for form in (name, name[:3])}
_DAYS_AGO = {"today": 0, "heute": 0, "hoy": 0, "yesterday": 1, "gestern": 1, "hier": 1, "ayer": 1}
_FILLERS = {"at", "um", "à", "de", "klo", "kl", "om", "uhr", "st", "nd", "rd", "th", "gmt", "bst"}

_AM_PM = r"(?: ?(?P<half>[ap])\.? ?m\b\.?)?"
_CLOCKS = (
    re.compile(rf"(?<![\d:])(?P<hour>\d\d?):(?P<minute>\d\d)(?::\d\d)?(?!\d){_AM_PM}"),
    re.compile(rf"(?<= )(?P<hour>\d\d?)[.h](?P<minute>\d\d)(?:\.\d\d)?{_AM_PM}$"),
)
_OFFSET = re.compile(r" (?:(?:gmt|utc) ?|(?=[+-]\d\d:?\d\d))([+-]\d\d?)(?::?(\d\d))?$")
_ASIDE = re.compile(r"\([^()]*\)")  # such as “(2 days ago)”


class Stamp(NamedTuple):
    clock: time
    day: int | None = None
    month: int | None = None
    year: int | None = None
    either_way: bool = False  # day and month are figures, and may be the other way round
    days_ago: int | None = None
    weekday: int | None = None
    zone: tzinfo | None = None


def read(text: str, strange_words: int = 1) -> Stamp | None:
    """None unless the text is a time, with or without a date, and little else."""
    if len(text) > _LONGEST:
        return None
    text, zone = _without_zone(_ASIDE.sub("", text).lower().strip())
    found = next(filter(None, (clock.search(text) for clock in _CLOCKS)), None)
    if not found or not (clock := _clock(found)):
        return None
    rest = f"{text[: found.start()]} {text[found.end() :]}"
    words, figures = re.findall(r"[^\W\d]+", rest), [int(n) for n in re.findall(r"\d+", rest)]
    known = (_MONTH, _WEEKDAY, _DAYS_AGO, _FILLERS)
    if sum(not any(word in names for names in known) for word in words) > strange_words:
        return None
    return _with_date(Stamp(clock, zone=zone), words, figures)


def _without_zone(text: str) -> tuple[str, tzinfo | None]:
    if not (found := _OFFSET.search(text)) or abs(hours := int(found[1])) > 14:
        return text, None
    minutes = int(found[2] or 0) * (-1 if found[1].startswith("-") else 1)
    return text[: found.start()], timezone(timedelta(hours=hours, minutes=minutes))


def _clock(found: re.Match[str]) -> time | None:
    hour, minute = int(found["hour"]), int(found["minute"])
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] == "p")
    return time(hour, minute) if hour < 24 and minute < 60 else None


def _with_date(stamp: Stamp, words: list[str], figures: list[int]) -> Stamp | None:
    months = [_MONTH[word] for word in words if word in _MONTH]  # a weekday may look like one
    if not figures:
        ago = next((_DAYS_AGO[word] for word in words if word in _DAYS_AGO), None)
        weekday = next((_WEEKDAY[word] for word in words if word in _WEEKDAY), None)
        return stamp._replace(days_ago=ago, weekday=weekday)
    if months and len(figures) <= 2:
        day, *year = figures[::-1] if figures[0] > 31 else figures
        return stamp._replace(day=day, month=months[-1], year=_year(year))
    if len(figures) == 3 and figures[0] > 31:
        return stamp._replace(year=_year(figures), month=figures[1], day=figures[2])
    if len(figures) in (2, 3):
        day, month, *year = figures
        return stamp._replace(day=day, month=month, year=_year(year), either_way=True)
    return None


def _year(figures: list[int]) -> int | None:
    return figures[0] + 2000 * (figures[0] < 100) if figures else None


def settle(stamps: Sequence[Stamp], now: datetime) -> list[datetime | None]:
    """Stamps of one program. Of the two orders of day and month, the one that fits `now` better."""

    def misfit(times: list[datetime | None]) -> tuple[int, timedelta]:
        past = [one for one in times if one and one <= now + _SLACK]
        return -len(past), min((abs(now - one) for one in past), default=timedelta.max)

    def read_as(swapped: bool) -> list[datetime | None]:
        return [_moment(stamp, now, swapped) for stamp in stamps]

    doubtful = [number for number, stamp in enumerate(stamps) if stamp.either_way]
    ways = read_as(False), read_as(True)
    best, other = sorted(ways, key=lambda times: misfit([times[number] for number in doubtful]))
    return [one or otherwise for one, otherwise in zip(best, other, strict=True)]


def _moment(stamp: Stamp, now: datetime, swapped: bool) -> datetime | None:
    """What a stamp leaves out is the latest that is not in the future."""

    def on(day: date) -> datetime:
        return datetime.combine(day, stamp.clock, stamp.zone or now.tzinfo)

    if stamp.day is None or stamp.month is None:
        ago = stamp.days_ago
        if ago is None and stamp.weekday is not None:
            ago = (now.weekday() - stamp.weekday) % 7
        moment = on(now.date() - timedelta(ago or 0))
        ahead = moment > now + _FAST_CLOCK and stamp.days_ago is None
        return moment - timedelta(ahead * (1 if stamp.weekday is None else 7))
    day, month = stamp.day, stamp.month
    if swapped and stamp.either_way:
        day, month = month, day
    for year in [stamp.year] if stamp.year else [now.year, now.year - 1]:
        try:
            moment = on(date(year, month, day))
        except (ValueError, OverflowError):
            continue
        if 1970 < year < 3000 and (stamp.year or moment <= now + _SLACK):
            return moment
    return None
