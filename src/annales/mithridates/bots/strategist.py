"""The strategist bot: he plays the turn out many times with each likely order, and gives the best.

His effort is a count of trials, so the same view and dice give the same order on any machine.
"""

from itertools import islice
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from annales.engine.dice import Dice
from annales.engine.progress import Tell, unwatched
from annales.mithridates.bots import candidates, soldier, trials
from annales.mithridates.bots.trials import Trial
from annales.mithridates.model.orders import Demand, Order
from annales.mithridates.view import View


class Round(NamedTuple):
    orders: int  # the best so many are still in the running
    trials: int  # how many each has had by the end of it


Effort = tuple[Round, ...]

FULL: Effort = (Round(56, 2), Round(28, 6), Round(12, 14), Round(5, 32))
BRIEF: Effort = (Round(10, 2), Round(3, 12))  # for each demand that he might make
CLIENTS = 3  # the most whose troops he thinks of demanding


class Weighed(NamedTuple):
    order: Order
    trials: list[Trial]

    @property
    def chance(self) -> float:
        return fmean([trial.chance for trial in self.trials])


def demand(view: View, dice: Dice, effort: Effort = BRIEF, tell: Tell = unwatched) -> Demand | None:
    """Only if it serves him better than none: the client may answer it by revolt."""
    lawful = list(islice(soldier.lawful_demands(view, dice), CLIENTS))
    if not lawful:
        return None
    seed = dice.between(0, 2**32)
    choices, chances = [None, *lawful], []
    for done, wish in enumerate(choices):
        tell(done / len(choices))
        chances.append(weigh(replace(view, demand=wish), Dice(seed), effort)[0].chance)
    return choices[chances.index(max(chances))]


def order(view: View, dice: Dice, effort: Effort = FULL) -> Order:
    return weigh(view, dice, effort)[0].order


def weigh(view: View, dice: Dice, effort: Effort, tell: Tell = unwatched) -> list[Weighed]:
    """The orders that lasted to the final round, best first. All meet the same guesses."""
    guesses = list(islice(trials.guesses(view, dice), effort[-1].trials))
    running = [Weighed(idea, []) for idea in candidates.orders(view, dice, effort[0].orders)]
    for number, (kept, tried) in enumerate(effort):  # the rounds cost about the same
        running = _distinct(running)[:kept]
        for done, (idea, played) in enumerate(running):
            tell((number + done / len(running)) / len(effort))
            played += [trials.play(view, idea, guess) for guess in guesses[len(played) : tried]]
        running.sort(key=lambda weighed: -weighed.chance)
    return running


def _distinct(running: list[Weighed]) -> list[Weighed]:
    """Orders that have fared alike in every trial make way for those that offer something else."""
    first: dict[tuple[float, ...], Weighed] = {}
    repeats = []
    for weighed in running:
        fate = tuple(trial.chance for trial in weighed.trials)
        if first.setdefault(fate, weighed) is not weighed:
            repeats.append(weighed)
    return [*first.values(), *repeats]
