"""Postings, commands, old age and the throne."""

import pytest

from annales.rome import turn
from annales.rome.model.decisions import Phase, Post
from annales.rome.model.events import Death, PopularityChanged, Reason, Succeeded
from annales.rome.model.officer import LETTERS, Rank
from annales.rome.model.state import Regime
from annales.rome.phases import (
    p2_economy as economy,
    p3_officers as officers,
    p3_postings as postings,
    p5_throne as throne,
)
from tests.rome.positions import appoint, crown, load_dice, march, overrun, realm, told, total


@pytest.mark.parametrize(
    ("rank", "post", "after"),
    [
        (Rank.SENATOR, Post("A", "AL"), (Rank.COMMANDER, 4)),
        (Rank.SENATOR, Post("A", "AL", commands=False), (Rank.TRIBUNE, 4)),
        (Rank.TRIBUNE, Post("A", "AL", commands=False), (Rank.LEGATE, 4)),
        (Rank.TRIBUNE, Post("A", "IT", commands=False), (Rank.TRIBUNE, 3)),
        (Rank.COMMANDER, Post("a", "al"), (Rank.COMMANDER, 3)),
        (Rank.COMMANDER, Post("A", None), (Rank.SENATOR, 2)),
        (Rank.COMMANDER, Post("B", "IT"), (Rank.LEGATE, 2)),
    ],
)
def test_loyalty_follows_rank(rank, post, after):
    game = realm("IT", "AL")
    appoint(game, "A", "IT", rank, loyalty=3)
    postings.assign(game, [post])
    assert (game.state.officers["A"].rank, game.state.officers["A"].loyalty) == after


def test_commanders_swap_posts_at_no_cost():
    game = realm("IT", "AL")
    before = appoint(game, "A", "IT", loyalty=2), appoint(game, "B", "AL", loyalty=2)
    postings.assign(game, [Post("A", "AL"), Post("B", "IT")])
    after = game.commander(game.regions["AL"]), game.commander(game.regions["IT"])
    assert [(m.letter, m.loyalty) for m in after] == [(m.letter, m.loyalty) for m in before]


def test_the_incumbent_keeps_his_command_when_another_marches_in():
    game = realm("IT", "AL")
    appoint(game, "A", "IT")
    appoint(game, "B", "AL")
    march(game, "IT", "AL", 5, officers=("A", "C"))
    roster = game.state.officers
    assert [roster[letter].rank for letter in "ABC"] == [Rank.LEGATE, Rank.COMMANDER, Rank.TRIBUNE]
    assert (roster["A"].loyalty, game.regions["IT"].commander) == (5, None)


def test_officers_die_with_their_army_but_senators_escape():
    game = realm("IT", "AS")
    appoint(game, "A", "IT")
    appoint(game, "B", "IT", Rank.TRIBUNE)
    overrun(game, "IT")
    assert "".join(game.state.officers) == LETTERS[2:]
    assert {officer.region for officer in game.state.officers.values()} == {"AS"}


def test_a_senate_that_dies_out_is_replaced():
    game = realm("IT", years=25)
    for letter in LETTERS:
        appoint(game, letter, "IT", Rank.SENATOR, age=60)
    turn.play_on(game, Phase.TURN_END)
    roster = game.state.officers.values()
    assert all(man.serial > 21 and 25 <= man.age <= 50 for man in roster)
    assert len({man.family for man in roster}) == 21


@pytest.mark.parametrize(
    ("regime", "dictators", "becomes"),
    [
        (Regime.REPUBLIC, 0, Regime.DICTATOR),
        (Regime.REPUBLIC, 2, Regime.DICTATOR),
        (Regime.REPUBLIC, 3, Regime.EMPEROR),
        (Regime.EMPEROR, 1, Regime.EMPEROR),
    ],
)
def test_each_dictator_brings_the_empire_nearer(regime, dictators, becomes):
    game = realm("IT", regime=regime, dictators=dictators)
    load_dice(game, 0.6)
    throne.usurp(game, "B", "IT")
    assert (game.state.regime, game.state.popularity, game.state.score) == (becomes, 300, -25)


def test_an_emperor_killed_in_battle_is_succeeded_at_turn_end_for_no_reward():
    game = realm("IT")
    crown(game, "A", Regime.EMPEROR)
    officers.kill(game, "A", Death.BATTLE)
    assert game.state.ruler is None
    turn.play_on(game, Phase.TURN_END)
    assert [event.peaceful for event in told(game, Succeeded)] == [False]
    assert (game.state.ruler, game.state.score, game.state.succeeding) == ("A", -1, True)


def test_a_dictator_killed_in_battle_leaves_the_republic():
    game = realm("IT")
    crown(game, "A", Regime.DICTATOR)
    officers.kill(game, "A", Death.BATTLE)
    assert (game.state.regime, game.state.heir) == (Regime.REPUBLIC, None)


def test_the_people_tire_of_an_old_ruler():
    game = realm("IT", years=10)
    crown(game, "A", Regime.DICTATOR, age=70)
    economy.collect(game, 1.0)
    assert total(game, PopularityChanged, Reason.RULERS_AGE) == -70
