"""The hall of fame, and the names of copies."""

import json

import pytest
from msgspec.structs import replace

from annales.scenarios import catalogue, standard_annals
from annales.solo.branches import branch
from annales.solo.games import halls_of_fame
from annales.solo.mandate import Mandate
from annales.solo.saves import Saves
from tests.solo.playing import leave


@pytest.fixture
def saves(database, games):
    return Saves(database, games)


def test_a_fallen_game_that_comes_back_is_marked(games, saves, new_game):
    fallen = leave(games, new_game())
    saves.restore(saves.export(fallen))
    saves.load(saves.save(fallen, "The end"))
    assert {game.summary.name: game.summary.marks() for game in games.hall_of_fame()} == {
        "Game 1": [],
        "Game 1 (2)": ["imported"],
        "The end": ["reloaded"],
    }


def test_no_copy_takes_a_name_that_is_in_use(games, saves, new_game):
    solo = new_game()
    named, unnamed = saves.save(solo, "Before Carthage"), saves.save(solo, "")
    saves.save(solo, "")
    loaded = [saves.load(save).play.name for save in (named, named, unnamed)]
    assert loaded == ["Before Carthage", "Before Carthage (2)", "Game 1, 273 BC"]
    twigs = [branch(games, solo, 1, 1, "").play.name for _ in range(2)]
    assert twigs == ["Game 1, from 273 BC", "Game 1, from 273 BC (2)"]
    assert len({save.summary.name for save in saves.listed()}) == 3


def test_a_copy_of_the_longest_name_still_opens(games, saves):
    solo = games.new(standard_annals(), 1, "x" * 80, Mandate())
    save = saves.save(solo, "")
    copies = [saves.restore(saves.export(solo)), saves.load(save), saves.load(save)]
    assert len({games.open(game.id).play.name for game in (solo, *copies)}) == 4


def test_a_file_is_ranked_by_the_rules_that_it_holds_not_those_it_claims(games, saves, new_game):
    fallen = leave(games, new_game())
    file = json.loads(saves.export(fallen))
    saves.restore(json.dumps(file).encode())
    file["scenario"]["parameters"]["price"] = 0.5
    cheap = saves.restore(json.dumps(file).encode())
    assert len(games.hall_of_fame()) == 2
    assert [game.id for game in games.hall_of_fame(cheap.play.edition)] == [cheap.id]


def test_games_are_ranked_apart_once_the_standard_rules_change(games, new_game, monkeypatch):
    before, was = leave(games, new_game()), standard_annals()
    now = replace(was, parameters=replace(was.parameters, price=9.0))
    monkeypatch.setattr(catalogue, "shipped", lambda _: now)
    after = leave(games, games.new(now, 1, "", Mandate()))
    halls = halls_of_fame(games.listed())
    assert {edition: [game.id for game in hall] for edition, hall in halls.items()} == {
        None: [after.id],
        games.open(before.id).play.edition: [before.id],
    }
