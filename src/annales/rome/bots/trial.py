"""One answer played forward, in a game imagined from the view, and how Rome then stands."""

from math import log

from msgspec import Struct

from annales.engine.dice import Dice
from annales.rome import turn
from annales.rome.bots import steward, steward_marches
from annales.rome.bots.habits import STRATEGISTS
from annales.rome.model.decisions import Decision, Phase
from annales.rome.model.game import Game
from annales.rome.model.scenario import ROME
from annales.rome.phases import p8_goal
from annales.rome.view import View

TURNS = 2  # the rest of this one, and the next

# What each is worth, in points of combat value.
REGION = 10.0
CITIZEN = 1.0  # a thousand; half as much where Rome cannot recruit, or in an invaded region
SAVINGS = 0.2  # of what the treasury would buy

GOAL_REGION = 0.5  # in merit, for each region that a challenge still wants


class Outcome(Struct, frozen=True, gc=False):
    regions: float
    army: float
    capital_held: float
    merit: float  # the logarithm of Rome's power, so that ruin outweighs an equal gain


def by_habit(view: View) -> Decision:
    if view.active:
        return steward_marches.orders(view, view.active, STRATEGISTS).decision
    return steward.advise(view).decision


def play(view: View, decision: Decision, seed: int) -> Outcome:
    game = view.imagine(Dice(seed))
    state, end = game.state, view.turn + TURNS
    _apply(game, decision, seed)
    while state.phase is not Phase.OVER and state.turn < end:
        _apply(game, by_habit(View(game)), seed)
    return Outcome(len(game.roman_regions()), game.army(), game.holds_capital(), _merit(game))


def _apply(game: Game, decision: Decision, seed: int) -> None:
    """The dice start afresh at each step, so that rival answers meet nearly the same luck."""
    state, phase = game.state, turn.answer(game, decision)
    while step := turn.AUTOMATIC.get(phase):
        game.dice.seed((seed << 32) + (state.turn << 16) + _STEPS[phase] + len(state.unactivated))
        phase = step(game)
    state.phase = phase


_STEPS = {phase: number << 8 for number, phase in enumerate(Phase)}


def _merit(game: Game) -> float:
    prices, table = 1 + game.state.inflation, game.scenario.regions
    power = SAVINGS * game.state.treasuries[ROME] / game.parameters.price / prices
    power += sum([region.romans.combat for region in game.regions.values()])
    for region in game.roman_regions():
        citizens = region.people.get(ROME, 0) * (1.0 if table[region.code].recruits else 0.5)
        power += (REGION + CITIZEN * citizens / prices) * (0.5 if region.foreigners else 1.0)
    goal = game.scenario.goal
    return log(max(1.0, power)) - (GOAL_REGION * len(p8_goal.wanting(game, goal)) if goal else 0)
