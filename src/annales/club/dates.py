"""The day and hour of a game, read from a player's own words. In doubt he is asked."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, time, timedelta

from annales.engine.english import listed
from annales.engine.errors import UnreadableError

FURTHEST = timedelta(days=120)
_EXAMPLE = "Write it like “we play Thursday 14 January at 7.30pm”."

_WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_HOURS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"]
WEEKDAY = (
    r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)\b"
)
_A_TIME = (
    rf"(?:the )?(?:\d|end of|next )|{WEEKDAY}|(?:apr|may|jun)\w* \d|\w+ (?:day|week|fortnight)"
)
_A_MARCH = rf" (?:to|towards?|on|for) (?!{_A_TIME})"  # “march to Ancyra”, not “March to the 20th”
MONTH = (
    rf"(jan(?:uary)?|feb(?:ruary)?|mar(?:ch(?!{_A_MARCH}))?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_TH = r"(?:st|nd|rd|th)"
_YEAR = r"(?:,? (20\d\d)\b)?"
_ISO = r"\b(\d{4})-(\d\d)-(\d\d)\b"
_DAY_MONTH = rf"(?<![\d.:])(\d\d?){_TH}? ?(?:of )?{MONTH}{_YEAR}"
_MONTH_DAY = rf"\b{MONTH}\.? (?:the )?(\d\d?){_TH}?\b(?![.:]\d| ?[ap]m){_YEAR}"
_FIGURES = r"\b(\d\d?)/(\d\d?)(?:/(?:20)?(\d\d))?\b"
_ORDINAL = rf"\b(\d\d?){_TH}\b"
_AFTER_WEEKDAY = rf"{WEEKDAY} (\d\d?)(?= at)"
_NEAR = r"\b(?:today|tonight|tomorrow)\b"
_CLOCK = re.compile(
    r"(?:\b(at|from|about|around) |(@) ?)?(half (?:past )?)?\b(\d\d?)(?:([.:h]?)([0-5]\d))?"
    r" ?(?:([ap])\.?m\b|(o.?clock|ish)\b|\b)"
)
A_DAY = re.compile(
    "|".join([WEEKDAY, _ISO, _DAY_MONTH, _MONTH_DAY, _FIGURES, _ORDINAL, _NEAR]), re.I
)


def said(day: date, hour: time | None = None) -> str:
    return f"{day:%A} {day.day} {day:%B}" + (f", {hour:%H:%M}" if hour is not None else "")


def read(words: str, today: date) -> tuple[date, time | None]:
    text = " ".join(words.lower().split())
    days, rest = _numbered(text, today)
    day = _one_day(days, text, today)
    if not today <= day <= today + FURTHEST:
        raise UnreadableError(
            f"{said(day)} {day.year} is not in the next {FURTHEST.days} days. {_EXAMPLE}"
        )
    return day, _hour(rest, day)


def _numbered(text: str, today: date) -> tuple[list[date] | None, str]:
    """The days that its figures could mean, or None if it has none; and the text without them."""
    found: list[list[date]] = []
    for pattern in (_ISO, _DAY_MONTH, _MONTH_DAY, _FIGURES, _ORDINAL, _AFTER_WEEKDAY):
        found += [_meanings(pattern, match, today) for match in re.finditer(pattern, text)]
        text = re.sub(pattern, " ", text)
    if len(found) > 1:
        raise UnreadableError(f"That names more than one day. Which is it? {_EXAMPLE}")
    return (found[0] if found else None), text


def _meanings(pattern: str, match: re.Match[str], today: date) -> list[date]:
    if len(parts := match.groups()) == 1:
        ahead = (today + timedelta(days) for days in range(62))
        return [day for day in ahead if day.day == int(parts[0])][:1]
    one, two, year = parts
    if pattern == _ISO:
        return list(_dated(int(year), int(two), one, today))
    if pattern == _FIGURES:  # the day or the month may come first
        orders = {(int(one), int(two)), (int(two), int(one))}
        days = sorted(d for pair in orders for d in _dated(*pair, year and f"20{year}", today))
        return [day for day in days if today <= day <= today + FURTHEST] or days[:1]
    day, month = (one, two) if pattern == _DAY_MONTH else (two, one)
    return list(_dated(int(day), _MONTHS.index(month[:3]) + 1, year, today))


def _dated(day: int, month: int, year: str | None, today: date) -> Iterator[date]:
    with suppress(ValueError):
        passed = (month, day) < (today.month, today.day)
        yield date(int(year) if year else today.year + passed, month, day)


def _one_day(days: list[date] | None, text: str, today: date) -> date:
    weekdays = {_WEEKDAYS.index(name[:3]) for name in re.findall(WEEKDAY, text)}
    if len(weekdays) > 1:
        raise UnreadableError(f"That names more than one day. Which is it? {_EXAMPLE}")
    if days is None:
        days = _unnumbered(text, weekdays, today)
    if not days:
        raise UnreadableError(f"No day of the calendar can be read in that. {_EXAMPLE}")
    fitting = [day for day in days if not weekdays or day.weekday() in weekdays]
    if not fitting:
        fitting = sorted(
            [days[0], days[0] + timedelta((min(weekdays) - days[0].weekday() + 3) % 7 - 3)]
        )
    if len(fitting) > 1:
        raise UnreadableError(f"Do you mean {listed(map(said, fitting), 'or')}? {_EXAMPLE}")
    return fitting[0]


def _unnumbered(text: str, weekdays: set[int], today: date) -> list[date]:
    """People differ over “next Thursday” and “Thursday week”, so those give two days."""
    if re.search(r"\b(?:weeks|fortnight|month|after|before)\b", text):
        return []
    vague = re.search(r"\b(?:next|week|following)\b", text)
    if near := re.search(_NEAR, text):
        return [] if vague else [today + timedelta(near[0] == "tomorrow")]
    coming = [today + timedelta((weekday - today.weekday()) % 7) for weekday in weekdays]
    return coming + [day + timedelta(7) for day in coming if vague or day == today]


def _hour(text: str, day: date) -> time | None:
    for number, word in enumerate(_HOURS, 1):
        text = re.sub(rf"\b(at|half|past) {word}\b", rf"\1 {number}", text)
    text = re.sub(r"\b(?:noon|midday)\b", "12:00", text.replace(" thirty", ".30"))
    text = re.sub(
        r"\b(\d\d?(?:[.:]\d\d)?) ?(?:[-–]|to|till|until) ?\d[\d.:]* ?(?:[ap]m)?", r"at \1 ", text
    )
    clocks = [m for m in _CLOCK.finditer(text) if any(m.group(1, 2, 3, 5, 7, 8))]
    if not clocks:
        return None
    _, _, half, figure, _, minutes, noon, _ = clocks[0].groups()
    hour, minute = int(figure), 30 if half else int(minutes or 0)
    if hour > 23:
        raise UnreadableError(f"“{clocks[0][0].strip()}” is not a time of day. {_EXAMPLE}")
    if hour >= 12 or figure.startswith("0"):
        return time(hour + 12 * (noon == "p" and hour < 12), minute)
    return time(hour + 12 * _is_afternoon(hour, noon, text, day), minute)


def _is_afternoon(hour: int, noon: str | None, text: str, day: date) -> bool:
    """Nobody starts a game before nine in the morning, or after ten at night."""
    if noon or "morning" in text:
        return noon == "p"
    if hour < 9 or re.search("evening|night", text):
        return True
    if hour == 9 and day.weekday() < _WEEKDAYS.index("sat"):
        raise UnreadableError(f"Is that nine in the morning, or in the evening? {_EXAMPLE}")
    return False
