"""The lab's findings about one game, as charts."""

from collections.abc import Sequence

from annales.atlas.charts import Line, by_year
from annales.lab.rome.futures import Estimate, Spread
from annales.lab.rome.prospects import Findings
from annales.rome.challenge import has_fallen
from annales.rome.model.calendar import date
from annales.rome.view import View
from annales.solo.games import Solo


def survival(spread: Spread, solo: Solo) -> str:
    line = _banded("Futures in which Rome stands", spread.survival, stepped=True)
    return by_year(
        "The share of the futures in which Rome still stands, by year. The text gives the figures.",
        [line],
        "Still standing",
        y_as="percent",
        y_range=(0, 1),
        marks=[(solo.view.year, "Your fall")] * has_fallen(solo.view),
    )


def extent(spread: Spread, history: Sequence[View]) -> str:
    peak = max(spread.extent, key=lambda estimate: estimate.middle)
    return by_year(
        f"Regions held, by year. The middle future has at most {peak.middle:g}, "
        f"in {date(peak.year)}. Your game is drawn beside it.",
        [
            _banded("The middle future", spread.extent),
            Line("Your game", [(view.year, len(view.held())) for view in history]),
        ],
        "Regions held",
        y_range=(0, len(history[0].scenario.regions)),
    )


def prospects(findings: Findings, fall: int) -> str:
    turns = [
        Estimate(turn.year, turn.fall, turn.fall - turn.margin, turn.fall + turn.margin)
        for turn in findings.turns
    ]
    if not turns:
        return ""
    return by_year(
        "The year in which the steward's Rome would fall, by the turn at which he takes over. "
        "The table below has the figures.",
        [
            _banded("If the steward took over then", [*turns, Estimate(fall, fall, fall, fall)]),
            Line("Your fall", [(turns[0].year, fall), (fall, fall)]),
        ],
        "Expected year of the fall",
        y_as="year",
        marks=[(point.first_year, str(n)) for n, point in enumerate(findings.turning_points, 1)],
    )


def _banded(label: str, estimates: Sequence[Estimate], stepped: bool = False) -> Line:
    points = [(each.year, each.middle) for each in estimates]
    return Line(label, points, [(each.year, each.low, each.high) for each in estimates], stepped)
