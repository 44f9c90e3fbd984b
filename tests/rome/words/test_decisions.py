"""A decision in a few words."""

from annales.rome.model.decisions import March, Phase
from annales.rome.view import View
from annales.rome.words.decisions.questions import describe
from tests.rome.positions import occupy, realm


def test_only_a_defended_region_is_attacked():
    game = realm("IT")
    occupy(game, "GR", "MC", 20)
    game.state.phase, game.state.active = Phase.MARCH, "IT"
    view = View(game)
    assert describe(view, March("GR", 5)) == "Attack Graecia with 5,000 men from Italia"
    assert describe(view, March("SI", 5)) == "Occupy Sicilia with 5,000 men from Italia"
