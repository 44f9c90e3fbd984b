"""Plots, revolts and the march on the capital."""

import pytest

from annales.engine.errors import IllegalError
from annales.rome import turn
from annales.rome.model.decisions import Bribe, Command, Manoeuvres, Move, Phase
from annales.rome.model.events import (
    CivilBattle,
    Crowned,
    Death,
    DepotOpened,
    Deserted,
    OfficerDied,
    Plotted,
    PopularityChanged,
    Reason,
    Revolted,
    Sacked,
    StoodDown,
)
from annales.rome.model.officer import Rank
from annales.rome.model.scenario import ROME
from annales.rome.model.state import Regime
from annales.rome.model.troops import Troops
from annales.rome.phases import p4_loyalty as loyalty
from annales.rome.view import View
from tests.rome.positions import (
    appoint,
    crown,
    garrison,
    load_dice,
    occupy,
    plot,
    realm,
    surrender,
    told,
    total,
)

ALL_FOLLOW, FEW_FOLLOW = 0.99, 0.2


def hated_realm(*held):
    game = realm("IT", *held, popularity=-400)
    load_dice(game, ALL_FOLLOW)
    return game


def rebel_in(game, letter, code, legionaries):
    garrison(game, code, legionaries)
    plot(game, letter, code)


def move(game, *steps):
    turn.apply(game, Manoeuvres(tuple(Move(*step.split()) for step in steps)))


def deaths(game):
    return {event.officer.letter: event.death for event in told(game, OfficerDied)}


@pytest.mark.parametrize(
    "change", [{"popularity": -100}, {"loyalty": 0}, {"legionaries": 30}, {"age": 60}]
)
def test_what_makes_a_plot_likelier(change):
    def chance(popularity=0, legionaries=10, **traits):
        game = realm("IT", popularity=popularity)
        garrison(game, "GA", legionaries)
        man = appoint(game, "A", "GA", **{"loyalty": 1, "age": 40, **traits})
        return loyalty.plot_chance(game, man)

    assert chance(**change) > chance() == pytest.approx(2 / realm().parameters.restraint)


def test_only_a_commander_at_peace_with_legions_or_the_capital_plots():
    game = realm("AL", "SI", "SA", popularity=-500)
    for code in ("IT", "GA"):
        garrison(game, code, 0, 10)
    game.regions["SI"].foreigners["CG"] = 5
    for letter, code in zip("ABCDE", ("IT", "AL", "GA", "SI", "SA"), strict=True):
        appoint(game, letter, code)
    appoint(game, "F", "AL", Rank.LEGATE)
    crown(game, "E", Regime.DICTATOR)
    load_dice(game, 0.0)
    turn.play_on(game, Phase.LOYALTY)
    assert (game.state.plotters, game.state.phase) == (["A", "B"], Phase.BRIBE)


def test_the_donative_for_each_unit_buys_an_even_chance():
    game = realm("IT", "GA", inflation=1.0)
    plot(game, "B", "GA", Phase.BRIBE)
    turn.apply(game, Bribe(round(40 * game.parameters.donative)))  # 20 units, at double prices
    assert game.state.calm == 0.5
    load_dice(game, 0.49)
    turn.apply(game, Command())
    assert [event.bribed for event in told(game, StoodDown)] == [True]
    assert not told(game, Revolted)


def test_the_capitals_plotter_can_be_removed():
    game = hated_realm()
    plot(game, "A", "IT")
    turn.apply(game, Command("b"))
    removed = game.state.officers["A"]
    assert (removed.rank, removed.loyalty, game.regions["IT"].commander) == (Rank.LEGATE, 4, "B")
    assert not told(game, Revolted)


def test_his_replacement_may_revolt_unannounced():
    game = realm("IT", popularity=-400, phase=Phase.COMMAND)
    appoint(game, "B", "IT", Rank.SENATOR, loyalty=0)
    load_dice(game, FEW_FOLLOW)
    turn.apply(game, Command("B"))
    assert [event.coup for event in told(game, Revolted)] == [True]
    assert not told(game, Plotted)


def test_a_ruler_in_command_of_the_capital_is_not_questioned():
    game = realm("IT")
    appoint(game, "A", "IT")
    crown(game, "A", Regime.DICTATOR)
    turn.play_on(game, Phase.LOYALTY)
    assert game.state.phase is Phase.MARCH


