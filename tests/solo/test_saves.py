import json

import pytest

from annales.engine.codec import pack
from annales.engine.errors import UnreadableError
from annales.solo.saves import Saves
from tests.solo.playing import follow_advice, leave


@pytest.fixture
def saves(database, games):
    return Saves(database, games)


@pytest.fixture
def solo(games, new_game):
    return follow_advice(games, leave(games, new_game(), turns=8))


def test_an_imported_game_is_whole_and_plays_on_the_same(games, saves, solo):
    copy = saves.restore(saves.export(solo))
    assert copy.id != solo.id
    assert games.events(copy) == games.events(solo)
    assert games.positions(copy) == games.positions(solo)
    assert pack(leave(games, copy).play.state) == pack(leave(games, solo).play.state)


def test_a_named_save_outlives_its_game_and_loads_as_reloaded(games, saves, solo):
    save = saves.save(solo, "Before Carthage")
    games.store.delete(solo.id)
    assert [listed.summary.name for listed in saves.listed()] == ["Before Carthage"]
    loaded = saves.load(save)
    assert pack(loaded.play.state) == pack(solo.play.state)
    leave(games, loaded)
    assert [game.summary.reloaded for game in games.hall_of_fame()] == [True]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_notepad_saved_again_still_opens(saves, solo, encoding):
    text = json.dumps(json.loads(saves.export(solo)), indent=1).replace("\n", "\r\n")
    assert pack(saves.restore(text.encode(encoding)).play.state) == pack(solo.play.state)


def edited(*path, to):
    def edit(file):
        whole = part = json.loads(file)
        for key in path[:-1]:
            part = part[key]
        part[path[-1]] = to
        return json.dumps(whole).encode()

    return edit


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda _: b"", "not an Annales save"),
        (lambda _: b"\x89PNG\r\n\x1a\n", "not an Annales save"),
        (lambda _: b'{"x":' + b"[" * 100_000, "not an Annales save"),
        (lambda file: file[:-100], "cut short"),
        (edited("format", to=99), "newer version"),
        (edited("annales", to="chess"), "some other game"),
        (edited("play", "state", "popularity", to=501), "damaged.*popularity"),
        (edited("play", "state", "dice", to="AAAA"), "damaged.*dice"),
        (edited("play", "state", "capital", to="XX"), "damaged"),
        (edited("snapshots", 1, "turn", to=1), "damaged"),
        (edited("steps", 0, "turn", to=500), "out of order"),
        (lambda file: file.replace(b'"CP"', b'"ZZ"'), "not those of the map"),
    ],
)
def test_a_bad_file_is_explained_and_changes_nothing(games, saves, solo, spoil, message):
    with pytest.raises(UnreadableError, match=message):
        saves.restore(spoil(saves.export(solo)))
    assert [game.id for game in games.listed()] == [solo.id]
