"""Branches, and the telling of a past turn."""

import json

import pytest

from annales.engine.codec import pack
from annales.engine.errors import NotFoundError
from annales.rome.bots import steward
from annales.rome.model.decisions import Tax
from annales.rome.model.events import TurnBegan
from annales.rome.phases import p2_economy as economy
from annales.solo.branches import branch
from annales.solo.history import choices_of
from annales.solo.records import Hand, Tally
from annales.solo.review import review
from annales.solo.saves import Saves
from tests.solo.playing import advised_until, leave


@pytest.fixture
def trunk(games, new_game):
    """Two turns step by step, and then four in a single step."""
    return leave(games, advised_until(games, new_game(), lambda solo: solo.view.turn == 3), 4)


@pytest.mark.parametrize("turn", [1, 2, 3, 5, 7])
def test_a_branch_has_the_history_that_the_game_had_then(games, new_game, trunk, turn):
    then = advised_until(games, new_game(), lambda solo: solo.view.turn == turn)
    twig = games.open(branch(games, trunk, turn, None, "").id)
    assert games.events(twig) == games.events(then)
    assert games.positions(twig) == games.positions(then)
    assert twig.play.tally.advised + twig.play.tally.delegated == then.play.tally.advised
    assert twig.play.state.dice.getstate() != then.play.state.dice.getstate()
    assert (twig.play.origin.game, twig.play.origin.turn) == (trunk.id, turn)


def test_a_branch_leaves_its_trunk_alone_and_survives_a_file(database, games, trunk):
    saves = Saves(database, games)
    before = saves.export(games.open(trunk.id))  # as stored, since a set has no fixed order
    twig = branch(games, trunk, 5, 1, "")
    assert saves.restore(saves.export(twig)).play.origin == twig.play.origin
    fallen = leave(games, twig)
    assert saves.export(games.open(trunk.id)) == before
    games.store.delete(trunk.id)
    copy = saves.restore(saves.export(fallen))
    turns = [event.turn for event in games.events(copy) if isinstance(event, TurnBegan)]
    assert turns == list(range(1, copy.view.turn + 1))
    assert (copy.summary().reloaded, copy.summary().origin) == (True, twig.play.origin)


def test_a_game_that_does_not_say_who_decided_can_be_branched(database, games, trunk):
    saves = Saves(database, games)
    file = json.loads(saves.export(trunk))
    del file["play"]["origin"]
    for step in file["steps"]:
        del step["record"]["opened_by"]
    older = saves.restore(json.dumps(file).encode())
    assert review(games, older, 1).decisions[0].hand is None
    assert branch(games, older, 5, None, "").view.year == games.turn_start(trunk, 5).state.year


def test_the_dice_are_fresh_unless_a_seed_is_given(games, trunk):
    dice = [pack(branch(games, trunk, 2, seed, "").play.state) for seed in (1, 1, None, None)]
    assert dice[0] == dice[1]
    assert len(set(dice)) == 3


def test_a_branch_of_a_branch_keeps_a_short_name(games, trunk):
    trunk.play.name = "x" * 80
    twig = branch(games, branch(games, trunk, 5, 1, ""), 1, 1, "")
    assert (twig.play.name.count("from"), twig.play.tally) == (1, Tally())
    assert games.open(twig.id).play.name.endswith("x, from 273 BC")


@pytest.mark.parametrize("turn", [0, 8, -1, 10**30])
def test_a_turn_not_played_is_refused(games, trunk, turn):
    with pytest.raises(NotFoundError, match="from 1 to 7"):
        branch(games, trunk, turn, None, "")


def test_every_decision_is_told_in_its_own_turn(games, trunk):
    records = games.records(trunk)
    turns = [choices_of(records, turn) for turn in range(1, 8)]
    told = [choice.decision for turn in turns for choice in turn]
    assert told == [decision for record in records for decision in record.decisions]
    hands = [{choice.hand for choice in turn} for turn in turns]
    assert hands == [{Hand.ADVISED}] * 2 + [{Hand.DELEGATED}] * 4 + [set()]


def test_a_review_stands_when_the_rules_and_the_steward_change(games, new_game, monkeypatch):
    solo = leave(games, games.decide(new_game().id, 0, Tax(1.87))[0], 3)
    before = [review(games, solo, turn) for turn in (1, 2, 3)]
    monkeypatch.setattr(economy, "INCOME_YEARS", 1)
    monkeypatch.setattr(steward, "advise", None)
    assert [review(games, solo, turn) for turn in (1, 2, 3)] == before


def test_a_branch_keeps_the_words_of_its_past(games, trunk):
    twig = branch(games, trunk, 5, 1, "")
    assert review(games, twig, 4) == review(games, trunk, 4)
    assert review(games, twig, 5).decisions == []


def test_a_review_sets_the_players_own_decision_against_the_advice(games, new_game):
    solo = new_game()
    solo = leave(games, games.decide(solo.id, 0, Tax(1.87))[0], 1)
    own, *others = review(games, solo, 1).decisions
    assert (own.hand, "1.87" in own.words, "1.87" in own.advised) == (Hand.OWN, True, False)
    assert all(told.hand is Hand.DELEGATED for told in others)
