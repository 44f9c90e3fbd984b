from annales.lab.campaign_summary import Summary
from annales.mithridates.bots.autoplay import Record
from annales.mithridates.reasons import Ending


def test_a_shared_win_is_divided():
    summary = Summary()
    summary.add(Record(1, 8, 16, 3, ("asia",), {"asia": 90, "pontus": 0}, Ending.ONLY_ROMANS, 1))
    summary.add(Record(2, 8, 16, 2, ("asia", "pontus"), {"asia": 70, "pontus": 70}, Ending.TIME, 0))
    assert (summary.share_of_wins("asia"), summary.share_of_wins("pontus")) == (0.75, 0.25)
    assert (summary.mean_score("pontus"), summary.battles, summary.eliminations) == (35, 5, 1)
    assert summary.endings == {Ending.ONLY_ROMANS: 1, Ending.TIME: 1}
