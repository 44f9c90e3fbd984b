"""A hosted server: many campaigns, and many players at once."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache, partial
from http.client import HTTPException
from itertools import cycle
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple
from unittest.mock import patch

import pytest

from annales.channels.scheduler import do_round
from annales.club.campaigns import Campaigns
from annales.club.founding import Plan
from annales.store.database import Database
from benchmarks.client import Client, serving, settings
from benchmarks.server import ANNALES
from benchmarks.table import Row
from benchmarks.timing import in_turns
from tests.databases import running_postgresql

MANY, FEW = 1000, 10  # campaigns
TABLES, SEATS, RUSHES = 5, 10, 10
TEXTS = ("hold", "hold, cautious")


class Player(NamedTuple):
    campaign: str
    token: str

    def order(self, client: Client, text: str) -> float:
        path = f"/api/campaigns/{self.campaign}/orders"
        return client.put(path, {"turn": 1, "text": text}, self.token)[1]

    def view(self, client: Client) -> float:
        return client.view(f"/api/campaigns/{self.campaign}", self.token)[1]


class Club:
    """Campaigns in a database: by default SQLite, in a folder that lasts as long as this."""

    def __init__(self, count: int, seats: int = 6, url: str | None = None) -> None:
        self._folder = TemporaryDirectory()
        self.home = self._folder.name
        self.url = url or f"sqlite:///{self.home}/annales.sqlite"
        self.campaigns = Campaigns(Database(self.url))
        made = [self.campaigns.create(Plan(seats, by_hand=True)) for _ in range(count)]
        self.players = [
            Player(opened.id, seat.token)
            for opened in made
            for seat in opened.campaign.seats.values()
        ]


_club = cache(Club)


def crowded_order() -> Row:
    return _crowded("An order", lambda player, client: player.order(client, TEXTS[1]))


def crowded_view() -> Row:
    return _crowded("A player's view", Player.view)


def _crowded(measure: str, ask: Callable[[Player, Client], float]) -> Row:
    """The askers are spread over all the campaigns, so that the larger database is really read."""
    many, few = _club(MANY), _club(FEW)
    with (
        serving(*ANNALES, hosted_on=many.url) as crowded,
        serving(*ANNALES, hosted_on=few.url) as quiet,
    ):
        ours, theirs = cycle(many.players[::19]), cycle(few.players)
        times = in_turns(lambda: ask(next(ours), crowded), lambda: ask(next(theirs), quiet), 300)
    return _against_few(f"{measure}, hosted,", *times)


def idle_round() -> Row:
    many, few = _club(MANY), _club(FEW)
    with patch.dict(os.environ, settings(few.home), clear=True):  # not the user's own mailbox
        times = in_turns(partial(_round_ms, many), partial(_round_ms, few), rounds=300)
    return _against_few("A round with nothing due,", *times)


def _round_ms(club: Club) -> float:
    start = perf_counter()
    do_round(club.campaigns)
    return (perf_counter() - start) * 1000


def _against_few(measure: str, many: float, few: float) -> Row:
    measure = f"{measure} among {MANY:,} campaigns"
    return Row(measure, many, f"among {FEW}", few, "{:.2f} ms", at_most=1.2)


def rush_on_sqlite() -> Row:
    return _rush("SQLite", Club(TABLES, SEATS))


def rush_on_postgresql() -> Row:
    try:
        with running_postgresql() as cluster:
            return _rush("PostgreSQL", Club(TABLES, SEATS, cluster.new_database()))
    except pytest.skip.Exception as lack:
        raise SystemExit(f"This row {lack}.") from None


def _rush(database: str, club: Club) -> Row:
    players, times, faults = club.players, list[float](), 0
    with serving(*ANNALES, hosted_on=club.url) as annales, ThreadPoolExecutor(len(players)) as pool:
        in_a_row = sum(player.order(annales, TEXTS[1]) for player in players)
        for text in TEXTS * (RUSHES // len(TEXTS)):
            answers = list(pool.map(partial(_send_alone, annales, text), players))
            times += [took for took in answers if took is not None]
            faults += answers.count(None) + sum(not _stands(club, text, one) for one in players)
    measure = f"The slowest answer when {len(players)} players send orders at once, on {database}"
    against = "all of them one after another"
    return Row(measure, max(times), against, in_a_row, "{:.0f} ms", faults=faults)


def _send_alone(server: Client, text: str, player: Player) -> float | None:
    """On a connection of the player's own. None is an error."""
    client = Client(server.connection.port, server.pid)
    with closing(client.connection):
        try:
            return player.order(client, text)
        except (RuntimeError, OSError, HTTPException):
            return None


def _stands(club: Club, text: str, player: Player) -> bool:
    opened = club.campaigns.open(player.campaign)
    return opened.campaign.sent[opened.bearer_of(player.token)].text == text
