"""Games of Annals that a release stored, by each way in which one can arrive."""

import json

import pytest

from annales.engine.errors import UnreadableError
from annales.rome.phases import p2_economy as economy
from annales.scenarios import standard_annals
from annales.scenarios.library import FORMAT as LIBRARY_FORMAT, Library
from annales.solo.branches import branch
from annales.solo.editions import exact_edition
from annales.solo.games import SoloGames, halls_of_fame
from annales.solo.mandate import Mandate
from annales.solo.review import review
from annales.solo.saves import Saves
from annales.solo.upgrades import FORMAT
from tests.released.test_released import FORMAT_1, each_release, kept, old_database  # noqa: F401
from tests.solo.playing import leave


@pytest.fixture
def stored(old_database):  # noqa: F811
    return old_database


@pytest.fixture
def games(stored):
    return SoloGames(stored)


@pytest.fixture
def saves(stored, games):
    return Saves(stored, games)


def the_game(games):
    (listed,) = games.listed()
    return games.open(listed.id)


def reviews(games, solo):
    return [review(games, solo, turn) for turn in range(1, solo.view.turn + 1)]


@each_release
def test_database_save_and_file_upgrade_alike(release, games, saves):
    (save,) = saves.listed()
    copies = [the_game(games), saves.load(save.id), saves.restore(kept(release, "game.json"))]
    files = [json.loads(saves.export(solo)) for solo in copies]
    for part in ("scenario", "steps", "snapshots"):
        assert files[0][part] == files[1][part] == files[2][part]
    assert {games.store.read(solo.id).format for solo in copies} == {FORMAT.number}
    assert len({leave(games, solo, 3).view.score for solo in copies}) == 1


@each_release
def test_upgrading_is_no_move_in_the_game(release, games):
    (before,) = games.store.listings()
    solo = the_game(games)
    assert games.store.listings()[0].when == before.when
    assert solo.step == len(json.loads(kept(release, "game.json"))["steps"]) - 1


@each_release
def test_every_decision_is_worded_or_counted_as_unverified(release, games):
    solo = the_game(games)
    told = reviews(games, solo)
    counted = sum(len(each.decisions) + each.routine + each.unverified for each in told)
    assert counted == solo.play.tally.delegated
    assert all(each.decisions[0].words.startswith("Tax at") for each in told[:-1])


@pytest.mark.parametrize("release", ["0.2.0"])
def test_words_that_were_recovered_outlast_a_change_of_rules(games, monkeypatch):
    before = reviews(games, the_game(games))
    assert not any(each.unverified for each in before)
    monkeypatch.setattr(economy, "INCOME_YEARS", 1)
    assert reviews(games, the_game(games)) == before


@pytest.mark.parametrize("release", FORMAT_1)
def test_a_past_that_no_longer_replays_keeps_its_events_as_unverified(
    release, games, saves, monkeypatch
):
    faithful = the_game(games)
    monkeypatch.setattr(economy, "INCOME_YEARS", 1)
    solo = saves.restore(kept(release, "game.json"))
    assert games.events(solo) == games.events(faithful)
    then, now = review(games, faithful, 2), review(games, solo, 2)
    assert (now.headlines, now.decisions) == (then.headlines, then.decisions[:1])
    assert now.unverified > 0
    assert review(games, branch(games, solo, 3, 1, ""), 2) == now


@pytest.mark.parametrize("release", ["0.1.0"])
def test_a_game_under_the_first_rules_keeps_them_and_is_ranked_apart(games):
    old = leave(games, the_game(games))
    new = leave(games, games.new(standard_annals(), 1, "", Mandate()))
    assert (old.scenario.parameters.raiding, old.scenario.parameters.restraint) == (0, 10)
    halls = halls_of_fame(games.listed())
    assert {edition: [game.id for game in hall] for edition, hall in halls.items()} == {
        None: [new.id],
        exact_edition(old.scenario): [old.id],
    }


@each_release
@pytest.mark.parametrize("part", ["scenario", "play", "steps", "snapshots"])
@pytest.mark.parametrize("rubbish", [{}, [{}], 7])
def test_a_damaged_old_file_is_refused(release, database, part, rubbish):
    file = json.loads(kept(release, "game.json")) | {part: rubbish}
    with pytest.raises(UnreadableError, match="save is damaged"):
        Saves(database, SoloGames(database)).restore(json.dumps(file).encode())


@pytest.mark.parametrize("release", ["0.2.0"])
def test_an_uploaded_scenario_is_stored_whole_once_it_is_read(stored):
    library = Library(stored)
    (before,) = library.uploaded()
    first = library.scenario(before.key)
    assert library.store.read(before.key).format == LIBRARY_FORMAT
    assert (library.scenario(before.key), library.uploaded()) == (first, [before])
