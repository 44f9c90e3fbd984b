"""A weakly held region that raises no troops tempts even a foreign army at rest."""

import pytest

from annales.rome.model.events import Marched
from annales.rome.phases import p6_foreign_powers as foreign_powers
from tests.rome.positions import garrison, occupy, realm, retune, told


@pytest.mark.parametrize(
    ("region", "legionaries", "outposts", "attacked"),
    [("AR", 5, 1, True), ("AR", 50, 1, False), ("AR", 5, 0, False), ("SY", 5, 1, False)],
)
def test_an_army_at_rest_attacks_only_a_weak_outpost(region, legionaries, outposts, attacked):
    game = retune(realm("IT", years=1), rest=10_000, outposts=outposts)
    garrison(game, region, legionaries)
    foreign_powers.act(game, occupy(game, "ME", "SE", 50), game.scenario.nations["SE"])
    assert [march.to for march in told(game, Marched)] == [region] * attacked
