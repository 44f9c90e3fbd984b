"""The model's test against history: sensible play should look like Rome, and bad play worse."""

import pytest

from annales.lab.rome.games import Batch
from annales.lab.rome.summary import Summary
from annales.scenarios import standard_annals


def summarise(bot, games):
    summary = Summary(standard_annals(), until=2500)
    for record in Batch(standard_annals(), bot, 1, games, until=2500).play(jobs=1):
        summary.add(record)
    return summary


@pytest.fixture(scope="module")
def steward():
    return summarise("steward", 100)


def test_the_steward_follows_history(steward):
    assert steward.mean_error() <= 2.5
    assert 450 <= steward.fall(50) <= 800


def test_the_whole_map_is_rare_and_civil_war_is_not_the_rule(steward):
    assert steward.held_all < 0.15 * steward.games
    assert 0 < steward.civil_wars <= steward.turns / 6


def test_careless_play_falls_early(steward):
    passive, reckless = (summarise(bot, 30).fall(50) for bot in ("passive", "reckless"))
    assert passive < 200
    assert max(passive, reckless) <= steward.fall(50) - 200
