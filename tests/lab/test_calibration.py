"""The model's test against history: sensible play should look like Rome, and bad play worse."""

from collections import Counter
from statistics import median

import pytest

from annales.lab.rome.games import Batch
from annales.lab.rome.summary import Summary
from annales.scenarios import standard_annals


def play(bot, games):
    return list(Batch(standard_annals(), bot, 1, games, until=2500).play(jobs=1))


def summarise(records):
    summary = Summary(standard_annals(), until=2500)
    for record in records:
        summary.add(record)
    return summary


@pytest.fixture(scope="module")
def records():
    return play("steward", 100)


@pytest.fixture(scope="module")
def steward(records):
    return summarise(records)


def test_the_steward_follows_history(steward):
    assert steward.mean_error() <= 2.5
    assert 450 <= steward.fall(50) <= 800


def test_the_whole_map_is_rare_and_civil_war_is_not_the_rule(steward):
    assert steward.held_all < 0.15 * steward.games
    assert 0 < steward.civil_wars <= steward.turns / 6


def test_careless_play_falls_early(steward):
    passive, reckless = (summarise(play(bot, 30)).fall(50) for bot in ("passive", "reckless"))
    assert passive < 200
    assert max(passive, reckless) <= steward.fall(50) - 200


def test_carthage_is_beaten_in_good_time_but_not_always(records):
    assert -220 <= median(record.first_held.get("AF", 2500) for record in records) <= -50
    assert 5 <= sum(record.conqueror == "CG" for record in records) <= 20


def test_rome_makes_its_last_stand_in_many_places(records):
    ends = Counter(record.last_region for record in records)
    assert max(games for code, games in ends.items() if code not in ("IT", "TH", "AS")) <= 15