def test_a_rebel_beaten_at_home_dies_with_his_followers():
    game = realm("IT", popularity=500)
    rebel_in(game, "B", "GA", 100)
    appoint(game, "C", "GA", Rank.LEGATE, loyalty=0)
    appoint(game, "D", "GA", Rank.LEGATE, loyalty=5)
    load_dice(game, FEW_FOLLOW)
    turn.apply(game, Command())
    assert deaths(game) == {"B": Death.EXECUTED, "C": Death.EXECUTED}
    loyal = told(game, CivilBattle)[0].defender
    assert total(game, PopularityChanged) == loyal.after - loyal.before < 0
    assert (game.state.score, game.regions["GA"].secure) == (0, True)


def test_after_a_coup_undeclared_plotters_think_again_but_rebels_fight_on():
    game = hated_realm("AL")
    rebel_in(game, "B", "GA", 20)
    plot(game, "A", "IT")
    rebel_in(game, "C", "HI", 20)
    turn.apply(game, Command())
    assert [(e.officer.letter, e.bribed) for e in told(game, StoodDown)] == [("C", False)]
    assert (game.state.ruler, [rebel.letter for rebel in View(game).rebels()]) == ("A", ["B"])


def test_a_usurper_shuts_out_the_fallen_emperors_heir():
    game = hated_realm("AL")
    crown(game, "A", Regime.EMPEROR)
    rebel_in(game, "B", "GA", 20)
    turn.apply(game, Command())
    move(game, "IT AL")  # the ruler leads the capital's legions out, to their deaths
    state = game.state
    assert (state.ruler, state.heir, state.regime) == ("B", None, Regime.EMPEROR)
    assert game.regions["IT"].commander == "B"
    assert deaths(game) == {"A": Death.BATTLE}
    assert not told(game, Sacked)


def test_loyal_legions_may_step_aside_and_emptied_regions_stay_roman():
    game = hated_realm("AL", "SI")
    crown(game, "A", Regime.DICTATOR)
    appoint(game, "C", "IT", Rank.TRIBUNE)
    rebel_in(game, "B", "GA", 20)
    turn.apply(game, Command())
    move(game, "IT SI")
    assert not told(game, CivilBattle)
    assert deaths(game) == {"A": Death.DEPOSED}
    assert (game.regions["SI"].romans, game.state.officers["C"].region) == (Troops(20), "SI")
    assert [event.region for event in told(game, DepotOpened)] == ["GA", "AL"]
    assert game.regions["GA"].romans == Troops(1)


def test_two_loyal_armies_fight_a_rebel_together():
    game = hated_realm("AL", "NA", "RA")
    rebel_in(game, "B", "GA", 5)
    turn.apply(game, Command())
    move(game, "NA AL", "RA AL")
    assert [fight.defender.before for fight in told(game, CivilBattle)] == [20]


def test_rebels_fight_each_other():
    game = hated_realm()
    rebel_in(game, "B", "GA", 50)
    rebel_in(game, "C", "RA", 5)
    turn.apply(game, Command())
    (fight,) = told(game, CivilBattle)
    assert (fight.region, fight.attacker.rebel, fight.defender.rebel) == ("AL", True, True)
    assert deaths(game) == {"C": Death.EXECUTED}
    assert total(game, PopularityChanged, Reason.MEN_LOST) == 0


def test_loyal_legions_cross_foreign_land_only_on_the_rebels_trail():
    game = hated_realm()
    garrison(game, "IT", 200)
    alpes = occupy(game, "AL", "GL", 1000)
    rebel_in(game, "B", "GA", 5)
    turn.apply(game, Command())
    assert (alpes.holder, alpes.foreigners) == ("GL", {"GL": 1000})
    assert View(game).open_roads() == {"IT": ["AL"]}
    with pytest.raises(IllegalError, match="only where rebels have gone"):
        move(game, "IT SA")
    game.state.succeeding, game.dice = True, game.state.dice  # so that no foreign war follows
    move(game, "IT AL")
    assert deaths(game) == {"B": Death.EXECUTED}
    assert (alpes.holder, alpes.contested) == ("GL", True)


def test_an_army_at_war_neither_moves_nor_meets_the_rebels():
    game = hated_realm("AL", "SI")
    game.regions["AL"].foreigners["GL"] = 5
    rebel_in(game, "B", "GA", 20)
    turn.apply(game, Command())
    assert not told(game, CivilBattle | Deserted)
    assert View(game).open_roads() == {"IT": ["SI"], "SI": ["IT"]}


def test_while_the_capital_is_lost_rebels_make_for_the_strongest_region():
    game = hated_realm()
    garrison(game, "AS", 50)
    rebel_in(game, "B", "CA", 20)
    surrender(game, "IT")
    turn.play_on(game, Phase.DECLARATIONS)
    assert [event.officer.region for event in told(game, Crowned)] == ["AS"]
    assert (game.state.capital, game.regions["AS"].holder) == ("IT", ROME)
