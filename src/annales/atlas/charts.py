"""Line charts by year, as SVG to be set in a page or saved alone."""

from collections.abc import Sequence
from typing import Literal, NamedTuple


class Line(NamedTuple):
    label: str
    points: Sequence[tuple[float, float]]
    band: Sequence[tuple[float, float, float]] = ()  # x, low, high
    stepped: bool = False  # each value holds until the next point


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
    if not any(line.points for line in lines):
        return ""
    from annales.atlas import plotting  # matplotlib takes half a second to import

    return plotting.draw(description, lines, y_label, y_as, y_range, marks, paper)
