"""Print a Markdown table of the speed goals, each measured against its yardstick in one run."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from benchmarks import advice, club, commands, engine, mail, scenarios, screen, server, site
from benchmarks.table import HEADER


class Name(StrEnum):
    ACTIVATIONS = "activations"
    ORDERS = "orders"
    LARGE = "large"
    DECISION = "decision"
    ORDER = "order"
    OWN_WORDS = "own-words"
    LATE = "late"
    KEY_EARLY = "key-early"
    KEY_EARLY_SLOW = "key-early-slow"
    KEY_LATE = "key-late"
    KEY_LATE_SLOW = "key-late-slow"
    KEY_RULING = "key-ruling"
    KEY_RULING_SLOW = "key-ruling-slow"
    SITE_DOWNLOAD = "site-download"
    SITE_RETURN = "site-return"
    SITE_KEY = "site-key"
    SITE_KEY_RULING = "site-key-ruling"
    SITE_MEMORY = "site-memory"
    ADVICE = "advice"
    CAMPAIGN_ADVICE = "campaign-advice"
    LETTERS = "letters"
    SCENARIO = "scenario"
    LARGE_SCENARIO = "large-scenario"
    SERVE = "serve"
    FIRST_GAME = "first-game"
    HELP = "help"
    JOBS = "jobs"
    MEMORY = "memory"
    CROWDED_ORDER = "crowded-order"
    CROWDED_VIEW = "crowded-view"
    ROUND = "round"
    RUSH_SQLITE = "rush-sqlite"
    RUSH_POSTGRESQL = "rush-postgresql"


def main(
    rows: Annotated[list[Name] | None, typer.Argument(help="Which rows. [default: all]")] = None,
    peer_python: Annotated[
        Path | None,
        typer.Option(exists=True, help="A Python with both peers; saves installing them."),
    ] = None,
) -> None:
    """Time Annales against its speed goals. Run it on an idle machine."""
    measures = {
        Name.ACTIVATIONS: lambda: engine.activations(peer_python),
        Name.ORDERS: lambda: engine.orders(peer_python),
        Name.LARGE: engine.large_table,
        Name.DECISION: server.stored_decision,
        Name.ORDER: server.stored_order,
        Name.OWN_WORDS: server.own_words,
        Name.LATE: server.late_decision,
        Name.KEY_EARLY: screen.early_median,
        Name.KEY_EARLY_SLOW: screen.early_slow,
        Name.KEY_LATE: screen.late_median,
        Name.KEY_LATE_SLOW: screen.late_slow,
        Name.KEY_RULING: screen.ruling_median,
        Name.KEY_RULING_SLOW: screen.ruling_slow,
        Name.SITE_DOWNLOAD: site.download,
        Name.SITE_RETURN: site.return_visit,
        Name.SITE_KEY: site.key,
        Name.SITE_KEY_RULING: site.key_when_ruling,
        Name.SITE_MEMORY: site.memory,
        Name.ADVICE: advice.annals,
        Name.CAMPAIGN_ADVICE: advice.campaign,
        Name.LETTERS: mail.turn_letters,
        Name.SCENARIO: scenarios.usual,
        Name.LARGE_SCENARIO: scenarios.largest,
        Name.SERVE: server.first_page,
        Name.FIRST_GAME: server.first_game,
        Name.HELP: commands.help_page,
        Name.JOBS: commands.two_jobs,
        Name.MEMORY: server.peak_memory,
        Name.CROWDED_ORDER: club.crowded_order,
        Name.CROWDED_VIEW: club.crowded_view,
        Name.ROUND: club.idle_round,
        Name.RUSH_SQLITE: club.rush_on_sqlite,
        Name.RUSH_POSTGRESQL: club.rush_on_postgresql,
    }
    print(HEADER)
    for name in rows or Name:
        print(measures[name]().markdown(), flush=True)


app = typer.Typer(add_completion=False, rich_markup_mode=None)
app.command()(main)
app()
