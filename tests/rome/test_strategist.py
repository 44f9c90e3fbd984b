"""The strategist, with fewer trials than he takes in play."""

import pytest

from annales.engine.codec import pack
from annales.rome import turn
from annales.rome.bots import strategist
from annales.rome.model.decisions import DEFAULTS, March, Stay
from annales.rome.view import View
from annales.rome.words.decisions.strategy import explain
from tests.rome.positions import await_orders, garrison, occupy, realm
from tests.rome.random_play import clone, one_of_each_question

pytestmark = pytest.mark.usefixtures("hasty_strategist")


@pytest.fixture(params=[*DEFAULTS, "weighty march"])
def game(request):
    return clone(one_of_each_question()[request.param])


def test_he_repeats_exactly_and_leaves_the_game_alone(game):
    before = pack(game.state)
    first, second = ((strategist.decide(View(game)), strategist.advise(View(game))) for _ in "12")
    assert first == second
    assert pack(game.state) == before


def test_every_option_is_legal_and_explained(game):
    view = View(game)
    strategy = explain(view, strategist.advise(view))
    answers = [option.decision for option in strategy.options]
    assert strategy.decision == answers[0]
    assert {strategist.decide(view), DEFAULTS[view.phase]} <= set(answers)
    assert strategy.reason.startswith("He played" if answers[1:] else "He sees no other")
    for option in strategy.options:
        assert option.words
        assert "regions" in option.outlook
        turn.apply(clone(game), option.decision)


def test_he_declines_a_hopeless_attack_and_sees_what_it_would_cost(monkeypatch):
    monkeypatch.setattr(strategist, "TRIALS_FOR_ADVICE", 100)
    game = realm(popularity=500, years=3)
    garrison(game, "IT", 100)
    occupy(game, "SI", "CG", 3000)
    await_orders(game, "IT")
    view = View(game)
    weighing = strategist.advise(view)
    outcomes = {option.decision: option.outcome for option in weighing.options}
    (attack,) = (order for order in outcomes if isinstance(order, March) and order.to == "SI")
    assert strategist.decide(view) != attack == weighing.options[-1].decision
    assert outcomes[attack].army < outcomes[Stay()].army
    assert outcomes[attack].merit < outcomes[Stay()].merit
