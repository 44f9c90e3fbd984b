"""The worked examples AT1 to AT22. Popularity is in hundredths, troops in thousands."""

import pytest

from annales.engine.errors import IllegalError
from annales.rome import turn
from annales.rome.model.decisions import Bribe, Command, March, Phase, Post, Postings, Tax, Transfer
from annales.rome.model.events import (
    CivilBattle,
    Conflict,
    Death,
    Discharged,
    Reason,
    RebelMarched,
    Revolted,
    Sacked,
    TreasuryChanged,
    Uprising,
)
from annales.rome.model.officer import Rank
from annales.rome.model.position import map_figure
from annales.rome.model.scenario import ROME
from annales.rome.model.state import Regime
from annales.rome.model.troops import Troops
from annales.rome.phases import (
    p1_new_peoples as nations,
    p2_economy as economy,
    p3_officers as officers,
    p3_postings as postings,
    p6_battle as battle,
    p6_foreign_powers as foreign_powers,
)
from annales.rome.view import View
from annales.scenarios import standard_annals
from tests.rome.positions import (
    EVERYWHERE,
    appoint,
    await_orders,
    crown,
    fix_losses,
    garrison,
    load_dice,
    march,
    occupy,
    overrun,
    plot,
    realm,
    retune,
    surrender,
    told,
    total,
)


def test_at1_restart():
    realm("AS", popularity=-300, year=120)  # an earlier game leaves no mark on the next
    view = View(turn.start(standard_annals(), 1))
    assert (view.year, view.popularity, view.held()) == (-273, 500, ["IT"])
    assert len(view.living_nations()) - 1 <= 13
    assert len(view.position().regions) == 28


def test_at2_one_force_two_screens():
    assert (Troops(8, 6).effective, Troops(8, 6).legionaries) == (22, 8)
    assert Troops(10, 4, 6).effective == 33
    assert Troops(limitanei=1).effective == 1


def test_at3_row_layout():
    game = realm("IT")
    garrison(game, "GA", 12, 7)
    appoint(game, "K", "GA", forename="Titus", family="Varro", ability=5, loyalty=0, age=47)
    man = View(game).commander("GA")
    assert (man.letter, man.name, man.age) == ("K", "Titus Varro", 47)
    assert View(game).romans(man.region).effective == 31
    postings.assign(game, [Post("K", "GA", commands=False)])
    man = game.state.officers["K"]
    assert (man.rank, man.ability, man.loyalty) == (Rank.LEGATE, 5, 0)


def test_at4_map_figures():
    huns = [map_figure("HU", men) for men in (1, 9, 10, 19, 46, 100, 5000)]
    assert huns == ["HU", "HU", "1", "1", "4", "10", "99"]
    assert [map_figure(ROME, men) for men in (4, 5, 25, 100)] == ["RO", "1", "5", "20"]


def taxable_realm():
    game = retune(realm("IT", years=2), corruption=0)
    game.regions["IT"].people = {ROME: 1000}
    return game


@pytest.mark.parametrize(("rate", "income"), [(1, 400), (2, 800), (1.5, 600), (1.15, 460)])
def test_at5_tax_within_bounds(rate, income):
    game = taxable_realm()
    turn.apply(game, Tax(rate))
    assert total(game, TreasuryChanged, Reason.TAX) == income
    assert game.state.inflation == 0
    turn.play_on(game, Phase.RECKONING)
    assert (game.state.inflation > 0) == (rate > 1)


@pytest.mark.parametrize("rate", [0.99, 2.01])
def test_at5_tax_out_of_bounds(rate):
    with pytest.raises(IllegalError, match="out of range"):
        turn.apply(taxable_realm(), Tax(rate))


@pytest.mark.parametrize(
    ("regions", "popularity", "held"),
    [(1, 500, False), (2, 0, True), (2, -1, False), (28, -500, False)],
)
def test_at6_assignment_gate(regions, popularity, held):
    game = realm(*EVERYWHERE[:regions], popularity=popularity)
    turn.apply(game, Tax(game.parameters.fair_tax))
    assert (game.state.phase is Phase.POSTINGS) == held
    if held:
        turn.apply(game, Postings())
    assert game.state.phase is Phase.COMMAND


def test_at7_exactly_zero():
    game = realm("IT", "AL", "SI", popularity=30)
    for letter in "ABC":
        officers.kill(game, letter, Death.BATTLE)
    assert (game.state.popularity, game.state.score) == (0, -3)
    assert postings.is_held(game)


