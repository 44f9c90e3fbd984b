"""Nothing that the player may not know shows through the view."""

import inspect

import pytest

from annales.engine import codec
from annales.engine.dice import Dice
from annales.rome import turn
from annales.rome.bots import BOTS, strategist
from annales.rome.model.decisions import Phase
from annales.rome.model.game import Game
from annales.rome.model.position import rumoured
from annales.rome.model.scenario import ROME
from annales.rome.view import View
from tests.rome.random_play import clone, one_of_each_question, questions, random_game

# Found by inspection, so that a new method of the view cannot escape the test.
METHODS = {
    name: len(inspect.signature(method).parameters) - 1
    for name, method in inspect.getmembers(View, inspect.isfunction)
    if not name.startswith("_") and name != "imagine"
}


def with_other_secrets(game, dice):
    state = clone(game).state
    state.seed, state.dice = state.seed + 1, Dice(dice.random())
    state.unactivated = dice.shuffled(state.unactivated)
    for nation in state.treasuries.keys() - {ROME}:
        state.treasuries[nation] += dice.between(1, 1000)
    for region in state.regions.values():
        for nation, men in region.foreigners.items():
            region.foreigners[nation] = max(1, rumoured(men) + dice.between(0, 9))
    return Game(game.scenario, state)


def everything_seen(game):
    view = View(game)
    seen = {name: value for name, value in vars(view).items() if not name.startswith("_")}
    for name, arguments in METHODS.items():
        method = getattr(view, name)
        seen[name] = [method(code) for code in game.regions] if arguments else method()
    seen["imagined"] = codec.pack(view.imagine(Dice(0)).state)
    return seen | {name: bot(view) for name, bot in BOTS.items() if name != "strategist"}


def sampled_questions(seed):
    game, player = random_game(seed)
    for number, decision in enumerate(questions(game, player)):
        if game.state.phase in (Phase.CIVIL_WAR, Phase.TRANSFER) or number % 7 == 0:
            yield game, decision


@pytest.mark.parametrize("seed", range(3))
def test_secrets_change_neither_the_view_nor_any_bot(seed):
    dice = Dice(seed)
    for game, _ in sampled_questions(seed):
        assert everything_seen(with_other_secrets(game, dice)) == everything_seen(game)


def test_secrets_change_neither_the_strategists_choice_nor_his_advice(hasty_strategist):
    dice = Dice(0)
    for game in one_of_each_question().values():
        view, other = View(game), View(with_other_secrets(game, dice))
        assert strategist.decide(other) == strategist.decide(view)
        assert strategist.advise(other) == strategist.advise(view)


def test_looking_and_imagining_leave_the_game_alone():
    for game, decision in sampled_questions(0):
        before = codec.pack(game.state)
        everything_seen(game)
        turn.apply(View(game).imagine(Dice(0)), decision)
        assert codec.pack(game.state) == before
