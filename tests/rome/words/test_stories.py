"""Exact sentences for events built by hand."""

import pytest

from annales.rome.model import events as ev
from annales.rome.model.officer import Officer, Rank
from annales.rome.model.state import Regime
from annales.rome.model.troops import Troops
from annales.rome.words.news.chronicle import chapters, epitaph
from annales.rome.words.news.report import Weight, report
from annales.rome.words.officers.careers import careers
from annales.scenarios import standard_annals

SCENARIO = standard_annals()
VARRO = Officer(1, "A", "Marcus", "Varro", 4, 2, 40, "NA", Rank.COMMANDER)
CATO = Officer(2, "B", "Gaius", "Cato", 2, 0, 50, "IT", Rank.COMMANDER)
SON = Officer(3, "B", "Titus", "Cato", 2, 0, 30, "IT")


def conquest(year):
    battles = [ev.Battle(4, 31, {"GL": 20}), ev.Battle(2, 29, {"GL": 0}), ev.Battle(0, 29, {})]
    return [
        ev.Marched(year, "RO", "AL", "NA", 35, True, VARRO),
        ev.Conflict(year, "NA", "GL", VARRO, Troops(35), {"GL": 40}, battles),
        ev.PopularityChanged(year, -6, ev.Reason.MEN_LOST),
        ev.RegionPassed(year, "NA", "GL", "RO"),
    ]


def loss(year, region="NA"):
    return [
        ev.Marched(year, "GL", "AL", region, 60, True),
        ev.Conflict(year, region, "RO", None, Troops(2), {"GL": 60}, [ev.Battle(2, 0, {"GL": 60})]),
        ev.RegionPassed(year, region, "RO", "GL"),
    ]


def coup(year, regime):
    return [ev.Revolted(year, CATO, 30, 0, True), ev.Crowned(year, CATO, regime, True)]


def texts(events):
    return [line.text for line in report(SCENARIO, events)]


def test_a_conquest_is_one_line_that_opens_into_its_battles():
    [line] = report(SCENARIO, conquest(-188))
    assert line.text == (
        "Marcus Varro takes Narbonensis from the Gauls after three years of war, "
        "at a cost of 6,000 men."
    )
    assert (line.year, line.weight, line.tone, line.region) == (-188, Weight.HISTORY, "good", "NA")
    assert line.details == (
        "Year 1: 4,000 fall; 31,000 Romans face some 20,000 Gauls",
        "Year 2: 2,000 fall; 29,000 Romans face a few thousand Gauls",
        "Year 3: few fall; 29,000 Romans hold the field",
    )


def test_the_wording_varies_with_the_year():
    assert len({texts(conquest(year))[0] for year in (-188, -187, -186)}) == 3


def test_a_sack_is_told_with_the_defeat():
    assert texts([*loss(-100, "IT"), ev.Sacked(-100, "GL", "IT", 3200)]) == [
        "The Gauls overrun Italia, wiping out a garrison of 2,000. "
        "Rome is sacked, and 3,200 talents carried off."
    ]


def test_the_budget_is_one_line():
    [line] = report(
        SCENARIO,
        [
            ev.Taxed(5, 1.5),
            ev.Discharged(5, 12),
            ev.TreasuryChanged(5, -240, ev.Reason.PENSIONS),
            ev.TreasuryChanged(5, 900, ev.Reason.TAX),
        ],
    )
    assert line.text == (
        "Tax at 1.5 brings in 900 talents; 12,000 veterans retire and no recruits enlist."
    )
    assert line.details == ("Pensions: −240 talents", "Tax: 900 talents")


def test_a_new_nation_and_its_first_host_are_one_line():
    assert texts([ev.NationEntered(351, "VI"), ev.HostAppeared(351, "VI", "TH", 130, "RO")]) == [
        "A new people, the Visigoths, appear in Roman Thracia, some 130,000 strong. "
        "They mean to settle in Hispania."
    ]


