import pytest

from annales.scenarios import standard_annals
from annales.solo.games import SoloGames
from annales.solo.mandate import Mandate


@pytest.fixture
def games(database):
    return SoloGames(database)


@pytest.fixture
def new_game(games):
    return lambda seed=1, **mandate: games.new(standard_annals(), seed, "", Mandate(**mandate))
