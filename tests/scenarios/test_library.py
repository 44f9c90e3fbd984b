"""Uploaded scenarios, and the games that are made from them."""

import pytest

from annales.club.archive import files, restoring
from annales.club.campaigns import Campaigns
from annales.club.founding import Plan, SeatPlan
from annales.club.records import Battles
from annales.engine.codec import pack
from annales.engine.errors import IllegalError, UnreadableError
from annales.mithridates.model.house import PRESETS
from annales.scenarios import catalogue
from annales.scenarios.library import FORMAT, Library
from annales.solo.branches import branch
from annales.solo.games import SoloGames
from annales.solo.mandate import Mandate
from annales.store import library as store
from annales.store.database import Database
from tests.spreadsheets import renamed


def test_a_campaign_keeps_its_scenario_and_rules_and_moves_with_them(database, tmp_path):
    library, campaigns = Library(database), Campaigns(database)
    key = library.add(renamed("hannibal", "Ours"))
    bots = {seat: SeatPlan(bot="soldier") for seat in list(library.campaign(key).seats)[:4]}
    quick = {"battles": Battles.QUICK, "one_screen": True, "turns": 2, "seed": 1}
    opened = campaigns.create(Plan(4, seats=bots, scenario=key, house_rules="balanced", **quick))
    library.replace(key, renamed("mithridates", "Theirs"))
    library.delete(key)
    assert Campaigns(database).open(opened.id).theatre == opened.theatre
    elsewhere = Database.in_folder(tmp_path / "elsewhere")
    moved = restoring.restore(Campaigns(elsewhere), files.export(campaigns, opened.id))
    elsewhere.engine.dispose()
    assert moved.theatre == opened.theatre
    assert (moved.campaign.name, moved.theatre.board.house) == ("Ours", PRESETS["balanced"])


def test_games_are_ranked_only_with_those_of_the_same_scenario(database):
    games, standard = SoloGames(database), catalogue.standard_annals()
    namesake = catalogue.read(renamed("ad395", standard.name))
    starts = [standard, catalogue.shipped("ad395"), namesake]
    solos = [games.new(scenario, 1, "", Mandate()) for scenario in starts]
    editions = [solo.summary().edition for solo in solos]
    assert editions[0] is None
    assert len(set(editions)) == 3
    assert branch(games, solos[2], 1, 1, "").summary().edition == editions[2]
    for solo in solos:
        fallen = solo.summary()
        fallen.over = True
        games.store.advance(solo.id, 0, solo.as_change()._replace(summary=pack(fallen)))
    halls = [[game.id for game in games.hall_of_fame(edition)] for edition in editions]
    assert halls == [[solo.id] for solo in solos]


def test_a_full_library_takes_no_more(database, monkeypatch):
    monkeypatch.setattr(store, "MOST_SCENARIOS", 1)
    library, grids = Library(database), catalogue.grids_of("annals")
    key = library.add(grids)
    with pytest.raises(IllegalError, match="full"):
        library.add(grids)
    assert [one.key for one in library.uploaded()] == [key]


def test_a_newer_format_is_explained(database):
    key = store.LibraryStore(database, FORMAT + 1).add(b"", b"")
    assert Library(database).uploaded() == []
    with pytest.raises(UnreadableError, match="newer"):
        Library(database).scenario(key)


def test_an_upload_keeps_the_standard_figures_of_its_day(database, monkeypatch):
    library, grids = Library(database), catalogue.grids_of("ad117")
    assert "parameters" not in grids
    key = library.add(grids)
    before, standard = library.scenario(key), catalogue.grids_of("annals")
    next(row for row in standard["parameters"].rows if row[0] == "price")[1] = "9"
    monkeypatch.setattr(catalogue, "grids_of", lambda _: standard)
    assert catalogue.read(grids).parameters.price == 9
    assert library.scenario(key) == before
