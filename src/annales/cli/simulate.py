"""`annales simulate`."""

from pathlib import Path
from typing import Annotated

from typer import Option, Typer

app = Typer(help="Let bots play many games.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def rome(
    bot: Annotated[str, Option(help="Who plays: passive, reckless or steward.")] = "steward",
    games: Annotated[int, Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, Option(help="The first game's seed; the others count up from it.")] = 1,
    jobs: Annotated[int | None, Option(min=1, help="Processes. [default: one a core]")] = None,
    until: Annotated[int, Option(help="The year to stop in, negative for BC.")] = 2500,
    out: Annotated[Path | None, Option(help="A file to get one JSON line a game.")] = None,
) -> None:
    """Play Annals of Rome, and compare the results with the real empire."""
    from annales.cli import reports
    from annales.lab import rome_games, rome_summary
    from annales.lab.results import json_lines
    from annales.scenarios import standard_annals

    batch = rome_games.Batch(standard_annals(), bot.lower(), seed, games, until)
    summary = rome_summary.Summary(batch.scenario, until)
    with json_lines(out) as write:
        for record in reports.with_progress(batch.play(jobs), games):
            write(record)
            summary.add(record)
    reports.print_rome(batch, summary)
