"""The steward's reading of the map, and the tables that it keeps."""

from annales.rome import turn
from annales.rome.bots import BOTS
from annales.rome.bots.frontier import LEAST_PRIZE, OUR_OWN, Frontier
from annales.rome.bots.habits import STRATEGISTS
from annales.rome.view import View
from annales.scenarios import standard_annals
from tests.rome.positions import garrison, occupy, realm


def test_the_border_agrees_with_each_region_read_alone():
    game = turn.start(standard_annals(), 1)
    for _ in range(300):
        view = View(game)
        frontier = Frontier(view)
        assert frontier.border() == {
            code: (max(LEAST_PRIZE, *map(frontier.worth, fronts)), frontier.threat(code))
            for code in view.secure()
            if (fronts := view.hostile_beside(code))
        }
        turn.apply(game, BOTS["steward"](view))


def test_worth_follows_the_holder_the_capital_and_the_habits():
    game = realm("IT")
    empty = Frontier(View(game)).worth("AF")
    home = game.scenario.nations["CG"].homeland
    occupy(game, home, "CG", 10)
    assert Frontier(View(game)).worth(home) > Frontier(View(game), STRATEGISTS).worth(home)
    game.regions[home].holder, game.regions[home].foreigners = None, {}
    game.state.capital = "AF"
    assert Frontier(View(game)).worth("AF") == empty * OUR_OWN
    game.state.capital = "IT"
    assert Frontier(View(game)).worth("AF") == empty
    garrison(game, "AF", 10)
    assert Frontier(View(game)).worth("AF") == empty * OUR_OWN