def test_a_revolt_and_its_local_fight_are_one_line():
    fight = ev.CivilBattle(9, "NA", ev.Party(VARRO, True, 3, 0), ev.Party(None, False, 5, 3))
    death = ev.OfficerDied(9, VARRO, ev.Death.EXECUTED, None)
    [text] = texts([ev.Revolted(9, VARRO, 3, 5, False), fight, death])
    assert text.endswith(
        "in Narbonensis with 3,000 legionaries, but is crushed by the 5,000 who stay loyal. "
        "Varro is put to death."
    )


def test_a_deathbed_and_its_sequel_are_one_line():
    events = [
        ev.OfficerDied(9, CATO, ev.Death.AGE, Regime.DICTATOR),
        ev.RepublicRestored(9),
        ev.OfficerDied(9, SON, ev.Death.AGE, None),
    ]
    assert texts(events) == [
        "The Dictator Gaius Cato dies at the age of 50, and the Senate restores the Republic.",
        "Titus Cato dies in his bed.",
    ]


def test_an_heir_does_not_enter_the_senate():
    events = [
        ev.OfficerDied(9, CATO, ev.Death.AGE, Regime.EMPEROR),
        ev.OfficerJoined(9, SON),
        ev.Succeeded(9, SON, True),
        ev.OfficerJoined(9, VARRO),
    ]
    succession, newcomer = texts(events)
    assert "his son Titus" in succession
    assert newcomer == "Marcus Varro enters the Senate."


def test_chapters_follow_the_regimes():
    events = [*conquest(-200), *coup(-100, Regime.EMPEROR), ev.Succeeded(-70, SON, True)]
    found = chapters(SCENARIO, [*events, ev.RomeFell(-20)])
    assert [(chapter.title, chapter.first, chapter.last) for chapter in found] == [
        ("The Republic", -200, -100),
        ("The house of Cato", -100, -20),
    ]
    assert chapters(SCENARIO, []) == []


def test_a_disputed_region_is_summed_up():
    [chapter] = chapters(SCENARIO, [*conquest(-200), *loss(-190), *conquest(-180), *loss(-171)])
    assert [line.year for line in chapter.lines] == [-200, -171]
    assert chapter.lines[1].text == (
        "The quarrel with the Gauls over Narbonensis has turned four times since 200 BC. "
        "Now the Gauls hold it."
    )
    assert len(chapter.lines[1].details) == 4


@pytest.mark.parametrize(
    ("year", "ending"),
    [
        (471, "The real empire stood in the West for five years more, until AD 476."),
        (476, "the very year in which the real empire fell in the West."),
        (500, "which fell in AD 476, by 24 years."),
        (1500, "and Constantinople too."),
    ],
)
def test_epitaph(year, ending):
    assert epitaph(SCENARIO, year).endswith(ending)


def test_careers():
    found = careers(
        SCENARIO,
        [
            *(ev.OfficerJoined(-200, man) for man in (VARRO, CATO, SON)),
            *conquest(-188),
            *coup(-185, Regime.DICTATOR),
            ev.OfficerDied(-175, CATO, ev.Death.AGE, Regime.DICTATOR),
        ],
    )
    assert found[1].story == (
        "Marcus Varro entered the Senate in 200 BC, aged 40. "
        "He took Narbonensis (188 BC) from the Gauls."
    )
    assert found[2].story == (
        "Gaius Cato entered the Senate in 200 BC, aged 50. In 185 BC he rose against the "
        "government in Italia and became Rome's first Dictator. He ruled for ten years and died "
        "in 175 BC, at the age of 75."
    )
    assert [(career.title, career.died) for career in found.values()] == [
        ("Commander", None),
        ("Dictator", -175),
        ("Senator", None),
    ]
    assert found[2].fame > found[1].fame > found[3].fame == 0


def test_of_many_dead_commanders_the_best_known_are_named():
    hero = Officer(9, "C", "Titus", "Geta", 1, 2, 70, "AF", Rank.COMMANDER, honour="Africanus")
    dull = Officer(8, "D", "Aulus", "Celer", 0, 2, 70, "SI", Rank.COMMANDER)
    deaths = [ev.OfficerDied(9, man, ev.Death.AGE, None) for man in (dull, CATO, VARRO, hero)]
    assert [line.text for line in report(SCENARIO, deaths)] == [
        "Four Commanders die at their posts, among them Titus Geta Africanus in Africa "
        "and Marcus Varro in Narbonensis."
    ]
