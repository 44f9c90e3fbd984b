"""What a study of Annals found."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from annales.atlas.annals.years_held import years_held_map
from annales.engine.english import listed
from annales.lab.estimates import percentile, share
from annales.lab.findings import (
    PERCENTILES,
    Cell,
    Findings,
    Section,
    Table,
    by_run,
    change,
    percent,
    seeds_played,
)
from annales.lab.rome import charts
from annales.lab.rome.charts import RomeStudy
from annales.lab.rome.summary import Summary, Years
from annales.rome.model.calendar import REAL_FALLS, date
from annales.rome.model.goal import Goal, Medal
from annales.rome.words import goals

MOST_TAKERS = 6  # named in a table; the rest share a row


def findings(study: RomeStudy) -> Findings:
    if goal := study.batches[0].scenario.goal:
        return _challenge(study, goal)
    sections = [_survival(study), _extent(study), _tenure(study), _takers(study), _life(study)]
    title, played = "How long does Rome last?", seeds_played(study, "game")
    return Findings("Annals of Rome", title, played, _answer(study), [s for s in sections if s])


def _challenge(study: RomeStudy, goal: Goal) -> Findings:
    """Its games end with the goal, so they tell nothing of how long Rome lasts."""
    scenario, first, terms = study.batches[0].scenario, study.summaries[0], goals.terms(goal)

    def earned(summary: Summary) -> list[Cell]:
        def at_least(medal: Medal) -> int:
            return sum(games for won, games in summary.medals.items() if won >= medal)

        return [percent(share(at_least(medal), summary.games)) for medal in terms]

    table = by_run(study, "Games that earn at least", [str(one).title() for one in terms], earned)
    note = " ".join(f"For {medal}, {need}." for medal, need in terms.items())
    sections = [Section("Medals", note, [table]), _tenure(study), _life(study)]
    answer = (
        f"{goals.task(scenario, goal)}: the goal was met in "
        f"{first.medals.total():,} of {first.games:,} ({study.labels[0]})."
    )
    played = seeds_played(study, "game")
    return Findings("Annals of Rome", "How often is the goal met?", played, answer, sections)


def _landmarks(study: RomeStudy) -> list[int]:
    batch = study.batches[0]
    return [year for year in REAL_FALLS if batch.scenario.opening_year < year <= batch.until]


def _answer(study: RomeStudy) -> str:
    summary = study.summaries[0]
    words = f"Rome fell in {summary.falls.total():,} of {summary.games:,} ({study.labels[0]})."
    shares = [f"{date(y)} in {summary.outlives(y).value:.1%}" for y in _landmarks(study)]
    return f"{words} It outlived {listed(shares)}." if shares else words


def _survival(study: RomeStudy) -> Section:
    years, first, batch = _landmarks(study), study.summaries[0], study.batches[0]

    def lasting(summary: Summary) -> list[Cell]:
        gap = "–" if summary is first else change(summary.longer)
        return [f"{summary.mean_years():,.0f}", *[gap] * (len(study.labels) > 1)]

    def outliving(summary: Summary) -> list[Cell]:
        return [percent(summary.outlives(year)) for year in years]

    def falls(summary: Summary) -> list[Cell]:
        dates = map(summary.fall, PERCENTILES.values())
        return ["stands" if year is None else date(year) for year in dates]

    outlives = by_run(study, "How often Rome outlives", [date(year) for year in years], outliving)
    tables = [
        *[outlives] * bool(years),
        by_run(study, "Years lasted", ["Mean", "Paired difference"][: len(study.labels)], lasting),
        by_run(study, "Year of the fall", [*PERCENTILES], falls),
    ]
    note = (
        "The share of games in which Rome still stands, with its 95% confidence band. Years are "
        f"counted from {date(batch.scenario.opening_year)} to the fall, or to {date(batch.until)}."
    )
    if years:
        note += " The real empire fell in the West in 476, and in the East in 1453."
    if len(study.labels) > 1:
        note += " A paired difference whose range includes 0 may be mere luck."
    return Section("Survival", note, tables, partial(charts.survival, study))


def _extent(study: RomeStudy) -> Section | None:
    extents = [summary.extents() for summary in study.summaries]
    if not extents[0]:
        return None
    rows = [
        [date(runs[0].year), *(str(extent.median) for extent in runs), str(runs[0].real)]
        for runs in zip(*extents, strict=True)
    ]
    rows.append(["Mean error", *(f"{s.mean_error():.1f}" for s in study.summaries), ""])
    table = Table("Median regions held", ["Year", *study.labels, "Real Rome"], rows)
    note = (
        "Regions held in the median game, against the real Rome's. The band holds the middle half "
        "of the first run's games. A fallen Rome holds none."
    )
    return Section("Extent", note, [table], partial(charts.extent, study))


def _tenure(study: RomeStudy) -> Section:
    scenario = study.batches[0].scenario
    means = [
        {code: round(summary.years_held[code] / summary.games) for code in scenario.regions}
        for summary in study.summaries
    ]
    rows = [
        [scenario.regions[code].name, *(f"{years[code]:,}" for years in means)]
        for code in sorted(scenario.regions, key=lambda code: -means[0][code])
    ]
    table = Table("Mean years held", ["Region", *study.labels], rows)
    note = f"The mean years for which Rome holds each region ({study.labels[0]}). Darker is longer."
    figure = partial(years_held_map, scenario, means[0])
    return Section("How long each region is held", note, [table], figure, in_terminal=False)


def _takers(study: RomeStudy) -> Section:
    tables = []
    for label, summary in zip(study.labels, study.summaries, strict=True):
        run = f" ({label})" * (len(study.labels) > 1)
        tables += [
            _by_nation(study, f"First to take the city{run}", summary.city_taken),
            _by_nation(study, f"Takes the last region{run}", summary.conquerors),
        ]
    note = "Rome can lose Italia and live on, so the people who end it may be another."
    return Section("Who takes Rome, and when", note, tables, in_terminal=False)


def _by_nation(study: RomeStudy, title: str, takers: Mapping[Any, Years]) -> Table:
    nations = study.batches[0].scenario.nations
    ranked = sorted(takers.items(), key=lambda taker: -taker[1].total())
    named = [(nations[code].name if code else "Left empty", years) for code, years in ranked]
    if len(named) > MOST_TAKERS + 1:
        named[MOST_TAKERS:] = [
            ("Others", sum((years for _, years in named[MOST_TAKERS:]), Years()))
        ]
    rows: list[list[Cell]] = [
        [name, percent(share(years.total(), study.played)), date(percentile(years, 50))]
        for name, years in named
    ]
    if spared := study.played - sum(years.total() for _, years in named):
        rows.append(["Nobody", percent(share(spared, study.played)), "–"])
    return Table(title, ["People", "Games", "Median year"], rows)


def _life(study: RomeStudy) -> Section:
    def fortunes(summary: Summary) -> list[Cell]:
        held_all = percent(share(summary.held_all, summary.games))
        return [held_all, f"{summary.civil_wars / max(1, summary.turns):.1%}"]

    def scores(summary: Summary) -> list[Cell]:
        return [f"{summary.score(rank):,}" for rank in PERCENTILES.values()]

    regions = len(study.batches[0].scenario.regions)
    headings = [f"Games holding all {regions}", "Turns with a civil war"]
    tables = [
        by_run(study, "Conquest and revolt", headings, fortunes),
        by_run(study, "Score", [*PERCENTILES], scores),
    ]
    note = (
        "Regions are counted at the end of each turn's wars, contested or not. "
        "Any revolt counts as a civil war, even a coup."
    )
    return Section("Power and strife", note, tables)
