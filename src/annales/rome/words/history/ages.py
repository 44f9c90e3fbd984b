"""A history divided where Rome's fortunes turned, and what each age holds."""

from collections import Counter
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise

from annales.rome.model.calendar import years_between
from annales.rome.model.officer import Officer
from annales.rome.words.history.past import Change, E, House, Past

MOST_AGES = 7
USUAL_AGE, SHORTEST_AGE = 130, 35  # years
YEARS_PER_REGION = 40  # a cut this much farther from the others is worth a region more of bend
TREND = 3  # regions, to make an age one of growth or decline


class Trend(Enum):
    RISE = auto()
    RECOVERY = auto()
    LEVEL = auto()
    DECLINE = auto()


class Age:
    """The years after `first`, up to and with `last`. The opening age has its first year too."""

    def __init__(self, past: Past, first: int, last: int) -> None:
        self.past, self.first, self.last = past, first, last
        self.opens, self.closes = first == past.first, last == past.last
        self.length = years_between(first, last)
        self.before = past.opening if self.opens else past.held(first)
        self.after = past.held(last)
        self.changes = [change for change in past.changes if self.has(change.year)]
        self.gains = [change for change in self.changes if change.won]
        self.losses = [change for change in self.changes if not change.won]
        self.campaigns = [each for each in past.campaigns if self.has(each.year)]
        self._events = [event for event in past.events if self.has(event.year)]

    def has(self, year: int) -> bool:
        return (self.opens or self.first < year) and year <= self.last

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self._events if isinstance(event, kind)]

    @cached_property
    def trend(self) -> Trend:
        growth = len(self.after) - len(self.before)
        if growth <= -TREND or not self.after:
            return Trend.DECLINE
        if growth < TREND:
            return Trend.LEVEL
        was = max(count for year, count in self.past.extent if year <= self.first)
        return Trend.RECOVERY if was - len(self.before) >= max(TREND, was / 4) else Trend.RISE

    @property
    def rising(self) -> bool:
        return self.trend in (Trend.RISE, Trend.RECOVERY)

    @cached_property
    def takers(self) -> dict[str, list[Change]]:
        """Who took regions from Rome, the worst first, with each region's first loss."""
        return _by_foe(self.losses)

    @cached_property
    def victims(self) -> dict[str, list[Change]]:
        return _by_foe(self.gains)

    @cached_property
    def conqueror(self) -> tuple[Officer, list[Change]] | None:
        """The man who won most regions, if he won more than one."""
        won: dict[int, dict[str, Change]] = {}
        men = {}
        for gain in self.gains:
            if gain.general:
                men[gain.general.serial] = gain.general
                won.setdefault(gain.general.serial, {}).setdefault(gain.region, gain)
        best = max(won, key=lambda serial: len(won[serial]), default=None)
        if best is None or len(won[best]) < 2:
            return None
        return men[best], list(won[best].values())

    @cached_property
    def disputed(self) -> tuple[str, int] | None:
        """The region lost most often, if that was thrice or more."""
        most = Counter(loss.region for loss in self.losses).most_common(1)
        return most[0] if most and most[0][1] >= 3 else None

    @cached_property
    def house(self) -> House | None:
        """The dynasty that reigned through more than half of it."""
        for house in self.past.houses:
            shared = years_between(max(self.first, house.first), min(self.last, house.last))
            if len(house.reigns) > 1 and 2 * shared > self.length:
                return house
        return None


def ages(past: Past) -> list[Age]:
    """Cut at the zenith, and then where the count of regions strays most from a straight line."""
    points, cuts = past.extent, [0, len(past.extent) - 1]
    zenith = points.index(past.zenith)
    if any(place == zenith for _, place in _turns(points, *cuts)):
        cuts.insert(1, zenith)
    for _ in range(min(MOST_AGES, 1 + past.length // USUAL_AGE) + 1 - len(cuts)):
        turns = [turn for start, end in pairwise(cuts) for turn in _turns(points, start, end)]
        if turns:
            cuts = sorted([*cuts, max(turns)[1]])
    return [Age(past, points[start][0], points[end][0]) for start, end in pairwise(cuts)]


def _turns(points: list[tuple[int, int]], start: int, end: int) -> list[tuple[float, int]]:
    (first, low), (last, high) = points[start], points[end]
    turns = []
    for place in range(start + 1, end):
        year, count = points[place]
        if (shorter := min(year - first, last - year)) >= SHORTEST_AGE:
            bend = abs(count - low - (high - low) * (year - first) / (last - first))
            turns.append((bend + shorter / YEARS_PER_REGION, place))
    return turns


def _by_foe(changes: list[Change]) -> dict[str, list[Change]]:
    foes: dict[str, dict[str, Change]] = {}
    for change in changes:
        if change.foe:
            foes.setdefault(change.foe, {}).setdefault(change.region, change)
    return {foe: list(foes[foe].values()) for foe in sorted(foes, key=lambda foe: -len(foes[foe]))}
