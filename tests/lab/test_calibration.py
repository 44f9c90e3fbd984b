"""The model's test against history: sensible play should look like Rome, and bad play worse."""

from annales.lab.rome_games import Batch
from annales.lab.rome_summary import Summary
from annales.scenarios import standard_annals


def summarise(bot, games):
    summary = Summary(standard_annals(), until=2500)
    for record in Batch(standard_annals(), bot, 1, games, until=2500).play(jobs=1):
        summary.add(record)
    return summary


def test_the_steward_follows_history_and_outlasts_careless_play():
    steward = summarise("steward", 100)
    assert steward.mean_error() <= 4
    assert 450 <= steward.fall(50) <= 850
    for bot in ("passive", "reckless"):
        assert summarise(bot, 30).fall(50) <= steward.fall(50) - 200, bot
