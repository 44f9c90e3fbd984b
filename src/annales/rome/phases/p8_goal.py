"""A challenge is judged when each turn ends. A game without a goal is not touched."""

from annales.rome.model.calendar import years_between
from annales.rome.model.game import Game
from annales.rome.model.goal import Aim, Goal
from annales.rome.model.scenario import ROME


def cut_short(game: Game, years: int) -> int:
    """The length of a turn: the last one ends in the goal's very year."""
    goal = game.scenario.goal
    return max(1, min(years, years_between(game.state.year, goal.year))) if goal else years


def wanting(game: Game, goal: Goal) -> list[str]:
    """The goal's regions that are still to be taken, or that have been lost."""
    if goal.aim is Aim.TAKE:
        return [code for code in goal.regions if not game.regions[code].secure]
    return [code for code in goal.regions if game.regions[code].holder != ROME]


def is_won(game: Game) -> bool:
    goal = game.scenario.goal
    if goal is None or wanting(game, goal) or not game.roman_regions():
        return False
    return goal.aim is Aim.TAKE or game.state.year >= goal.year


def is_settled(game: Game) -> bool:
    goal = game.scenario.goal
    if goal is None:
        return False
    breached = goal.aim is Aim.HOLD and bool(wanting(game, goal))
    return breached or game.state.year >= goal.year or is_won(game)
