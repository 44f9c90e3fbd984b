"""A line chart of the regions held, year by year."""

from collections.abc import Sequence

from annales.atlas.charts import Line, by_year
from annales.rome.model.calendar import date

Series = Sequence[tuple[int, int]]  # year, regions


def extent_chart(series: dict[str, Series]) -> str:
    """The first series is drawn boldest, and on top."""
    drawn = {name: sorted(points) for name, points in series.items() if points}
    summary = " ".join(_summary(name, points) for name, points in drawn.items())
    lines = [Line(name, points) for name, points in drawn.items()]
    return by_year(f"Regions held, by year. {summary}", lines, "Regions held")


def _summary(name: str, points: Series) -> str:
    peak_year, peak = max(points, key=lambda point: point[1])
    last_year, last = points[-1]
    return f"{name}: at most {peak}, in {date(peak_year)}; {last} in {date(last_year)}."
