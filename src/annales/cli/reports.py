"""What a simulation shows in the terminal: its progress, then its summary."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from annales.lab import campaign_games, campaign_summary
from annales.lab.results import json_lines
from annales.lab.rome_games import Batch
from annales.lab.rome_summary import Summary
from annales.mithridates.reasons import Ending
from annales.rome.calendar import date

T = TypeVar("T")

PERCENTILES = {"10%": 10, "25%": 25, "Median": 50, "75%": 75, "90%": 90}
ENDINGS = {
    Ending.TIME: "Time ran out",
    Ending.SOLE_GENERAL: "One general in Anatolia",
    Ending.ONLY_ROMANS: "Only Romans left",
}


def gather(records: Iterable[T], games: int, out: Path | None, tally: Callable[[T], None]) -> None:
    """Write and tally each game as it arrives."""
    progress = Console(stderr=True)
    with json_lines(out) as write:
        for record in track(records, "Playing", games, console=progress, refresh_per_second=4):
            write(record)
            tally(record)


def print_campaign(batch: campaign_games.Batch, summary: campaign_summary.Summary) -> None:
    console, games = Console(highlight=False), summary.games
    console.print(f"{batch.players} players, seeds {batch.seeds[0]} to {batch.seeds[-1]}.")
    seats = _table("Seat", "Bot", "Wins", "Mean score")
    for seat, bot in batch.bots.items():
        wins, score = summary.share_of_wins(seat), summary.mean_score(seat)
        seats.add_row(seat, bot, f"{wins:.1%}", f"{score:.0f}")
    endings = _table("Ending", "Campaigns", "Share")
    for ending, words in ENDINGS.items():
        count = summary.endings[ending]
        endings.add_row(words, f"{count:,}", f"{count / games:.1%}")
    console.print(seats, endings)
    console.print(f"Battles per turn: {summary.battles / summary.turns:.2f}")
    console.print(f"Turns per campaign: {summary.turns / games:.1f}")
    console.print(f"Armies eliminated per campaign: {summary.eliminations / games:.2f}")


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
