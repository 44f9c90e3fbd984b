"""What a simulation shows in the terminal: its progress, then its summary."""

from collections.abc import Iterable
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from annales.lab.rome_games import Batch
from annales.lab.rome_summary import Summary
from annales.rome.calendar import date

T = TypeVar("T")

PERCENTILES = {"10%": 10, "25%": 25, "Median": 50, "75%": 75, "90%": 90}


def with_progress(results: Iterable[T], games: int) -> Iterable[T]:
    return track(results, "Playing", games, console=Console(stderr=True), refresh_per_second=4)


def print_rome(batch: Batch, summary: Summary) -> None:
    console = Console(highlight=False)
    console.print(
        f"The {batch.bot} bot, seeds {batch.seeds[0]} to {batch.seeds[-1]}: "
        f"Rome fell in {summary.falls.total():,} of {batch.games:,}."
    )
    console.print(_outcomes(summary))
    if summary.extents():
        console.print(_extents(summary))
        console.print(f"Mean error: {summary.mean_error():.1f} regions")


def _table(first: str, *figures: str) -> Table:
    columns = [Column(heading, justify="right") for heading in figures]
    return Table(first, *columns, box=box.SIMPLE_HEAD)


def _outcomes(summary: Summary) -> Table:
    table = _table("", *PERCENTILES)
    falls = map(summary.fall, PERCENTILES.values())
    table.add_row("Fall", *("stands" if year is None else date(year) for year in falls))
    table.add_row("Score", *(f"{summary.score(percent):,}" for percent in PERCENTILES.values()))
    return table


def _extents(summary: Summary) -> Table:
    table = _table("Year", "Median regions", "Real Rome")
    for extent in summary.extents():
        table.add_row(date(extent.year), str(extent.median), str(extent.real))
    return table
