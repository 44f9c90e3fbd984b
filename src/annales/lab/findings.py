"""What a study found, in words and tables that both the terminal and the page can show."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from annales.lab.estimates import Difference, Share
from annales.lab.runner.study import Study

PERCENTILES = {"10%": 10, "25%": 25, "Median": 50, "75%": 75, "90%": 90}


class Estimate(NamedTuple):
    value: str
    interval: str
    bar: Share | None = None


Cell = str | Estimate


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]  # the first cell names the row


class Section(NamedTuple):
    title: str
    note: str  # how to read it
    tables: Sequence[Table]
    figure: Callable[[], str] | None = None  # SVG, drawn only for the page
    in_terminal: bool = True


class Findings(NamedTuple):
    game: str
    title: str
    played: str
    answer: str  # the chief result, in a sentence
    sections: Sequence[Section]


def percent(share: Share) -> Estimate:
    return Estimate(f"{share.value:.1%}", f"{share.low * 100:.1f}–{share.high:.1%}", share)


def change(difference: Difference, digits: int = 0, scale: int = 1) -> Estimate:
    def signed(gap: float) -> str:
        return f"{gap * scale:+z,.{digits}f}".replace("-", "−")

    interval = difference.interval()
    spread = " to ".join(map(signed, interval)) if interval else "too few games"
    return Estimate(signed(difference.mean), spread)


def by_run(
    study: Study[Any, Any],
    title: str,
    headings: Sequence[str],
    row: Callable[[Any], Sequence[Cell]],
) -> Table:
    """A row for each run, made from its summary."""
    runs = zip(study.labels, study.summaries, strict=True)
    return Table(title, ["Run", *headings], [[label, *row(summary)] for label, summary in runs])


def seeds_played(study: Study[Any, Any], noun: str) -> str:
    count, first, runs = study.played, study.seeds.start, len(study.labels)
    seeds = f"seeds {first} to {first + count - 1}" if count > 1 else f"seed {first}"
    words = f"{count:,} {noun}{'s' * (count > 1)}{' in each run' * (runs > 1)}, on {seeds}."
    if first + count < study.seeds.stop:
        words += f" Stopped early: {study.seeds.stop - first:,} were asked for."
    if runs > 1:
        words += f" Each later run differs from the first ({study.labels[0]}) only as it is named."
    return words
