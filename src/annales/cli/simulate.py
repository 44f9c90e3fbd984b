"""`annales simulate`."""

from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option, Typer

from annales.cli.scenario import HouseRules, Scenario

app = Typer(help="Let bots play many games.", no_args_is_help=True, rich_markup_mode=None)

Games = Annotated[int, Option(min=1, help="How many games to play.")]
Seed = Annotated[int, Option(help="The first game's seed; the others count up from it.")]
Jobs = Annotated[int | None, Option(min=1, help="Processes. [default: one a core]")]
Out = Annotated[Path | None, Option(help="A file to get one JSON line a game.")]
Resume = Annotated[bool, Option("--resume", help="Carry on from the games that --out holds.")]
Report = Annotated[Path | None, Option(metavar="FILE.html", help="Write the findings as a page.")]
Cluster = Annotated[
    str | None,
    Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler, instead of here."),
]
Many = list[str] | None
AGAINST = "Compare with one more run on the same seeds, changed as in {}. Up to six times."


@app.command()
def rome(
    bot: Annotated[
        str, Option(help="Who plays: passive, reckless, steward or strategist (seconds a game).")
    ] = "steward",
    games: Games = 100,
    seed: Seed = 1,
    jobs: Jobs = None,
    until: Annotated[int, Option(help="The year to stop in, negative for BC.")] = 2500,
    scenario: Scenario = "",
    parameters: Annotated[
        Many,
        Option("--set", metavar="NAME=VALUE", help="Change a parameter, as in distance=10%."),
    ] = None,
    without: Annotated[Many, Option(metavar="NATION", help="Remove a people, as in Huns.")] = None,
    always: Annotated[
        Many,
        Option(metavar="QUESTION=ANSWER", help="Fix an answer: tax=1.5, bribe=0 or bribe=fair."),
    ] = None,
    against: Annotated[
        Many,
        Option(
            metavar="CHANGES", help=AGAINST.format("bot=passive, without=Huns or distance=0,tax=1")
        ),
    ] = None,
    out: Out = None,
    resume: Resume = False,
    report: Report = None,
    chart: Annotated[
        Path | None, Option(metavar="FILE.svg", help="Write the survival chart alone.")
    ] = None,
    cluster: Cluster = None,
) -> None:
    """Play Annals of Rome, and compare the results with the real empire."""
    from annales.cli.studies import Options, carry_out
    from annales.lab.rome import (
        changes as rome_changes,
        charts,
        findings,
        games as rome_games,
        summary,
    )
    from annales.lab.runner.study import Study
    from annales.rome.bots.autoplay import Record
    from annales.scenarios import catalogue

    batch = rome_games.Batch(
        catalogue.named(scenario, catalogue.Annals), bot.lower(), seed, games, until
    )
    first = rome_changes.first_run(batch, parameters or [], without or [], always or [])
    runs = [first, *(rome_changes.against(first.batch, changes) for changes in against or [])]
    study = Study(runs, lambda batch: summary.Summary(batch.scenario, until))
    carry_out(
        study,
        Record,
        Options(jobs, cluster, out, resume, report, chart),
        lambda: findings.findings(study),
        lambda: charts.survival(study, alone=True),
    )


@app.command()
def mithridates(
    players: Annotated[int, Option(help="The size of the table.")] = 6,
    bot: Annotated[
        str, Option(help="Who plays: random, soldier or strategist (seconds a game).")
    ] = "soldier",
    seat: Annotated[
        Many,
        Option(metavar="SEAT=BOT", help="Another bot for one seat, as in pontus=random."),
    ] = None,
    turns: Annotated[int, Option(min=1, help="The turn after which time runs out.")] = 8,
    scenario: Scenario = "",
    house_rules: HouseRules = None,
    games: Games = 100,
    seed: Seed = 1,
    jobs: Jobs = None,
    against: Annotated[
        Many,
        Option(metavar="CHANGES", help=AGAINST.format("bot=random, pontus=strategist or turns=12")),
    ] = None,
    out: Out = None,
    resume: Resume = False,
    report: Report = None,
    cluster: Cluster = None,
) -> None:
    """Play Rome, Mithridates and Asia with quick battles, and count each seat's wins."""
    from annales.cli.studies import Options, carry_out
    from annales.lab.mithridates import (
        changes as campaign_changes,
        findings,
        games as campaign_games,
        summary,
    )
    from annales.lab.runner.study import Study
    from annales.mithridates.bots.autoplay import Record
    from annales.scenarios import catalogue

    seats, war = _bots_by_seat(seat or []), catalogue.named(scenario, catalogue.Campaign)
    war = catalogue.under(war, house_rules)
    batch = campaign_games.Batch(war, players, bot.lower(), seed, games, turns, seats)
    others = [campaign_changes.against(batch, changes) for changes in against or []]
    study = Study([campaign_changes.first_run(batch), *others], lambda _: summary.Summary())
    options = Options(jobs, cluster, out, resume, report)
    carry_out(study, Record, options, lambda: findings.findings(study))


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
