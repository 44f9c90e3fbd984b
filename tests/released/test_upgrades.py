"""A campaign of format 1 takes one path, from the database or from a file."""

import json

import pytest

from annales.club import verifying
from annales.club.archive import files, restoring
from annales.club.campaigns import Campaigns
from annales.engine.errors import UnreadableError
from annales.mithridates.model.house import HouseRules
from annales.mithridates.model.names import Names
from tests.released.playing import play_turn
from tests.released.test_released import each_release, kept, old_database as old_database


def records(campaigns, id):
    opened = campaigns.open(id)
    return [campaigns.turn_record(opened, turn) for turn in range(1, 5)]


@each_release
def test_the_database_and_the_file_gain_the_same_rolls(release, old_database, database):
    stored, imported = Campaigns(old_database), Campaigns(database)
    id = restoring.restore(imported, kept(release, "campaign.json")).id
    assert records(stored, id) == records(imported, id)
    assert any(proof.rolls for one in records(stored, id) for proof in verifying.proofs(one))
    board = json.loads(files.export(stored, id))["board"]
    assert tuple(board["house"]) == HouseRules.__struct_fields__
    assert tuple(board["names"]) == Names.__struct_fields__


def test_a_past_that_no_longer_replays_is_shown_as_unverified(database, monkeypatch):
    campaigns, content = Campaigns(database), kept("0.2.0", "campaign.json")
    monkeypatch.setattr("annales.mithridates.quick_battle.DICE", 2)
    opened = restoring.restore(campaigns, content)
    fought = next(record for record in records(campaigns, opened.id) if record.quick_battles)
    assert fought.events
    assert all(proof.unverified for proof in verifying.proofs(fought))
    with pytest.raises(UnreadableError, match="unverified"):
        verifying.check(fought)
    assert play_turn(campaigns, opened).campaign.position.turn == 6


@pytest.mark.parametrize("part", ["board", "history", "campaign", "snapshots"])
def test_a_damaged_old_file_is_explained(database, part):
    file = json.loads(kept("0.2.0", "campaign.json")) | {part: [7]}
    with pytest.raises(UnreadableError, match="damaged"):
        restoring.restore(Campaigns(database), json.dumps(file).encode())
