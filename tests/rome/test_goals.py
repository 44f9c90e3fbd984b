"""A goal ends the game when it is won or lost, and changes nothing else."""

from hashlib import sha256

import pytest
from msgspec.structs import asdict, replace

from annales.engine.codec import pack
from annales.engine.errors import UnreadableError
from annales.rome import soundness, turn
from annales.rome.bots import BOTS
from annales.rome.bots.autoplay import play_from
from annales.rome.challenge import has_fallen, progress
from annales.rome.model.decisions import Phase
from annales.rome.model.goal import Aim, Goal, Medal
from annales.rome.model.scenario import ROME
from annales.rome.view import View
from annales.rome.words import goals
from annales.scenarios import catalogue, standard_annals


def played(goal, bot="steward", seed=1, key="annals"):
    game = turn.start(replace(catalogue.shipped(key), goal=goal), seed)
    play_from(game, BOTS[bot])
    soundness.check(game.scenario, game.state)
    view = View(game)
    assert view.phase is Phase.OVER
    return view, progress(view)


def test_a_scenario_stored_before_goals_keeps_its_fingerprint():
    stored = asdict(standard_annals())
    del stored["goal"]
    assert standard_annals().fingerprint == sha256(pack(stored)).hexdigest()[:6]
    challenge = replace(standard_annals(), goal=Goal(Aim.LAST, 1))
    assert challenge.fingerprint != standard_annals().fingerprint


@pytest.mark.parametrize("year", [-272, -1, 1, 40])
def test_the_last_turn_ends_in_the_goals_very_year(year):
    view, outcome = played(Goal(Aim.LAST, year))
    assert (view.year, outcome.medal, has_fallen(view)) == (year, Medal.BRONZE, False)


def test_taking_the_regions_ends_the_game_at_once():
    view, outcome = played(Goal(Aim.TAKE, 500, ("SI", "AL"), silver=400, gold=-273))
    assert {"SI", "AL"} <= set(view.secure())
    assert outcome.medal is Medal.SILVER
    assert goals.next_medal(view, outcome).endswith("sooner: by 273 BC.")


def test_time_runs_out():
    view, outcome = played(Goal(Aim.TAKE, -260, ("BR",)), "passive")
    assert (view.year, outcome.medal) == (-260, None)
    assert goals.verdict(view, outcome) == "Time ran out in 260 BC, with Britannia still unsubdued."
    assert goals.how_near(view, outcome) == "Britannia was still three regions away."


def test_a_lost_region_ends_a_hold_but_not_a_last():
    held, outcome = played(Goal(Aim.HOLD, 300, ("ME",)), "passive", key="ad117")
    assert held.holder("ME") != ROME
    assert (outcome.medal, outcome.wanting, has_fallen(held)) == (None, ["ME"], False)
    lasted, _ = played(Goal(Aim.LAST, 300, ("ME",)), "passive", key="ad117")
    assert lasted.year > held.year


def test_the_fall_loses_the_challenge():
    view, outcome = played(Goal(Aim.LAST, 2500), "passive")
    assert has_fallen(view)
    assert outcome.medal is None
    assert "short of the goal" in goals.verdict(view, outcome)


def test_a_mark_that_is_just_met_earns_its_medal():
    race, stand = Goal(Aim.TAKE, 50, ("GA",), -10, -20), Goal(Aim.LAST, 50, (), 0, 10)
    assert [race.medal(year) for year in (-9, -10, -19, -20)] == [1, 2, 2, 3]
    assert [stand.medal(score) for score in (-1, 0, 9, 10)] == [1, 2, 2, 3]


@pytest.mark.parametrize(
    "goal",
    [
        Goal(Aim.TAKE, 100),
        Goal(Aim.HOLD, 100, ("XX",)),
        Goal(Aim.LAST, -273),
        Goal(Aim.LAST, 0),
        Goal(Aim.LAST, 100, gold=10**30),
    ],
)
def test_an_imported_goal_must_be_sound(goal):
    with pytest.raises(UnreadableError):
        soundness.check_scenario(replace(standard_annals(), goal=goal))


def test_a_region_that_is_ours_but_invaded_is_not_asked_for_again():
    game = turn.start(replace(standard_annals(), goal=Goal(Aim.TAKE, -200, ("IT", "BR"))), 1)
    game.regions["IT"].foreigners["GL"] = 3
    view = View(game)
    assert goals.standing(view, progress(view)) == (
        "73 years left · Take Britannia · Clear Italia of enemies: ours, but not yet at peace"
    )
