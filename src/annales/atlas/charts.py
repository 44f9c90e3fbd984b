"""Line charts by year, as SVG with no ids, styles or size, so that any number can share a page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from itertools import cycle, pairwise
from math import ceil, floor, log10
from typing import Literal, NamedTuple

from annales.atlas.svg import shorten
from annales.rome.model.calendar import date

INK, MUTED, RULE, CARD = "#2b1d17", "#675644", "#dccdaa", "#fffaf0"
STROKES = (  # colour, width, dashes
    ("#a3232a", 2.4, "none"),
    ("#3d342a", 1.7, "7 4"),
    ("#1c5fa8", 1.7, "1.7 2.7"),
    ("#3d6b2c", 1.7, "10 3.4 1.7 3.4"),
    ("#9a6a00", 1.7, "15 4"),
    ("#74408f", 1.7, "7 2.7 1.7 2.7 1.7 2.7"),
    ("#14757a", 1.7, "3.4 6"),
    ("#b8541c", 1.7, "19 3.4 5 3.4"),
)
FORMATS: dict[str, Callable[[float], str]] = {
    "number": lambda value: f"{value:,.10g}",
    "percent": lambda share: f"{share * 100:.3g}%",
    "year": lambda year: date(round(year) or 1),
}
STYLE = (
    "display:block;max-width:42rem;stroke-linejoin:round;font-size:15px;"
    "font-family:'EB Garamond',Georgia,serif;font-variant-numeric:lining-nums"
)
HALO = f'paint-order="stroke" stroke="{CARD}" stroke-width="3"'  # for text that lines may cross

# On a phone a unit is nearly a pixel, so the lettering stays legible.
WIDTH, PLOT_HEIGHT, ROW, RIGHT, BOTTOM, PAPER_MARGIN = 420, 220, 19, 34, 24, 11
LEFT = {"number": 42, "percent": 46, "year": 66}
LONGEST_LABEL = 52


class Line(NamedTuple):
    label: str
    points: Sequence[tuple[float, float]]
    band: Sequence[tuple[float, float, float]] = ()  # x, low, high
    stepped: bool = False  # each value holds until the next point


class _Axis(NamedTuple):
    """Values from `low` to `high` are drawn from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float
    ticks: list[float]

    def at(self, value: float) -> float:
        """A value off the scale is drawn at its edge."""
        share = min(1, max(0, (value - self.low) / (self.high - self.low)))
        return round(self.start + share * (self.end - self.start), 1)


def by_year(
    description: str,
    lines: Sequence[Line],
    y_label: str,
    *,
    y_as: Literal["number", "percent", "year"] = "number",
    y_range: tuple[float, float] | None = None,
    marks: Sequence[tuple[int, str]] = (),
    paper: bool = False,
) -> str:
    """The first line is drawn boldest, and on top. With no points there is no chart.

    `description` is what a screen reader says. Percentages are given as shares, from 0 to 1.
    `marks` are labelled vertical rules; those outside the years of the lines are left out.
    `paper` gives it a background, so that a chart saved alone can be read on a dark page.
    """
    drawn = [(line, stroke) for line, stroke in zip(lines, cycle(STROKES)) if line.points]
    if not drawn:
        return ""
    top = ROW * (len(drawn) + 2)  # under the key and `y_label`
    x, y = _axes([line for line, _ in drawn], y_as, y_range, top)
    opacity = 0.36 / (1 + max(1, sum(bool(line.band) for line in lines)))  # bands pile up
    bands, curves, key = [], [], []
    for row, (line, (colour, width, dashes)) in enumerate(drawn):
        pen = f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}"'
        if line.band:
            bands.append(f'<path d="{_band(line, x, y)}" fill="{colour}" opacity="{opacity:.2f}"/>')
        curves.append(f'<g class="series">{_curve(line, x, y, pen, colour)}</g>')
        key.append(f'<path d="M2 {ROW * row + 9}h39" {pen}/>')
        key.append(_text(53, ROW * row + 14, line.label))
    margin = PAPER_MARGIN if paper else 0
    box = -margin, -margin, WIDTH + 2 * margin, y.start + BOTTOM + 2 * margin
    sheet = '<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>'.format(*box, CARD)
    parts = [*_grid(x, y, y_as), *bands, *reversed(curves), *_marks(marks, x, y), *key]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(str, box))}" '
        f'class="chart" role="img" style="{STYLE}" aria-label="{_escaped(description)}">'
        f"{sheet if paper else ''}{''.join(parts)}{_text(2, top - 14, y_label, MUTED)}</svg>"
    )


