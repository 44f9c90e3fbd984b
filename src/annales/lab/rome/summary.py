"""Statistics of many Annals games. Values are tallied, so that no game need be kept."""

from bisect import bisect_right
from collections import Counter, defaultdict
from statistics import fmean
from typing import NamedTuple

from annales.lab.estimates import Difference, Share, percentile, share
from annales.rome.bots.autoplay import Record
from annales.rome.model.calendar import years_between
from annales.rome.model.goal import Medal
from annales.rome.model.scenario import Scenario

Years = Counter[int]


class Extent(NamedTuple):
    year: int
    median: int
    real: int


class Summary:
    def __init__(self, scenario: Scenario, until: int) -> None:
        self.games = self.turns = self.civil_wars = self.held_all = 0
        self.falls = Years()
        self.years_held = Counter[str]()
        self.city_taken = defaultdict[str, Years](Years)  # by nation
        self.conquerors = defaultdict[str | None, Years](Years)
        self.longer = Difference()  # in years, than the games played beside these
        self.medals = Counter[Medal]()
        self._goal = scenario.goal
        self._opening, self._until = scenario.opening_year, until
        self._years = 0
        self._scores = Counter[int]()
        self._real = {year: held for year, held in scenario.real_extent if year <= until}
        self._held = {year: Counter[int]() for year in self._real}

    def add(self, record: Record, beside: Record | None = None) -> None:
        """`beside` is another run's game on the same seed."""
        self.games += 1
        self.turns += record.turns
        self.civil_wars += record.civil_wars
        self.held_all += record.held_all
        self.years_held.update(record.years_held)
        self._years += self._lasted(record)
        self._scores[record.score] += 1
        if record.won and (goal := self._goal):
            self.medals[goal.medal(goal.result(record.end_year, record.score))] += 1
        if record.fell:
            self.falls[record.end_year] += 1
            self.conquerors[record.conqueror][record.end_year] += 1
        if capture := record.city_taken:
            self.city_taken[capture.nation][capture.year] += 1
        for year, tally in self._held.items():
            tally[_regions_in(record, year)] += 1
        if beside:
            self.longer.add(self._lasted(record) - self._lasted(beside))

    def fall(self, percent: int) -> int | None:
        """The year by which that share of the Romes had fallen. None if too many still stand."""
        never = max(self.falls, default=0) + 1
        year = percentile(self.falls + Years({never: self.games - self.falls.total()}), percent)
        return None if year == never else year

    def outlives(self, year: int) -> Share:
        """Meant for a year up to `until`, since nothing is known of later ones."""
        fallen = sum(games for fall, games in self.falls.items() if fall <= year)
        return share(self.games - fallen, self.games)

    def won(self) -> Share:
        return share(self.medals.total(), self.games)

    def mean_years(self) -> float:
        return self._years / self.games

    def score(self, percent: int) -> int:
        return percentile(self._scores, percent)

    def regions(self, year: int, percent: int) -> int:
        return percentile(self._held[year], percent)

    def extents(self) -> list[Extent]:
        return [Extent(year, self.regions(year, 50), real) for year, real in self._real.items()]

    def mean_error(self) -> float:
        """How many regions the median game lies from the real Rome, over its dates."""
        return fmean(abs(extent.median - extent.real) for extent in self.extents())

    def _lasted(self, record: Record) -> int:
        """A Rome that stands counts as lasting until play stopped."""
        return years_between(self._opening, min(record.end_year, self._until))


def _regions_in(record: Record, year: int) -> int:
    """What Rome held at the start of the turn that includes the year."""
    if record.fell and year >= record.end_year:
        return 0
    begun = bisect_right(record.history, year, key=lambda start: start.year)
    return record.history[begun - 1].regions if begun else 0
