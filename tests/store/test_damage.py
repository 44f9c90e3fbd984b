"""Rows that a failing disk has spoilt are refused, and the others still open."""

import httpx
import pytest
from sqlalchemy import text

from annales.club.archive import files, restoring
from annales.club.archive.backups import keep_backups
from annales.club.founding import Plan
from annales.engine.errors import DamagedError
from annales.scenarios import catalogue, standard_annals
from annales.scenarios.library import Library
from annales.solo.mandate import Mandate
from annales.web.services import Services
from tests.server import running_server


def spoil(database, table, column, id):
    cut = f"UPDATE {table} SET {column} = substr({column}, 1, 20) WHERE id = :id"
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
    assert restoring.restore(campaigns, file).campaign.position == opened.campaign.position


def test_a_damaged_summary_hides_nothing_else(database, tmp_path):
    using, library = Services(database), Library(database)
    sound, spoilt = (using.games.new(standard_annals(), n, "", Mandate()) for n in (1, 2))
    spoil(database, "games", "summary", spoilt.id)
    spoil(database, "saves", "summary", using.saves.save(sound, ""))
    spoil(database, "games", "summary", using.campaigns.create(Plan(players=4)).id)
    spoil(database, "library", "summary", library.add(catalogue.grids_of("ad117")))
    with running_server(tmp_path) as server, httpx.Client(trust_env=False) as http:
        home = http.get(server.url).text
        assert "Game 1" in home
        assert "3 of your games or saves cannot be listed" in home
        assert http.get(f"{server.url}/scenarios").is_success
        assert http.get(f"{server.url}/games/{spoilt.id}").is_success


def test_a_new_game_mends_the_damaged_scenario_that_it_shares(database):
    first = Services(database).games.new(standard_annals(), 1, "", Mandate())
    with database.transaction() as connection:
        connection.execute(text("UPDATE scenarios SET body = substr(body, 1, 50)"))
    games = Services(database).games
    games.new(standard_annals(), 2, "", Mandate())
    assert games.open(first.id).scenario == standard_annals()
