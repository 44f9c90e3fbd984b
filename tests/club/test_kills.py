"""Real processes, killed without warning."""

import subprocess
import sys

import httpx
import pytest

from annales.club import verifying
from annales.club.acts import powers
from annales.club.founding import Plan
from tests.club.tables import SEATS, told
from tests.server import running_server

RESOLVE_AND_DIE = """
import os, signal, sys
from pathlib import Path
from annales.club.acts import powers
from annales.club.campaigns import Campaigns
from annales.store.database import Database
from annales.store.post import Consequences

def die(*_):
    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

folder, id, moment = sys.argv[1:]
campaigns, store = Campaigns(Database.in_folder(Path(folder))), Consequences.store
campaigns.watchers.append(die)
if moment == "before the commit":
    Consequences.store = lambda *args: die(store(*args))
campaigns.change(id, lambda _, step: powers.close_orders(step))
"""


def test_an_acknowledged_order_survives_the_servers_death(campaigns, tmp_path):
    opened = campaigns.create(Plan(4))
    with running_server(tmp_path) as server:
        httpx.put(
            f"{server.url}/api/campaigns/{opened.id}/orders",
            json={"turn": 1, "text": "march to Amisus"},
            headers={"authorization": f"Bearer {opened.campaign.seats['pontus'].token}"},
            trust_env=False,
            timeout=60,
        ).raise_for_status()
        server.process.kill()
    assert campaigns.open(opened.id).campaign.sent["pontus"].text == "march to Amisus"


@pytest.mark.parametrize(("moment", "turn"), [("before the commit", 1), ("after the commit", 2)])
def test_a_death_while_resolving_neither_loses_nor_repeats_the_turn(club, tmp_path, moment, turn):
    club.mail("pontus", "march to Amisus")
    command = [sys.executable, "-c", RESOLVE_AND_DIE, str(tmp_path), club.id, moment]
    died = subprocess.run(command, capture_output=True, check=False)
    assert (bool(died.returncode), died.stderr, club.now.position.turn) == (True, b"", turn)
    if turn == 1:
        club.do(powers.close_orders)
    assert told(club.notices()) == [(to, "orders") for to in (*SEATS, "umpire")]
    assert club.now.position.players["pontus"].at == "Amisus"
    verifying.check(club.record(1))
