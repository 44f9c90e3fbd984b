"""The strategist: he tries each answer in imagined games, and gives the one that fared best.

His effort is a count of trials, and his dice are seeded from the view, so his games repeat.
"""

from itertools import count, islice
from statistics import fmean

from msgspec import Struct

from annales.engine.progress import Tell, unwatched
from annales.rome.bots import trial
from annales.rome.bots.options import options
from annales.rome.bots.trial import Outcome
from annales.rome.model.decisions import Decision, Phase
from annales.rome.view import View

TRIALS_A_ROUND = 4  # of each answer still in the running, when he plays
TRIALS_FOR_ADVICE = 500  # of all the answers together
HABITS_EDGE = 0.01  # in merit: a smaller gain is as likely to be luck
GREAT_ARMY = 0.2  # of all Rome's strength
GREAT_ENEMY = 0.5  # of that army's strength
NEAR = 2  # links


class Option(Struct, frozen=True):
    decision: Decision
    outcome: Outcome  # the mean of its trials


class Weighing(Struct, frozen=True):
    options: list[Option]  # his choice first, and then the rest from best to worst
    trials: int  # of each


def advise(view: View, tell: Tell = unwatched) -> Weighing:
    """Every answer gets the same trials, so that the player can compare them."""
    answers = options(view, trial.by_habit(view))
    seeds = list(islice(_seeds(view), TRIALS_FOR_ADVICE // len(answers)))
    tried: dict[Decision, list[Outcome]] = {answer: [] for answer in answers}
    for done, seed in enumerate(seeds):
        tell(done / len(seeds))
        for answer in tried:
            tried[answer].append(trial.play(view, answer, seed))
    ranked = _ranked(answers, tried)
    return Weighing([Option(answer, _mean(tried[answer])) for answer in ranked], len(seeds))


def decide(view: View) -> Decision:
    """He thinks only where much is at stake, and drops the worse half after each round."""
    habit = trial.by_habit(view)
    if not _is_weighty(view):
        return habit
    running, seeds = options(view, habit), _seeds(view)
    tried: dict[Decision, list[Outcome]] = {answer: [] for answer in running}
    while len(running) > 1:
        for seed in islice(seeds, TRIALS_A_ROUND):
            for answer in running:
                tried[answer].append(trial.play(view, answer, seed))
        running = _ranked(running, tried)[: (len(running) + 1) // 2]
    return running[0]


def _is_weighty(view: View) -> bool:
    """The choice of a capital, or the march of a great army with a great enemy near."""
    if not view.active:
        return view.phase is Phase.TRANSFER
    force, away = view.romans(view.active).combat, view.scenario.distance[view.active]
    if force < GREAT_ARMY * sum(view.romans(region).combat for region in away):
        return False
    hostile = view.hostile()
    return any(hostile[code] > GREAT_ENEMY * force for code in hostile if away[code] <= NEAR)


def _seeds(view: View) -> "count[int]":
    return count((view.turn * 1000 + view.activated()) * 1000)


def _ranked(answers: list[Decision], tried: dict[Decision, list[Outcome]]) -> list[Decision]:
    habit = next(iter(tried))

    def merit(answer: Decision) -> float:
        return fmean(outcome.merit for outcome in tried[answer]) + HABITS_EDGE * (answer == habit)

    return sorted(answers, key=merit, reverse=True)


def _mean(outcomes: list[Outcome]) -> Outcome:
    fields = Outcome.__struct_fields__
    return Outcome(*(fmean(getattr(outcome, field) for outcome in outcomes) for field in fields))
