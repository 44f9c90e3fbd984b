"""Rows that a failing disk has spoilt are refused, and the others still open."""

import pytest
from sqlalchemy import text

from annales.club import files
from annales.club.backups import keep_backups
from annales.club.founding import Plan
from annales.engine.errors import DamagedError
from annales.scenarios import standard_annals
from annales.solo.mandate import Mandate
from annales.web.services import Services


def spoil(database, table, column, id):
    cut = f"UPDATE {table} SET {column} = substr({column}, 1, 50) WHERE id = :id"
    with database.transaction() as connection:
        connection.execute(text(cut), {"id": id})


def test_a_damaged_game_is_refused_and_its_save_still_loads(database):
    using = Services(database)
    solo = using.games.new(standard_annals(), 1, "", Mandate())
    save = using.saves.save(solo, "")
    spoil(database, "games", "state", solo.id)
    with pytest.raises(DamagedError, match="Load a save"):
        using.games.open(solo.id)
    assert using.saves.load(save).view.year == solo.view.year
    spoil(database, "saves", "body", save)
    with pytest.raises(DamagedError):
        using.saves.load(save)


def test_a_damaged_campaign_does_not_stop_the_backups_of_the_rest(database, tmp_path, monkeypatch):
    monkeypatch.setenv("ANNALES_HOME", str(tmp_path))
    campaigns = Services(database).campaigns
    sound, damaged = (campaigns.create(Plan(players=4)).id for _ in range(2))
    spoil(database, "games", "state", damaged)
    keep_backups(campaigns)
    assert [folder.name for folder in (tmp_path / "backups").iterdir()] == [sound]


def test_a_file_takes_the_place_of_a_damaged_campaign(database):
    campaigns = Services(database).campaigns
    opened = campaigns.create(Plan(players=4))
    file = files.export(campaigns, opened.id)
    spoil(database, "games", "state", opened.id)
    assert files.restore(campaigns, file).campaign.position == opened.campaign.position


def test_a_new_game_mends_the_damaged_scenario_that_it_shares(database):
    first = Services(database).games.new(standard_annals(), 1, "", Mandate())
    with database.transaction() as connection:
        connection.execute(text("UPDATE scenarios SET body = substr(body, 1, 50)"))
    games = Services(database).games
    games.new(standard_annals(), 2, "", Mandate())
    assert games.open(first.id).scenario == standard_annals()