def test_at8_mixed_turn():
    game = realm("IT")
    garrison(game, "SI", 45)
    for letter in "ABC":
        appoint(game, letter, "SI")
    march(game, "IT", "AL", 1)
    march(game, "IT", "SA", 1)
    overrun(game, "SI")
    assert game.state.popularity == -75
    assert len(game.secure_regions()) == 3
    assert not postings.is_held(game)


def test_at9a_upper_limit():
    game = realm("IT", popularity=450)
    for prize in ("AL", "SA"):
        march(game, "IT", prize, 1)
    assert game.state.popularity == 500


def test_at9b_lower_limit():
    game = realm("IT", "SI", popularity=-400)
    surrender(game, "SI")
    assert game.state.popularity == -500


def test_at9c_dear_victory(monkeypatch):
    game = realm(popularity=100)
    garrison(game, "IT", 301)
    occupy(game, "AL", "GL", 500)
    fix_losses(monkeypatch, 1.0, 0.5)
    march(game, "IT", "AL", 300)
    assert game.state.popularity == 50


def test_at10_yearly_score():
    game = realm(*EVERYWHERE[:7], years=12, score=100)
    for letter, death in zip("ABC", (Death.BATTLE, Death.BATTLE, Death.AGE), strict=True):
        officers.kill(game, letter, death)
    turn.play_on(game, Phase.RECKONING)
    assert game.state.score == 182


@pytest.mark.parametrize(("regions", "score"), [(28, 1280), (27, 270)])
def test_at11_world_rule(regions, score):
    game = realm(*EVERYWHERE[:regions])
    turn.play_on(game, Phase.RECKONING)
    assert (game.state.score, game.state.phase) == (score, Phase.TAX)


def standing(game):
    return game.state.treasuries[ROME], game.state.score, game.state.popularity


def roman_risings(game):
    return [event.region for event in told(game, Uprising) if event.nation == ROME]


@pytest.mark.parametrize(("treasury", "left"), [(3200, 0), (-700, -700)])
def test_at12_sack_of_rome(treasury, left):
    game = realm("IT", "AS", treasury=treasury, score=1200, popularity=100)
    surrender(game, "IT")
    assert standing(game) == (left, -3800, -100)
    assert game.state.treasuries["CG"] == 1000 + treasury - left
    turn.play_on(game, Phase.RECKONING)
    turn.apply(game, Transfer())
    turn.apply(game, Tax())
    assert roman_risings(game) == ["IT"]


def test_at13_capital_in_asia():
    game = realm("IT", "AS", "CA", capital="AS", treasury=900, score=6000, popularity=300)
    surrender(game, "IT")
    assert standing(game) == (900, 6000, 100)
    assert not told(game, Sacked)
    surrender(game, "AS")
    assert standing(game) == (0, 1000, -100)
    turn.apply(game, Tax())
    assert roman_risings(game) == []


def test_at14_homeland_raid(monkeypatch):
    game = realm("IT", "SI", treasury=300, popularity=200)
    game.state.treasuries["CG"] = 2500
    africa, abroad = occupy(game, "AF", "CG", 1), occupy(game, "HI", "CG", 30)
    fix_losses(monkeypatch, 1.0, 0.0)
    march(game, "SI", "AF", 9)
    assert standing(game) == (2800, 0, 300)
    assert game.state.treasuries["CG"] == 0
    assert africa.people[ROME] > 0
    foreign_powers.act(game, abroad, game.scenario.nations["CG"])
    assert (abroad.foreigners, game.regions["MA"].foreigners) == ({"CG": 1}, {"CG": 29})


def test_at15_bribe_into_debt():
    game = realm("IT", "GA", treasury=1200)
    plot(game, "B", "GA", Phase.BRIBE)
    with pytest.raises(IllegalError, match="out of range"):
        turn.apply(game, Bribe(5001))
    turn.apply(game, Bribe(5000))
    assert game.state.treasuries[ROME] == -3800
    load_dice(game, 0.9999)
    turn.apply(game, Command())
    (revolt,) = told(game, Revolted)
    assert game.state.treasuries[ROME] == -3800 - revolt.plunder


