from collections import Counter

import pytest

from annales.rome import turn
from annales.rome.bots import BOTS
from annales.rome.model.decisions import Phase
from annales.rome.model.events import OfficerJoined, Triumph
from annales.rome.model.names import honour_over, next_name
from annales.rome.view import View
from annales.scenarios import standard_annals


def played(game):
    while game.state.phase is not Phase.OVER:
        turn.apply(game, BOTS["steward"](View(game)))
    return game


@pytest.fixture(scope="module", params=[1, 2, 3])
def game(request):
    return played(turn.start(standard_annals(), request.param))


def test_no_name_comes_twice_but_families_recur(game):
    men = [event.officer for event in game.events if isinstance(event, OfficerJoined)]
    assert len({man.name for man in men}) == len(men)
    assert max(Counter(man.family for man in men).values()) > 2


def test_a_long_dynasty_repeats_no_name():
    used = {}
    assert len({next_name(used, "Scipio", 15) for _ in range(300)}) == 300


def test_each_nation_gives_one_man_his_name(game):
    triumphs = [event for event in game.events if isinstance(event, Triumph)]
    assert triumphs
    assert len({each.nation for each in triumphs}) == len(triumphs)
    assert len({each.officer.serial for each in triumphs}) == len(triumphs)
    assert all(each.officer.name.endswith(f" {each.officer.honour}") for each in triumphs)


def test_names_change_no_die(game):
    other = turn.start(game.scenario, game.state.seed)
    other.state.triumphs = list(game.scenario.nations)
    other.state.names_used = dict.fromkeys(other.state.names_used, 500)
    assert played(other).dice.getstate() == game.dice.getstate()


@pytest.mark.parametrize(
    ("people", "name"),
    [
        ("Carthaginians", "Africanus"),
        ("Goths", "Gothicus"),
        ("Parthians", "Parthicus"),
        ("Marcomanni", "Marcomannicus"),
        ("Germans (late)", "Germanicus"),
        ("Sea Belgae", "Belgicus"),
    ],
)
def test_a_name_is_made_from_the_people_beaten(people, name):
    assert honour_over(people) == name
