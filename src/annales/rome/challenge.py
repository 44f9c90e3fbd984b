"""How a game stands towards its scenario's goal."""

from msgspec import Struct

from annales.engine.dice import Dice
from annales.rome.model.calendar import years_between
from annales.rome.model.decisions import Phase
from annales.rome.model.goal import Goal, Medal
from annales.rome.phases import p8_goal
from annales.rome.view import View


class Progress(Struct, frozen=True):
    goal: Goal
    wanting: list[str]  # the goal's regions that are still to be taken, or that have been lost
    years_left: int
    medal: Medal | None  # only once the game is won


def progress(view: View) -> Progress | None:
    """None if the scenario has no goal."""
    goal = view.scenario.goal
    if goal is None:
        return None
    game = view.imagine(Dice(0))
    won = view.phase is Phase.OVER and p8_goal.is_won(game)
    medal = goal.medal(goal.result(view.year, view.score)) if won else None
    return Progress(goal, p8_goal.wanting(game, goal), years_between(view.year, goal.year), medal)


def has_fallen(view: View) -> bool:
    """A challenge may be over, won or lost, while Rome still stands."""
    return view.phase is Phase.OVER and not view.held()
