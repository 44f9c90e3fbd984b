"""The ways in which Rome loses money: raids, corruption and the plunder of rebels."""

import pytest

from annales.rome import turn
from annales.rome.bots.forecasts import forecast
from annales.rome.model.decisions import Bribe, Phase, Tax
from annales.rome.model.events import Revolted
from annales.rome.model.scenario import ROME
from annales.rome.phases import p2_economy as economy, p5_revolt as revolt
from annales.rome.view import View
from annales.rome.words.news.report import report
from annales.scenarios import catalogue
from tests.rome.positions import garrison, march, occupy, plot, realm, retune, told


def italia_alone(**parameters):
    """It owes 500 talents."""
    game = realm("IT", years=5)
    game.regions["IT"].people = {ROME: 500}
    return retune(game, **{"awe": 0, **parameters})


def plotted(legionaries, **fields):
    game = realm("IT", treasury=1000, **fields)
    garrison(game, "GA", legionaries)
    plot(game, "A", "GA", Phase.BRIBE)
    return game


@pytest.mark.parametrize(("armies", "revenue"), [(0, 500), (1, 312), (2, 125), (3, 0)])
def test_each_foreign_army_next_door_raids_a_share(armies, revenue):
    game = italia_alone(raiding=0.375, corruption=0)
    occupy(game, "SY", "CG", 500)
    for code in game.scenario.neighbours["IT"][:armies]:
        occupy(game, code, "CG", 1)
    assert economy.base_revenue(game) == revenue


@pytest.mark.parametrize(("idle", "revenue"), [(0, 475), (45, 250), (95, 0), (500, 0)])
def test_raids_grow_with_the_years_since_the_last_conquest(idle, revenue):
    game = italia_alone(raiding=1, awe=100, corruption=0)
    occupy(game, "SI", "CG", 1)
    game.state.year, game.state.last_conquest = 600, 600 - idle
    assert economy.base_revenue(game) == revenue


def test_a_conquest_puts_the_raiders_in_awe_again():
    game = italia_alone(raiding=1, awe=100, corruption=0)
    occupy(game, "SI", "CG", 1)
    game.state.year = game.state.now = 600
    assert economy.base_revenue(game) == 0
    march(game, "IT", "AL", 5)
    assert economy.base_revenue(game) >= 475


@pytest.mark.parametrize("key", ["annals", "ad117", "ad395"])
@pytest.mark.parametrize("seed", range(3))
def test_play_opens_with_more_revenue_than_losses_and_an_army_within_its_limit(key, seed):
    view = View(turn.start(catalogue.named(key, catalogue.Annals), seed))
    outlook = forecast(view, Tax(1.0))
    assert outlook.revenue > max(3 * outlook.raided, outlook.embezzled)
    assert view.army() <= outlook.army_limit


@pytest.mark.parametrize(("provinces", "revenue"), [(0, 375), (1, 250), (4, 0)])
def test_corruption_grows_with_each_region_held(provinces, revenue):
    game = italia_alone(corruption=0.25)
    for code in ("GA", "SY", "JU", "CP")[:provinces]:
        garrison(game, code, 1).people = {}
    assert economy.base_revenue(game) == revenue


def test_the_tax_forecast_says_what_raids_and_corruption_cost():
    game = italia_alone(raiding=0.5, corruption=0.2)
    occupy(game, game.scenario.neighbours["IT"][0], "CG", 1)
    outlook = forecast(View(game), Tax(2.0))
    assert (outlook.revenue, outlook.raided, outlook.embezzled) == (400, 400, 100)


@pytest.mark.parametrize("inflation", [0.0, 0.5])
def test_rebels_plunder_the_treasury_even_into_debt(inflation):
    game = plotted(40, inflation=inflation)
    revolt.declare(game)
    (revolted,) = told(game, Revolted)
    assert revolted.plunder == revolted.legionaries * game.parameters.plunder * (1 + inflation)
    assert game.state.treasuries[ROME] == 1000 - revolted.plunder < 0


@pytest.mark.parametrize("plunder", [0, 120])
def test_the_news_tells_of_plunder_if_there_was_any(plunder):
    game = retune(plotted(40), plunder=plunder)
    revolt.declare(game)
    text = " ".join(line.text for line in report(game.scenario, game.events))
    seized = told(game, Revolted)[0].plunder
    assert (f"cost the treasury {seized:,} talents" in text) == bool(plunder)


def test_the_bribe_forecast_foretells_the_plunder_that_a_bribe_would_save():
    game = plotted(400)
    view, parameters = View(game), game.parameters
    unpaid = forecast(view, Bribe(0)).plunder
    assert unpaid == pytest.approx(400 * parameters.following * parameters.plunder, rel=0.1)
    even = forecast(view, Bribe(round(view.even_bribe()))).plunder
    assert even == pytest.approx(unpaid / 2, rel=0.25)