def test_at16_coup():
    game = realm("IT", "GA", score=500, popularity=-400)
    plot(game, "A", "IT")
    plot(game, "B", "GA")
    with pytest.raises(IllegalError, match="capital's command"):
        turn.apply(game, Postings((Post("C", "GA"),)))
    load_dice(game, 0.99)
    turn.apply(game, Command())
    assert not told(game, CivilBattle | RebelMarched)
    assert (game.state.ruler, game.state.score, game.state.phase) == ("A", 475, Phase.MARCH)
    assert 0 <= game.state.popularity <= 500


def test_at17_desertion():
    game = realm("IT", popularity=-400)
    first, second = garrison(game, "GA", 20, 9, 4), garrison(game, "AL", 6, 5, 3)
    plot(game, "B", "GA")
    load_dice(game, 0.99)
    turn.apply(game, Command())
    assert not told(game, CivilBattle)
    assert [rebel.legionaries for rebel in View(game).rebels()] == [26]
    assert (first.romans, second.romans) == (Troops(0, 9, 4), Troops(0, 5, 3))


def deathbed(regime):
    game = realm(score=1000)
    garrison(game, "IT", 0, 10)  # with no legionaries in the capital a coup cannot fail
    crown(game, "A", regime, age=84, family="Nemo")
    turn.play_on(game, Phase.TURN_END)
    return game


def test_at18a_a_dictator_dies():
    state = deathbed(Regime.DICTATOR).state
    assert (state.regime, state.score, state.popularity) == (Regime.REPUBLIC, 1000, 0)
    assert (state.ruler, state.heir, state.phase) == (None, None, Phase.TAX)


def test_at18b_an_emperor_dies_and_his_son_is_overthrown():
    game = deathbed(Regime.EMPEROR)
    state = game.state
    assert (state.officers[state.ruler].family, state.score) == ("Nemo", 1100)
    assert (state.phase, state.turn) == (Phase.COMMAND, 1)
    plot(game, "B", "IT")
    turn.apply(game, Command())
    assert (state.ruler, state.score, state.phase, state.turn) == ("B", 1075, Phase.TAX, 2)
    assert 0 <= state.popularity <= 500


def test_at19_unresolved(monkeypatch):
    game = realm("IT", years=3)
    garrison(game, "AL", 41)
    gallia = occupy(game, "GA", "GL", 8)
    fix_losses(monkeypatch, 0.5, 0.0)
    march(game, "AL", "GA", 40)
    assert [len(conflict.battles) for conflict in told(game, Conflict)] == [3]
    assert (gallia.romans.men, gallia.foreigners, gallia.contested) == (40, {"GL": 1}, True)
    assert (gallia.holder, game.state.popularity) == ("GL", 0)


def test_at20a_limitanei_hold_a_region_without_leadership():
    game = realm("IT", "AL")
    raetia = garrison(game, "RA", 10, 0, 1)
    appoint(game, "A", "RA", ability=5)
    march(game, "RA", "AL", 10, officers=("A",))
    assert raetia.secure
    assert battle.roman_strength(game, raetia) == 7.5


def test_at20b_limitanei_never_march():
    game = realm("IT", "AL")
    garrison(game, "RA", 10, 0, 1)
    await_orders(game, "RA")
    with pytest.raises(IllegalError, match="0 to 10 thousand legionaries"):
        turn.apply(game, March("AL", 11))


@pytest.mark.parametrize(("sent", "holder", "popularity"), [(9, ROME, 0), (10, None, -200)])
def test_at20cd_leaving_a_garrison(sent, holder, popularity):
    game = realm("IT", "AL")
    march(game, "AL", "IT", sent, abandon=True)
    assert (game.regions["AL"].holder, game.state.popularity) == (holder, popularity)


def test_at21_the_last_unit():
    game = realm(years=25)
    judaea = garrison(game, "JU", 6)
    economy.collect(game, 1.0)
    assert [event.men for event in told(game, Discharged)] == [5]
    assert total(game, TreasuryChanged, Reason.PENSIONS) == -5 * game.parameters.pension
    assert (judaea.holder, judaea.romans) == (ROME, Troops(1))


def test_at22_a_migration():
    game = realm("IT", "TH", "HI", year=345)
    thracia = game.regions["TH"]
    nations.come_and_go(game)
    assert "VI" not in game.state.treasuries
    game.state.year = 357
    nations.come_and_go(game)
    assert (thracia.holder, list(thracia.foreigners)) == (ROME, ["VI"])
    battle.fight(game, thracia)
    foreign_powers.act(game, thracia, game.scenario.nations["VI"])
    assert (thracia.foreigners, game.regions["GR"].holder) == ({"VI": 1}, "VI")
