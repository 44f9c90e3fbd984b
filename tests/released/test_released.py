"""What a release stored opens whole in every later one. Never change or remake these files."""

import gzip
import json
from pathlib import Path

import pytest

from annales.club import verifying
from annales.club.archive import files, restoring
from annales.club.campaigns import Campaigns
from annales.engine.codec import to_json
from annales.mithridates.bots import BOTS, autoplay
from annales.scenarios import catalogue
from annales.scenarios.library import Library
from annales.scenarios.tables.files import from_path
from annales.solo.games import SoloGames
from annales.solo.saves import Saves
from annales.solo.step import Absence
from annales.store.database import Database
from tests.released.playing import play_turn

HERE = Path(__file__).parent
RELEASES = sorted(kept.parent.name for kept in HERE.glob("*/game.json.gz"))
FORMAT_1 = ("0.1.0", "0.2.0")
UNORDERED = {"met", "phases", "alarms", "garrisons"}  # sets, which are stored as lists
each_release = pytest.mark.parametrize("release", RELEASES)


def kept(release, name):
    return gzip.decompress((HERE / release / f"{name}.gz").read_bytes())


@pytest.fixture
def old_database(release, tmp_path):
    home = tmp_path / "old"
    home.mkdir()
    for packed in (HERE / release).glob("annales*.gz"):
        (home / packed.stem).write_bytes(kept(release, packed.stem))
    database = Database.in_folder(home)
    yield database
    database.engine.dispose()


def lost(old, new, path=""):
    """Where `new` lacks or alters what `old` had. It may have more."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [gap for key in old for gap in lost(old[key], new.get(key), f"{path}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        if path.rpartition("/")[2] in UNORDERED:
            old, new = sorted(old, key=str), sorted(new, key=str)
        return [gap for pair in zip(old, new, strict=True) for gap in lost(*pair, f"{path}/")]
    return [] if old == new else [path]


def check_game(release, database, solo, changed=()):
    games = SoloGames(database)
    exported = Saves(database, games).export(solo)
    was = json.loads(kept(release, "game.json"))
    # Worked out on opening: it is blank only while the game's figures are the shipped ones.
    (was["play"].get("edition") or {}).pop("fingerprint", None)
    assert lost(was | {"format": None}, json.loads(exported) | {"format": None}) == [*changed]
    turn = solo.view.turn
    assert games.delegate(solo.id, solo.step, None, Absence(turns=2))[0].view.turn == turn + 2


def check_campaign(release, campaigns, id):
    exported = files.export(campaigns, id)
    was = json.loads(kept(release, "campaign.json"))
    assert lost(was | {"format": None}, json.loads(exported) | {"format": None}) == []
    opened = campaigns.open(id)
    for turn in range(1, opened.campaign.position.turn):
        record = campaigns.turn_record(opened, turn)
        verifying.check(record)
    assert play_turn(campaigns, campaigns.open(id)).campaign.position.turn == 6


@each_release
def test_a_database_keeps_its_game_save_and_campaign(release, old_database):
    games, campaigns = SoloGames(old_database), Campaigns(old_database)
    (game,), ((campaign, *_),) = games.listed(), campaigns.listed()
    check_game(release, old_database, games.open(game.id))
    check_campaign(release, campaigns, campaign)
    saves = Saves(old_database, games)
    (save,) = saves.listed()
    check_game(release, old_database, saves.load(save.id), ["/play/name", "/play/reloaded"])


@each_release
def test_an_exported_game_imports(release, database):
    solo = Saves(database, SoloGames(database)).restore(kept(release, "game.json"))
    marks = ["/play/reloaded"] + ["/play/imported"] * (release not in FORMAT_1)
    check_game(release, database, solo, changed=marks)


@each_release
def test_an_exported_campaign_imports(release, database):
    campaigns = Campaigns(database)
    check_campaign(
        release, campaigns, restoring.restore(campaigns, kept(release, "campaign.json")).id
    )


@pytest.mark.parametrize("release", [name for name in RELEASES if name != "0.1.0"])
def test_a_scenario_reads_as_it_did(release, old_database):
    was, library = json.loads(kept(release, "campaign.json"))["scenario"], Library(old_database)
    was["board"].pop("rule_set", None)  # chosen at set-up
    (uploaded,) = library.uploaded()
    workbook = catalogue.read(from_path(HERE / release / "scenario.xlsx"))
    for scenario in (workbook, library.scenario(uploaded.key)):
        assert lost(was, json.loads(to_json(scenario))) == []


def test_a_workbook_changed_in_libreoffice_plays():
    """Hannibal's War with Sardinia added, as in the scenario guide."""
    scenario = catalogue.read(from_path(HERE / "0.2.0" / "scenario.ods"))
    assert scenario.board.places["Caralis"].site == (9.11, 39.22)
    assert scenario.board.links["Caralis"] == {"Olbia": 1}
    bots = dict.fromkeys(scenario.seats, BOTS["soldier"])
    assert autoplay.play_out(scenario, 8, 1, bots=bots, turns=8).winners
