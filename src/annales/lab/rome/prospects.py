"""Where a fallen Rome was lost: how long the steward would have kept it, from each of its turns.

A survey plays the same seeds from every turn. Among so many turns, some of its drops are chance,
so the steepest are measured again on fresh seeds. Only those that hold are turning points.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from math import hypot, sqrt
from statistics import fmean, stdev

from msgspec import Struct

from annales.lab.rome.futures import likely_seconds, play_futures
from annales.lab.runner.jobs import Task
from annales.rome.view import View

BOT = "steward"
SURVEY, RETRIAL = 16, 48  # games from a turn
SHARE = 4  # games in a task
SUSPECTS = 4
LONGEST_SLIDE = 3  # turns
NEARBY = 4  # turns on each side of a drop, which show whether it lasts
LEAST_DROP = 25  # years
CLEAR = 2.5  # standard errors: of four suspects, chance carries one so far in one game of thirty


class Prospect(Struct):
    turn: int
    year: int
    games: int
    fall: int  # the mean year of the fall
    margin: int  # two standard errors


class TurningPoint(Struct):
    first_turn: int
    last_turn: int
    first_year: int
    last_year: int  # when the last turn ended
    drop: int  # years, on the fresh seeds alone
    margin: int


class Findings(Struct):
    turns: list[Prospect]
    turning_points: list[TurningPoint]


class Prospects:
    def __init__(self, views: Sequence[View]) -> None:
        """`views` are of the start of each turn, and last of the fall."""
        self._views = views
        self._falls: list[dict[int, int]] = [{} for _ in views]  # by seed
        self._suspects: list[tuple[int, int]] = []  # the views before and after each drop
        self.games = SURVEY * len(views) + 2 * SUSPECTS * RETRIAL
        self.seconds = self.games * fmean(likely_seconds(view, BOT) for view in views)

    def rounds(self) -> Iterator[list[Task]]:
        # Coarse to fine: the ends, then every eighth turn, every fourth, and so on.
        last = len(self._views) - 1
        places = sorted(range(last + 1), key=lambda n: (n not in (0, last), -min(n & -n, 8)))
        yield self._tasks(places, range(SURVEY))
        self._suspects = self._steepest()
        ends = sorted({end for suspect in self._suspects for end in suspect})
        yield self._tasks(ends, range(SURVEY, SURVEY + RETRIAL))

    def add(self, result: tuple[int, dict[int, int]]) -> None:
        place, falls = result
        self._falls[place] |= falls

    def findings(self) -> Findings:
        turns = [
            Prospect(view.turn, view.year, len(falls), *_estimate(list(falls.values()), 2))
            for view, falls in zip(self._views[:-1], self._falls, strict=False)
            if falls
        ]
        found = (self._turning_point(*suspect) for suspect in sorted(self._suspects))
        return Findings(turns, [point for point in found if point])

    def _tasks(self, places: Sequence[int], seeds: range) -> list[Task]:
        return [
            Task(
                partial(_falls_from, place, self._views[place], range(first, first + SHARE)),
                SHARE,
                SHARE * likely_seconds(self._views[place], BOT),
            )
            for first in seeds[::SHARE]
            for place in places
        ]

    def _steepest(self) -> list[tuple[int, int]]:
        """Stretches that share no turn. Drops are weighed against their noise, or the wiggles of
        the uncertain early turns would crowd out the rest; and a true drop lasts.
        """
        means, errors = zip(
            *(_estimate([*falls.values()], 1) for falls in self._falls), strict=True
        )

        def slope(before: int, after: int) -> float:
            drop = means[before] - means[after]
            lasting = fmean(means[: before + 1][-NEARBY:]) - fmean(means[after:][:NEARBY])
            noise = hypot(errors[before], errors[after], LEAST_DROP)
            return float(drop + lasting) / noise / sqrt(after - before)

        slopes = {
            (before, after): slope(before, after)
            for after in range(len(means))
            for before in range(max(0, after - LONGEST_SLIDE), after)
            if means[before] - means[after] >= LEAST_DROP
        }
        chosen: list[tuple[int, int]] = []
        for before, after in sorted(slopes, key=slopes.__getitem__, reverse=True):
            if all(after <= first or last <= before for first, last in chosen):
                chosen.append((before, after))
        return chosen[:SUSPECTS]

    def _turning_point(self, before: int, after: int) -> TurningPoint | None:
        was, became = self._falls[before], self._falls[after]
        if min(len(was), len(became)) < SURVEY + RETRIAL:
            return None
        drops = [was[seed] - became[seed] for seed in was if seed >= SURVEY]
        drop, noise = _estimate(drops, CLEAR)
        if drop < max(noise, LEAST_DROP):
            return None
        first, last, end = self._views[before], self._views[after - 1], self._views[after]
        return TurningPoint(first.turn, last.turn, first.year, end.year, *_estimate(drops, 2))


def _falls_from(place: int, view: View, seeds: range) -> tuple[int, dict[int, int]]:
    records = play_futures(view, BOT, seeds)
    return place, {seed: record.end_year for seed, record in zip(seeds, records, strict=True)}


def _estimate(years: Sequence[int], errors: float) -> tuple[int, int]:
    """The mean, and a margin of the given number of standard errors."""
    return round(fmean(years)), round(errors * stdev(years) / sqrt(len(years)))
