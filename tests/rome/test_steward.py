"""The steward's rules for taxes, bribes, great campaigns and capitals."""

import pytest

from annales.rome.bots import steward
from annales.rome.bots.advice import Why
from annales.rome.bots.forecasts import forecast
from annales.rome.model.decisions import Bribe, March, Phase, Stay, Tax, Transfer
from annales.rome.phases.p4_loyalty import LARGEST_BRIBE
from annales.rome.view import View
from tests.rome.positions import EVERYWHERE, await_orders, garrison, occupy, plot, realm

DEBT = -100_000


@pytest.mark.parametrize(
    ("treasury", "popularity", "inflation", "rate", "why"),
    [
        (100_000, 0, 0.0, 1.0, Why.MONEY_ENOUGH),
        (DEBT, 400, 0.0, 1.4, Why.MONEY_SHORT),
        (DEBT, 30, 0.0, 1.3, Why.KEEP_GOODWILL),
        (DEBT, -50, 0.0, 1.0, Why.KEEP_GOODWILL),
        (DEBT, -200, 0.0, 2.0, Why.EMERGENCY),
        (DEBT, -200, 0.2, 1.4, Why.EMERGENCY),
    ],
)
def test_he_taxes_as_need_asks_and_goodwill_allows(treasury, popularity, inflation, rate, why):
    game = realm("IT", treasury=treasury, popularity=popularity, inflation=inflation)
    advice = steward.advise(View(game))
    assert (advice.decision, advice.why) == (Tax(rate), why)


def facing_a_plot(legionaries, popularity=0):
    game = realm(popularity=popularity, treasury=10_000)
    garrison(game, "IT", 300)
    garrison(game, "GA", legionaries)
    plot(game, "A", "GA", Phase.BRIBE)
    return View(game)


def test_he_pays_nothing_for_a_small_plot():
    advice = steward.advise(facing_a_plot(1))
    assert (advice.decision, advice.why) == (Bribe(0), Why.SMALL_PLOT)


@pytest.mark.parametrize("popularity", [-400, 400])
def test_he_pays_more_for_a_greater_plot_whatever_the_regimes_standing(popularity):
    views = [facing_a_plot(legionaries, popularity) for legionaries in (10, 100, 4000)]
    small, great, vast = (steward.advise(view).decision.talents for view in views)
    assert views[0].even_bribe() < small < great < vast == LARGEST_BRIBE


def test_his_bribe_costs_less_than_the_plunder_that_it_saves():
    view = facing_a_plot(100)
    bribe = steward.advise(view).decision
    assert bribe.talents < forecast(view, Bribe(0)).plunder - forecast(view, bribe).plunder


def test_the_smaller_army_before_carthage_joins_the_larger():
    game = realm(*EVERYWHERE)
    occupy(game, "AF", "CG", 80)
    garrison(game, "SI", 60)
    garrison(game, "SA", 50)
    await_orders(game, "SI")
    assert steward.advise(View(game)).decision == Stay()
    await_orders(game, "SA")
    order = steward.advise(View(game)).decision
    assert isinstance(order, March)
    assert (order.to, order.legionaries) == ("SI", 49)


def without_a_capital(*held):
    return realm(*held, phase=Phase.TRANSFER)


def test_he_passes_over_a_rich_capital_with_a_horde_near():
    game = without_a_capital("AS", "HI")
    assert steward.advise(View(game)).decision == Transfer("AS")
    occupy(game, "GR", "CG", 200)
    garrison(game, "HI", 30)
    assert steward.advise(View(game)).decision == Transfer("HI")


def test_he_passes_over_a_capital_on_the_road_of_a_migration():
    game = without_a_capital("AE", "BR")
    assert steward.advise(View(game)).decision == Transfer("AE")
    game.state.treasuries["AA"] = 0  # the Arabs now live, and will march from Judaea to Mauretania
    garrison(game, "BR", 30)
    assert steward.advise(View(game)).decision == Transfer("BR")


def test_he_names_no_capital_where_none_could_be_held():
    game = without_a_capital("AS")
    occupy(game, "TH", "CG", 200)
    advice = steward.advise(View(game))
    assert (advice.decision, advice.why) == (Transfer(), Why.NOWHERE_SAFE)
