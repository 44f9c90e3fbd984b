"""The two courses in a civil war do what they say, and their forecasts come true."""

from statistics import fmean

import pytest

from annales.rome import turn
from annales.rome.bots import steward, war_forecasts
from annales.rome.bots.forecasts import forecast
from annales.rome.bots.war_plans import let_him_pass, stop_him
from annales.rome.model.decisions import Manoeuvres, Phase
from annales.rome.model.events import CivilBattle, CivilWarEnded, Crowned
from annales.rome.view import View
from annales.scenarios import standard_annals
from tests.rome.random_play import clone


@pytest.fixture(scope="module")
def wars():
    """The first round of forty civil wars."""
    found, seed = [], 0
    while len(found) < 40:
        game, was, seed = turn.start(standard_annals(), seed), None, seed + 1
        while (phase := game.state.phase) is not Phase.OVER:
            game.events.clear()
            if phase is Phase.CIVIL_WAR and was is not phase:
                found.append(clone(game))
            was = phase
            turn.apply(game, steward.advise(View(game)).decision)
    return found


def fought(war, plan):
    """The kinds of event that the real rules bring, to the end of this war."""
    game = clone(war)
    while CivilWarEnded not in (kinds := [type(event) for event in game.events]):
        turn.apply(game, plan(View(game)))
    return kinds[: kinds.index(CivilWarEnded)]


def share_stopped(wars, plan):
    return fmean(Crowned not in fought(war, plan) for war in wars)


def test_stopping_him_beats_standing_still(wars):
    assert share_stopped(wars, stop_him) > share_stopped(wars, lambda _: Manoeuvres()) + 0.1


def test_letting_him_pass_crowns_him_and_seldom_costs_a_battle(wars):
    assert share_stopped(wars, let_him_pass) < 0.1
    assert fmean(CivilBattle in fought(war, let_him_pass) for war in wars) < 0.2


def test_the_forecast_of_a_course_comes_true(wars):
    foretold = fmean(war_forecasts.course(View(war), "stop").stopped for war in wars)
    assert foretold == pytest.approx(share_stopped(wars, stop_him), abs=0.1)


def test_a_lone_defender_has_the_same_odds_in_both_forecasts(wars):
    compared = 0
    for view in map(View, wars):
        rebel, *others = view.rebels()
        clashes = forecast(view, Manoeuvres()).clashes
        if clashes and not others and not clashes[0].desertion:
            alone = war_forecasts.single_handed(view, clashes[0].region, rebel)
            assert clashes[0].victory == pytest.approx(alone, abs=0.2)
            compared += 1
    assert compared > 5