def extent_chart(series: dict[str, Sequence[tuple[int, int]]]) -> str:
    """The regions held in each year, by each of the named Romes."""
    drawn = {name: sorted(points) for name, points in series.items() if points}
    said = ["Regions held, by year."]
    for name, points in drawn.items():
        (peak_year, peak), (last_year, last) = max(points, key=lambda point: point[1]), points[-1]
        said.append(f"{name}: at most {peak}, in {date(peak_year)}; {last} in {date(last_year)}.")
    return by_year(" ".join(said), [Line(*each) for each in drawn.items()], "Regions held")


def _axes(
    lines: Sequence[Line], y_as: str, y_range: tuple[float, float] | None, top: int
) -> tuple[_Axis, _Axis]:
    rows = [row for line in lines for row in (*line.points, *line.band)]
    years, values = [row[0] for row in rows], [value for row in rows for value in row[1:]]
    first, last = min(years), max(*years, min(years) + 1)
    x = _Axis(first, last, LEFT[y_as], WIDTH - RIGHT, _round_numbers(first, last, 5, whole=True))
    low, high = y_range or (min(values) if y_as == "year" else min(0, *values), max(values))
    high = high if high > low else low + 1
    whole = y_as == "year" or (y_as == "number" and high - low >= 1)
    levels = _round_numbers(low, high, 6, whole)
    if not y_range:
        low, high = levels[0], levels[-1]
    return x, _Axis(low, high, top + PLOT_HEIGHT, top, levels)


def _round_numbers(low: float, high: float, most: int, whole: bool) -> list[float]:
    """Multiples of 1, 2 or 5 times a power of ten, which cover the range in about `most` steps."""
    least = max((high - low) / most, 1 if whole else 0)
    steps = (digit * 10.0 ** floor(log10(least)) for digit in (1, 2, 5, 10))
    step = next(step for step in steps if step >= least)
    return [round(n * step, 12) for n in range(floor(low / step), ceil(high / step) + 1)]


def _grid(x: _Axis, y: _Axis, y_as: str) -> Iterator[str]:
    for year in (tick for tick in x.ticks if x.low <= tick <= x.high):
        yield _rule(f"M{x.at(year)} {y.start}V{y.end}", RULE, 0.6)
        yield _text(x.at(year), y.start + 18, FORMATS["year"](year), MUTED, "middle")
    for level in (tick for tick in y.ticks if y.low <= tick <= y.high):
        yield _rule(f"M{x.start} {y.at(level)}H{x.end}", RULE, 0.6)
        yield _text(x.start - 6, y.at(level) + 5, FORMATS[y_as](level), MUTED, "end")
    yield _rule(f"M{x.start} {y.start}H{x.end}", MUTED, 0.8)


def _curve(line: Line, x: _Axis, y: _Axis, pen: str, colour: str) -> str:
    if len(line.points) == 1:
        year, value = line.points[0]
        return f'<circle cx="{x.at(year)}" cy="{y.at(value)}" r="3" fill="{colour}"/>'
    return f'<path d="M{" ".join(_corners(line.points, line.stepped, x, y))}" {pen}/>'


def _band(line: Line, x: _Axis, y: _Axis) -> str:
    lower = _corners(((year, low) for year, low, _ in line.band), line.stepped, x, y)
    upper = _corners(((year, high) for year, _, high in line.band), line.stepped, x, y)
    return f"M{' '.join([*lower, *reversed(upper)])}z"


def _corners(points: Iterable[tuple[float, float]], stepped: bool, x: _Axis, y: _Axis) -> list[str]:
    """The points of a path, from left to right."""
    ordered = sorted(points, key=lambda point: point[0])
    corners = ordered[:1]
    for (_, before), (year, value) in pairwise(ordered):
        if stepped and value != before:
            corners.append((year, before))
        corners.append((year, value))
    return [f"{x.at(year):g},{y.at(value):g}" for year, value in corners]


def _marks(marks: Sequence[tuple[int, str]], x: _Axis, y: _Axis) -> Iterator[str]:
    """Each label stands on the roomier side of its rule, a row below the one before."""
    shown = sorted(mark for mark in marks if x.low <= mark[0] <= x.high)
    for year, _ in shown:
        yield _rule(f"M{x.at(year)} {y.start}V{y.end}", MUTED, 0.8)
    for row, (year, label) in enumerate(shown):
        gap, anchor = (-4, "end") if year > (x.low + x.high) / 2 else (4, "start")
        text = _text(x.at(year) + gap, y.end + ROW * (row % 5 + 1), label, INK, anchor)
        yield f"<g {HALO}>{text}</g>"


def _rule(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width}"/>'


def _text(x: float, y: float, text: str, colour: str = INK, anchor: str = "start") -> str:
    words = _escaped(shorten(text, LONGEST_LABEL))
    return f'<text x="{x:g}" y="{y:g}" fill="{colour}" text-anchor="{anchor}">{words}</text>'


def _escaped(text: str) -> str:
    """XML forbids most control characters, even escaped."""
    return escape("".join(letter if letter.isprintable() else " " for letter in text))
