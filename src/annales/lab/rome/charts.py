"""The charts of a study of Annals."""

from math import ceil

from annales.atlas.charts import Line, by_year
from annales.lab.rome.games import Batch
from annales.lab.rome.summary import Summary
from annales.lab.runner.study import Study
from annales.rome.model.calendar import REAL_FALLS, date

RomeStudy = Study[Batch, Summary]

MOST_STEPS = 300  # about one to a pixel on a phone


def survival(study: RomeStudy, alone: bool = False) -> str:
    first, last = study.batches[0].scenario.opening_year, _last_year(study)
    years = [*range(first, last, ceil((last - first) / MOST_STEPS)), last]
    lines, said = [], []
    for label, summary in zip(study.labels, study.summaries, strict=True):
        shares = {year: summary.outlives(year) for year in years}
        points = [(year, share.value) for year, share in shares.items()]
        band = [(year, share.low, share.high) for year, share in shares.items()]
        lines.append(Line(label, points, band, stepped=True))
        half = summary.fall(50)
        said.append(f"{label}: {f'half have fallen by {date(half)}' if half else 'most stand'}.")
    return by_year(
        f"The share of games in which Rome still stands, by year. {' '.join(said)}",
        lines,
        f"Romes still standing, of {study.played:,}",
        y_as="percent",
        y_range=(0, 1),
        marks=[(year, date(year)) for year in REAL_FALLS],
        paper=alone,
    )


def _last_year(study: RomeStudy) -> int:
    """The chart ends soon after the real East fell, unless some Rome lasts longer."""
    until = study.batches[0].until
    return min(until, max(1500, *(summary.fall(100) or until for summary in study.summaries)))


def extent(study: RomeStudy) -> str:
    first = study.summaries[0]
    lines = [
        Line(label, [(row.year, row.median) for row in summary.extents()])
        for label, summary in zip(study.labels, study.summaries, strict=True)
    ]
    real = [(row.year, row.real) for row in first.extents()]
    band = [(year, first.regions(year, 25), first.regions(year, 75)) for year, _ in real]
    return by_year(
        "Regions held by year in the median game, and by the real Rome. A table has the figures.",
        [lines[0]._replace(band=band), *lines[1:], Line("The real Rome", real)],
        "Regions held",
    )
