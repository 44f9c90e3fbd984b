"""Great changes are told with their causes, and their figures are the game's."""

from annales.rome import turn
from annales.rome.bots import steward
from annales.rome.model import events as ev
from annales.rome.model.decisions import Phase
from annales.rome.model.troops import Troops
from annales.rome.view import View
from annales.rome.words import phrases as say
from annales.rome.words.news.upheavals import upheavals
from tests.rome.words.test_stories import SCENARIO, conquest, loss
from tests.rome.words.test_whole_games import check


def slaughter(region, men):
    return ev.Conflict(9, region, "RO", None, Troops(men), {"GL": 60}, [ev.Battle(men, 0, {})])


def test_small_changes_pass_in_silence():
    assert upheavals(SCENARIO, conquest(9), 60) == []


def test_every_region_lost_is_named():
    assert upheavals(SCENARIO, conquest(9) + loss(9, "SA"), 60) == ["Rome lost Sardinia."]


def test_each_great_change_has_its_chief_cause():
    events = [
        ev.PopularityChanged(9, -600, ev.Reason.REGION_LOST),
        ev.PopularityChanged(9, -265, ev.Reason.MEN_LOST),
        ev.PopularityChanged(9, 63, ev.Reason.TAX),
        slaughter("AL", 59),
        slaughter("GA", 200),
        *loss(9, "NA"),
        *loss(9, "SI"),
        *loss(9, "SA"),
    ]
    assert upheavals(SCENARIO, events, 27) == [
        "Popularity fell by 8.02, chiefly through regions lost.",
        "The army shrank by 265,000: 265,000 fell, 200,000 of them in Gallia.",
        "Rome has three fewer regions: the Gauls took the most.",
        "Rome lost Narbonensis, Sicilia and Sardinia.",
    ]


def test_veterans_who_are_not_replaced_are_a_cause():
    assert upheavals(SCENARIO, [ev.Discharged(9, 200), slaughter("GA", 5)], 27) == [
        "The army shrank by 205,000: 200,000 retired, and nobody enlisted."
    ]


def test_the_armys_change_is_the_true_one_through_whole_games():
    def soldiers():
        return game.army() + sum(rebel.legionaries for rebel in View(game).rebels())

    told = 0
    for seed in range(4):
        game = turn.start(SCENARIO, seed)
        game.take_events()
        while game.state.phase is not Phase.OVER and game.state.year < 600:
            before = soldiers()
            turn.apply(game, steward.advise(View(game)).decision)
            for words in upheavals(SCENARIO, game.take_events(), soldiers()):
                check(words)
                if words.startswith("The army"):
                    assert f"by {say.men(abs(soldiers() - before))}:" in words
                    told += 1
    assert told
