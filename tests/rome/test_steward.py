"""The steward's rules for taxes and bribes."""

import pytest

from annales.rome.bots import steward
from annales.rome.bots.advice import Why
from annales.rome.bots.forecasts import forecast
from annales.rome.model.decisions import Bribe, Phase, Tax
from annales.rome.phases.p4_loyalty import LARGEST_BRIBE
from annales.rome.view import View
from tests.rome.positions import garrison, plot, realm

DEBT = -100_000


@pytest.mark.parametrize(
    ("treasury", "popularity", "inflation", "rate", "why"),
    [
        (100_000, 0, 0.0, 1.0, Why.MONEY_ENOUGH),
        (DEBT, 400, 0.0, 2.0, Why.MONEY_SHORT),
        (DEBT, 400, 0.2, 1.5, Why.MONEY_SHORT),
        (DEBT, 100, 0.0, 1.5, Why.KEEP_GOODWILL),
        (DEBT, 0, 0.0, 1.0, Why.KEEP_GOODWILL),
        (DEBT, -200, 0.0, 2.0, Why.EMERGENCY),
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
