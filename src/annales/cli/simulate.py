"""`annales simulate`."""

from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option, Typer

app = Typer(help="Let bots play many games.", no_args_is_help=True, rich_markup_mode=None)

Games = Annotated[int, Option(min=1, help="How many games to play.")]
Seed = Annotated[int, Option(help="The first game's seed; the others count up from it.")]
Jobs = Annotated[int | None, Option(min=1, help="Processes. [default: one a core]")]
Out = Annotated[Path | None, Option(help="A file to get one JSON line a game.")]


@app.command()
def rome(
    bot: Annotated[str, Option(help="Who plays: passive, reckless or steward.")] = "steward",
    games: Games = 100,
    seed: Seed = 1,
    jobs: Jobs = None,
    until: Annotated[int, Option(help="The year to stop in, negative for BC.")] = 2500,
    out: Out = None,
) -> None:
    """Play Annals of Rome, and compare the results with the real empire."""
    from annales.cli import reports
    from annales.lab import rome_games, rome_summary
    from annales.scenarios import standard_annals

    batch = rome_games.Batch(standard_annals(), bot.lower(), seed, games, until)
    summary = rome_summary.Summary(batch.scenario, until)
    reports.gather(batch.play(jobs), games, out, summary.add)
    reports.print_rome(batch, summary)


@app.command()
def mithridates(
    players: Annotated[int, Option(help="The size of the table, from 4 to 11.")] = 6,
    bot: Annotated[str, Option(help="Who plays: random or soldier.")] = "soldier",
    seat: Annotated[
        list[str] | None,
        Option(metavar="SEAT=BOT", help="Another bot for one seat, as in pontus=random."),
    ] = None,
    turns: Annotated[int, Option(min=1, help="The turn after which time runs out.")] = 8,
    games: Games = 100,
    seed: Seed = 1,
    jobs: Jobs = None,
    out: Out = None,
) -> None:
    """Play Rome, Mithridates and Asia with quick battles, and count each seat's wins."""
    from annales.cli import reports
    from annales.lab import campaign_games, campaign_summary
    from annales.scenarios import standard_campaign

    seats, scenario = _bots_by_seat(seat or []), standard_campaign()
    batch = campaign_games.Batch(scenario, players, bot.lower(), seed, games, turns, seats)
    summary = campaign_summary.Summary()
    reports.gather(batch.play(jobs), games, out, summary.add)
    reports.print_campaign(batch, summary)


def _bots_by_seat(pairs: list[str]) -> dict[str, str]:
    bots: dict[str, str] = {}
    for pair in pairs:
        seat, _, bot = map(str.strip, pair.lower().partition("="))
        if not (seat and bot):
            raise BadParameter(
                f"Write SEAT=BOT, as in pontus=random, not “{pair}”.", param_hint="--seat"
            )
        if bots.setdefault(seat, bot) != bot:
            raise BadParameter(f"{seat} is given two bots. Choose one.", param_hint="--seat")
    return bots
