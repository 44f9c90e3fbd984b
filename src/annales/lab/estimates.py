"""Shares, percentiles and differences with 95% intervals, computed from running tallies."""

from collections import Counter
from itertools import accumulate
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)
FEWEST_PAIRS = 5  # below this, no interval is offered for a difference


class Share(NamedTuple):
    value: float
    low: float
    high: float


def share(successes: float, trials: int) -> Share:
    """Wilson's interval, which also holds at 0% and 100%."""
    centre = (successes + Z**2 / 2) / (trials + Z**2)
    margin = Z * sqrt(max(0, successes * (1 - successes / trials)) + Z**2 / 4) / (trials + Z**2)
    return Share(successes / trials, max(0.0, centre - margin), min(1.0, centre + margin))


def percentile(tally: Counter[int], percent: int) -> int:
    """By nearest rank: always a value that some game had."""
    values, total = sorted(tally), tally.total()
    reached = zip(values, accumulate(tally[value] for value in values), strict=True)
    return next(value for value, games in reached if games * 100 >= percent * total)


class Difference:
    """The mean gap between two runs, seed by seed."""

    def __init__(self) -> None:
        self._pairs = 0
        self._sum = self._squares = 0.0

    def add(self, gap: float) -> None:
        self._pairs += 1
        self._sum += gap
        self._squares += gap * gap

    @property
    def mean(self) -> float:
        return self._sum / self._pairs

    def interval(self) -> tuple[float, float] | None:
        if self._pairs < FEWEST_PAIRS:
            return None
        variance = max(0.0, self._squares - self._sum * self.mean) / (self._pairs - 1)
        margin = _students_t(self._pairs - 1) * sqrt(variance / self._pairs)
        return self.mean - margin, self.mean + margin


def _students_t(freedom: int) -> float:
    """Its series about the normal quantile: within 0.3% from four degrees of freedom up."""
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))
