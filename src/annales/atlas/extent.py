"""A line chart of the regions held, year by year."""

from collections.abc import Sequence
from html import escape
from itertools import count, cycle
from typing import NamedTuple

from annales.atlas.svg import shorten, styles
from annales.rome.calendar import date

Series = Sequence[tuple[int, int]]  # year, regions

# Heights are pixels and widths are percentages, so the lettering keeps its size at any width.
PLOT_HEIGHT, KEY_ROW, AXIS_HEIGHT = 220, 22, 30
LEFT, RIGHT = 8, 96
MOST_DATES, MOST_LEVELS = 6, 6
STROKES = (
    'stroke="#b01f24" stroke-width="3"',
    'stroke="#3d342a" stroke-width="2" stroke-dasharray="8 5"',
    'stroke="#1f57a8" stroke-width="2.5" stroke-dasharray="2 4"',
    'stroke="#3f7a2a" stroke-width="2" stroke-dasharray="12 4 2 4"',
)


class Plot(NamedTuple):
    first: int
    last: int
    most: int
    top: int

    def x(self, year: int) -> float:
        return LEFT + (RIGHT - LEFT) * (year - self.first) / (self.last - self.first)

    def y(self, regions: int) -> float:
        return self.top + PLOT_HEIGHT * (1 - regions / self.most)


def extent_chart(series: dict[str, Series]) -> str:
    """The first series is drawn boldest, and on top."""
    lines = [
        (name, sorted(points), stroke)
        for (name, points), stroke in zip(series.items(), cycle(STROKES))
        if points
    ]
    if not lines:
        return ""
    plot = _plot([point for _, points, _ in lines for point in points], KEY_ROW * len(lines) + 16)
    height = plot.top + PLOT_HEIGHT + AXIS_HEIGHT
    summary = " ".join(_summary(name, points) for name, points, _ in lines)
    key = "".join(_key(row, name, stroke) for row, (name, _, stroke) in enumerate(lines))
    paths = "".join(_line(plot, points, stroke) for _, points, stroke in reversed(lines))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="extent" width="100%" height="{height}" '
        f'role="img" aria-label="Regions held, by year. {escape(summary)}">'
        f"{styles('extent')}{key}{_levels(plot)}{_dates(plot)}"
        f'<svg viewBox="0 0 100 {height}" preserveAspectRatio="none">{paths}</svg></svg>'
    )


def _plot(points: Series, top: int) -> Plot:
    years, held = zip(*points, strict=True)
    most = max(1, *held)
    step = _step(most, MOST_LEVELS)
    return Plot(min(years), max(*years, min(years) + 1), most + -most % step, top)


def _step(span: int, most: int) -> int:
    """The least round number that divides `span` into at most `most` parts."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * most))


def _summary(name: str, points: Series) -> str:
    peak_year, peak = max(points, key=lambda point: point[1])
    last_year, last = points[-1]
    return f"{name}: at most {peak}, in {date(peak_year)}; {last} in {date(last_year)}."


def _key(row: int, name: str, stroke: str) -> str:
    return (
        f'<svg x="{LEFT}%" y="{row * KEY_ROW}"><path d="M0 11h38" {stroke}/>'
        f'<text x="46" y="16">{escape(shorten(name, 36))}</text></svg>'
    )


def _levels(plot: Plot) -> str:
    return "".join(
        f'<line x1="{LEFT}%" x2="{RIGHT}%" y1="{plot.y(level):.0f}" y2="{plot.y(level):.0f}"/>'
        f'<text x="{LEFT}%" dx="-6" y="{plot.y(level) + 5:.0f}" text-anchor="end">{level}</text>'
        for level in range(0, plot.most + 1, _step(plot.most, MOST_LEVELS))
    )


def _dates(plot: Plot) -> str:
    step = _step(plot.last - plot.first, MOST_DATES)
    years = {year or 1 for year in range(plot.first + -plot.first % step, plot.last + 1, step)}
    floor = plot.top + PLOT_HEIGHT
    return "".join(
        f'<line x1="{x:.1f}%" x2="{x:.1f}%" y1="{plot.top}" y2="{floor + 5}"/>'
        # The last date is held back from the edge, which would cut it off on a phone.
        f'<text x="{min(x, 92):.1f}%" y="{floor + 22}" text-anchor="middle">{date(year)}</text>'
        for year, x in ((year, plot.x(year)) for year in sorted(years))
    )


def _line(plot: Plot, points: Series, stroke: str) -> str:
    path = " ".join(f"{plot.x(year):.2f} {plot.y(held):.1f}" for year, held in points)
    if len(points) == 1:
        return f'<path class="series" d="M{path}h.01" stroke-linecap="round" {stroke}/>'
    return f'<path class="series" d="M{path}" {stroke}/>'
