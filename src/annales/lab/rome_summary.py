"""Statistics of many Annals games. Values are tallied, so that no game need be kept."""

from bisect import bisect_right
from collections import Counter
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from annales.rome.bots.autoplay import Record
from annales.rome.scenario import Scenario


class Extent(NamedTuple):
    year: int
    median: int
    real: int


class Summary:
    def __init__(self, scenario: Scenario, until: int) -> None:
        self.games = 0
        self.falls = Counter[int]()
        self._scores = Counter[int]()
        self._real = {year: held for year, held in scenario.real_extent if year <= until}
        self._held = {year: Counter[int]() for year in self._real}

    def add(self, record: Record) -> None:
        self.games += 1
        self._scores[record.score] += 1
        if record.fell:
            self.falls[record.end_year] += 1
        for year, tally in self._held.items():
            tally[_regions_in(record, year)] += 1

    def fall(self, percent: int) -> int | None:
        """The year by which that share of the Romes had fallen. None if too many still stand."""
        enough = self.falls.total() * 100 >= percent * self.games
        return self._percentile(self.falls, percent) if enough else None

    def score(self, percent: int) -> int:
        return self._percentile(self._scores, percent)

    def extents(self) -> list[Extent]:
        return [
            Extent(year, self._percentile(self._held[year], 50), real)
            for year, real in self._real.items()
        ]

    def mean_error(self) -> float:
        """How many regions the median game lies from the real Rome, over its dates."""
        return fmean(abs(extent.median - extent.real) for extent in self.extents())

    def _percentile(self, tally: Counter[int], percent: int) -> int:
        """By nearest rank: always a value that some game had."""
        values = sorted(tally)
        reached = zip(values, accumulate(tally[value] for value in values), strict=True)
        return next(value for value, games in reached if games * 100 >= percent * self.games)


def _regions_in(record: Record, year: int) -> int:
    """What Rome held at the start of the turn that includes the year."""
    if record.fell and year >= record.end_year:
        return 0
    begun = bisect_right(record.history, year, key=lambda start: start.year)
    return record.history[begun - 1].regions if begun else 0
