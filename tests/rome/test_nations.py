"""Foreign powers, contested regions and the loss of the capital."""

import pytest

from annales.rome import turn
from annales.rome.model.decisions import Phase, Tax, Transfer
from annales.rome.model.events import Conflict, HostAppeared, NationLeft, RomeFell, Sacked, Uprising
from annales.rome.model.scenario import NATIVES, ROME
from annales.rome.phases import (
    p1_new_peoples as nations,
    p2_economy as economy,
    p6_battle as battle,
    p6_foreign_powers as foreign_powers,
)
from annales.rome.view import View
from tests.rome.positions import (
    fix_losses,
    load_dice,
    march,
    occupy,
    realm,
    retune,
    surrender,
    told,
)


def test_the_living_are_those_whose_dates_hold_the_year():
    scenario = realm("IT").scenario
    for year in range(-400, 1600):
        living = [code for code, nation in scenario.nations.items() if nation.lives_in(year)]
        assert list(scenario.living(year)) == living


def test_a_nation_that_leaves_gives_up_its_land_and_its_people_stay():
    game = realm("IT", "SY", year=-100)
    mesopotamia = occupy(game, "ME", "SE", 40)
    game.regions["SY"].foreigners["SE"] = 20
    nations.come_and_go(game)
    assert [event.nation for event in told(game, NationLeft)] == ["SE"]
    assert (mesopotamia.holder, mesopotamia.foreigners) == (None, {})
    assert mesopotamia.people == {NATIVES: 450}
    assert game.regions["SY"].secure


def test_only_a_homeless_nation_with_routes_sends_hosts():
    game = realm("IT")
    occupy(game, "ME", "SE", 40)
    load_dice(game, 0.0)
    nations.come_and_go(game)
    assert {event.nation for event in told(game, HostAppeared)} == {"PH", "NU", "CE"}


def test_a_conquered_people_rises_in_its_homeland():
    game = realm("IT", "GA")
    load_dice(game, 0.0)
    nations.come_and_go(game)
    gallia = game.regions["GA"]
    assert (gallia.holder, gallia.foreigners, gallia.people) == (ROME, {"GL": 35}, {"GL": 665})


def test_a_threatened_homeland_calls_back_part_of_each_army():
    game = realm("IT")
    occupy(game, "GA", "GL", 5).foreigners["CG"] = 50
    raetia = occupy(game, "RA", "GL", 30)
    foreign_powers.act(game, raetia, game.scenario.nations["GL"])
    assert raetia.foreigners == {"GL": 30 - int(30 * game.parameters.sortie)}


def test_a_region_sees_no_more_battles_than_the_turn_has_years(monkeypatch):
    game = realm("IT", years=4)
    occupy(game, "AL", "GL", 50)
    fix_losses(monkeypatch, 0.0, 0.0)
    for _ in range(2):
        march(game, "IT", "AL", 3)
    assert [len(conflict.battles) for conflict in told(game, Conflict)] == [4]
    turn.play_on(game, Phase.RECKONING)
    assert View(game).battles_left("AL") == game.state.years


def test_each_of_three_armies_fights_both_the_others():
    game = realm("IT")
    load_dice(game, 0.5)
    assert battle.losses(game, [100, 100]) == pytest.approx([0.26, 0.26])
    assert battle.losses(game, [200, 100, 100]) == pytest.approx([0.1767, 0.3433, 0.3433], 1e-3)


def test_a_contested_region_neither_pays_nor_scores():
    game = realm("IT")
    game.regions["IT"].foreigners["CG"] = 1
    assert economy.base_revenue(game) == 0
    turn.play_on(game, Phase.RECKONING)
    assert (game.state.score, game.state.popularity, game.state.phase) == (0, 0, Phase.TAX)


def test_mutual_destruction_leaves_the_capital_unowned_and_unsacked(monkeypatch):
    game = realm("IT", "AS")
    game.regions["IT"].foreigners["CG"] = 10
    fix_losses(monkeypatch, 1.0, 1.0)
    battle.fight(game, game.regions["IT"])
    assert (game.regions["IT"].holder, told(game, Sacked)) == (None, [])
    assert nations.roman_rising(game) == game.scenario.regions["IT"].opening_people[ROME] // 10


def test_an_abandoned_capital_is_sacked_only_when_taken_and_only_once():
    game = realm("IT", "AL")
    march(game, "IT", "AL", 10, abandon=True)
    assert (told(game, Sacked), nations.roman_rising(game)) == ([], 0)
    surrender(game, "IT", "CG")
    surrender(game, "IT", "GL")
    assert [event.nation for event in told(game, Sacked)] == ["CG"]
    assert nations.roman_rising(game) == game.scenario.regions["IT"].opening_people[ROME] // 10


def test_moving_the_capital_restores_the_revenue_and_forgoes_the_uprising():
    game = retune(realm("IT", "AS"), corruption=0, raiding=0)
    game.regions["AS"].people = {ROME: 1000}
    surrender(game, "IT")
    assert economy.base_revenue(game) == 750
    turn.play_on(game, Phase.RECKONING)
    turn.apply(game, Transfer("as"))
    game.state.years = 10
    assert (game.state.capital, economy.base_revenue(game)) == ("AS", 1500)
    assert nations.roman_rising(game) == 0


def test_rome_falls_only_when_its_last_uprising_has_failed():
    game = realm("IT")
    surrender(game, "IT")
    game.regions["IT"].foreigners["CG"] = 5000
    occupy(game, "AF", "CG", 1)
    turn.play_on(game, Phase.RECKONING)
    assert game.state.phase is Phase.TAX
    turn.apply(game, Tax())
    assert ROME in [event.nation for event in told(game, Uprising)]
    assert (game.state.phase, game.events[-1]) == (Phase.OVER, RomeFell(game.state.year))
