import pytest

from annales.rome.model.events import Reason
from annales.rome.model.officer import Officer, Rank
from annales.rome.model.state import Regime
from annales.rome.model.troops import Troops
from annales.rome.words import phrases as say
from annales.scenarios import standard_annals

SCENARIO = standard_annals()
LEGATE = Officer(1, "A", "Gaius", "Cato", 3, 3, 40, "IT", Rank.LEGATE)


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        (say.men(52), "52,000"),
        (say.rumour(46), "some 40,000"),
        (say.rumour(9), "a few thousand"),
        (say.talents(1), "1 talent"),
        (say.talents(-1840), "−1,840 talents"),
        (say.popularity(240), "+2.40"),
        (say.popularity(-75), "−0.75"),
        (say.popularity(0), "0.00"),
        (say.troops(Troops(52, 4)), "52,000 legionaries and 4,000 auxiliaries"),
        (say.troops(Troops()), "no troops"),
        (say.people(SCENARIO, "RO"), "Rome"),
        (say.people(SCENARIO, "GL"), "the Gauls"),
        (say.people(SCENARIO, "GN"), "the later Germans"),
        (say.listed("abc"), "a, b and c"),
        (say.listed([]), ""),
        (say.years(1), "one year"),
        (say.years(25), "25 years"),
        (say.title(LEGATE, None), "Legate"),
        (say.title(LEGATE, Regime.REPUBLIC), "Legate"),
        (say.title(LEGATE, Regime.EMPEROR), "Emperor"),
    ],
)
def test_phrase(said, expected):
    assert said == expected


def test_every_reason_has_a_label_of_its_own():
    assert len({say.reason(reason) for reason in Reason}) == len(Reason)
