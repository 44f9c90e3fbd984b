"""The strategist: he plays each choice forward in games imagined from the view."""

from statistics import fmean

from msgspec import Struct

from annales.engine.dice import Dice
from annales.rome import turn
from annales.rome.bots import steward
from annales.rome.decisions import DEFAULTS, Decision
from annales.rome.state import Phase
from annales.rome.view import View

TRIALS = 24


class Option(Struct, frozen=True):
    decision: Decision
    regions: float


class Weighing(Struct, frozen=True):
    options: list[Option]  # best first


def advise(view: View) -> Weighing:
    choices = dict.fromkeys([steward.advise(view).decision, DEFAULTS[view.phase]])
    options = [Option(c, fmean(_trial(view, c, n) for n in range(TRIALS))) for c in choices]
    return Weighing(sorted(options, key=lambda option: -option.regions))


def _trial(view: View, choice: Decision, number: int) -> int:
    game = view.imagine(Dice(number))
    turn.apply(game, choice)
    while game.state.phase is not Phase.OVER and game.state.turn < view.turn + 2:
        turn.apply(game, steward.advise(View(game)).decision)
    return len(game.roman_regions())
