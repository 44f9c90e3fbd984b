"""Futures from one turn, and a fallen Rome's prospects from all of them."""

from random import Random

import pytest

from annales.engine.dice import Dice
from annales.engine.errors import IllegalError
from annales.lab.rome import prospects
from annales.lab.rome.futures import Futures, play_futures
from annales.lab.rome.prospects import Prospects
from annales.rome import turn
from annales.rome.model.scenario import ROME
from annales.rome.view import View
from annales.scenarios import standard_annals


def opening():
    return turn.start(standard_annals(), 1)


def test_futures_owe_nothing_to_the_true_dice_or_to_secrets():
    game, other = opening(), opening()
    other.state.dice = other.dice = Dice(99)
    for nation in other.state.treasuries.keys() - {ROME}:
        other.state.treasuries[nation] += 5000
    first, second = (play_futures(View(each), "passive", range(3)) for each in (game, other))
    assert first == second
    assert first[0].history != first[1].history


def test_the_spread_agrees_with_the_games():
    view = View(opening())
    study = Futures(view, "passive", 11)
    assert study.spread() is None
    for tasks in study.rounds():
        for task in tasks:
            study.add(task.play())
    falls = sorted(record.end_year for record in play_futures(view, "passive", range(11)))
    spread = study.spread()
    assert (spread.games, spread.median) == (11, falls[5])
    assert spread.outlives[0].middle == pytest.approx(
        sum(fall > 476 for fall in falls) / 11, abs=1e-4
    )
    assert (spread.survival[0].year, spread.survival[0].middle) == (view.year, 1)
    assert (spread.extent[0].year, spread.extent[0].middle) == (view.year, len(view.held()))
    assert all(each.low <= each.middle <= each.high for each in spread.extent + spread.survival)


@pytest.mark.parametrize(
    ("bot", "games", "fault"),
    [("nero", 5, "No bot"), ("steward", 0, "1 to 1,000"), ("passive", 1001, "1 to 1,000")],
)
def test_a_bad_request_is_refused(bot, games, fault):
    with pytest.raises(IllegalError, match=fault):
        Futures(View(opening()), bot, games)


def findings(true_prospects, noise, seed):
    """The study of a history whose prospects are known, with that much noise at each turn."""
    game, views, chance = opening(), [], Random(seed)
    for number in range(len(true_prospects)):
        game.state.turn, game.state.year = number + 1, number + 1
        views.append(View(game))
    study = Prospects(views)
    for tasks in study.rounds():
        for task in tasks:
            place, _, seeds = task.play.args
            falls = {n: round(chance.gauss(true_prospects[place], noise[place])) for n in seeds}
            study.add((place, falls))
    return study.findings()


def test_noise_alone_is_seldom_called_a_turning_point():
    named = [bool(findings([700] * 60, [250] * 60, seed).turning_points) for seed in range(40)]
    assert sum(named) <= 4


def test_a_true_drop_is_found_and_measured():
    (point,) = findings([900] * 30 + [400] * 30, [200] * 60, seed=1).turning_points
    assert (point.first_turn, point.last_turn, point.last_year) == (30, 30, 31)
    assert abs(point.drop - 500) < 2 * point.margin


def test_the_noise_of_early_turns_does_not_hide_a_late_drop():
    truth, noise = [860] * 65 + [720] * 8, [250] * 50 + [100] * 15 + [40] * 8
    found = [findings(truth, noise, seed).turning_points for seed in range(20)]
    assert sum(any(p.first_turn <= 65 <= p.last_turn for p in points) for points in found) >= 18


def test_the_survey_spans_the_whole_game_before_it_fills_in():
    tasks = next(Prospects([View(opening())] * 20).rounds())
    assert [task.play.args[0] for task in tasks[:6]] == [19, 0, 8, 16, 4, 12]
    assert {task.play.args[2] for task in tasks[:20]} == {range(prospects.SHARE)}
