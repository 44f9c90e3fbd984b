from annales.lab.mithridates.summary import Summary
from annales.mithridates.bots.autoplay import Record
from annales.mithridates.model.reasons import Ending


def test_a_shared_win_is_divided():
    summary = Summary()
    summary.add(Record(1, 8, 16, 3, ("asia",), {"asia": 90, "pontus": 0}, Ending.ONLY_ROMANS, 1))
    summary.add(Record(2, 8, 16, 2, ("asia", "pontus"), {"asia": 70, "pontus": 70}, Ending.TIME, 0))
    assert (summary.share_of_wins("asia"), summary.share_of_wins("pontus")) == (0.75, 0.25)
    assert (summary.mean_score("pontus"), summary.battles, summary.eliminations) == (35, 5, 1)
    assert summary.endings == {Ending.ONLY_ROMANS: 1, Ending.TIME: 1}


def test_campaigns_are_compared_seed_by_seed():
    scores, summary = {"asia": 1, "pontus": 1}, Summary()
    first = Record(1, 8, 16, 3, ("asia",), scores, Ending.TIME, 0)
    summary.add(Record(1, 8, 16, 5, ("asia", "pontus"), scores, Ending.TIME, 0), beside=first)
    assert (summary.more_wins["asia"].mean, summary.more_battles.mean) == (-0.5, 2)
