"""An imagined game is the real one in all but its secrets, whatever fields the state gains."""

import pytest
from msgspec.structs import asdict

from annales.engine.dice import Dice
from annales.rome.model.state import CivilWar, RegionState, State
from annales.rome.view import View
from tests.copies import shared
from tests.rome.random_play import one_of_each_question

GUESSED = {"seed", "dice", "regions", "treasuries", "unactivated", "foreigners"}


def known(part):
    return {name: value for name, value in asdict(part).items() if name not in GUESSED}


@pytest.mark.parametrize("part", [State, RegionState, CivilWar])
def test_no_field_has_a_default_that_would_let_a_copy_leave_it_out(part):
    assert part.__struct_defaults__ == ()


def test_all_that_is_not_guessed_is_carried_over():
    for game in one_of_each_question().values():
        imagined = View(game).imagine(Dice(0)).state
        assert known(imagined) == known(game.state)
        assert [*map(known, imagined.regions.values())] == [*map(known, game.regions.values())]


def test_nothing_that_can_change_is_shared():
    for game in one_of_each_question().values():
        assert shared(game.state, View(game).imagine(Dice(0)).state) == []
