"""The odds that a council's cards promise, against what came of the courses taken.

python -m benchmarks.promises [GAMES] [FIRST_SEED]
"""

import random
import sys
from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from annales.rome import turn
from annales.rome.bots import steward
from annales.rome.bots.ruling import odds
from annales.rome.bots.ruling.orders import Order, Task
from annales.rome.model.decisions import Decision, March, Phase
from annales.rome.model.game import Game
from annales.rome.model.scenario import ROME
from annales.rome.view import View
from annales.scenarios import standard_annals
from annales.solo.mandate import Mandate
from annales.solo.records import Hand, Play, Tally
from annales.solo.step import Absence, StepBuilder

TURNS = {Task.CONQUER: 3, Task.WAR: 2, Task.HOLD: 1, Task.RESERVE: 1}  # allowed, after the present


@dataclass
class Promise:
    order: Order
    odds: odds.Odds
    last_turn: int
    sent: int = 0
    kept: bool | None = None

    @property
    def attack(self) -> bool:
        return self.order.task in (Task.CONQUER, Task.WAR)

    def judge(self, game: Game) -> None:
        field, state = game.regions[self.order.region], game.state
        if self.attack and (field.secure or (self.sent and not field.romans.men)):
            self.kept = field.secure
        elif not self.attack and field.holder != ROME:
            self.kept = False
        elif state.turn > self.last_turn or state.phase is Phase.OVER:
            self.kept = not self.attack


class Watched(StepBuilder):
    promises: list[Promise]

    def _apply(self, decision: Decision, hand: Hand) -> None:
        pending = [promise for promise in self.promises if promise.kept is None]
        for promise in pending:
            if isinstance(decision, March) and decision.to == promise.order.region:
                there = self.game.regions[decision.to].romans.men
                promise.sent = promise.sent or there + decision.legionaries + decision.auxiliaries
        super()._apply(decision, hand)
        for promise in pending:
            promise.judge(self.game)


def promises_of(seed: int) -> list[Promise]:
    """Courses are taken at random. An attack made at once is a plain battle, and is left out."""
    game, luck, promises = turn.start(standard_annals(), seed), random.Random(seed), list[Promise]()
    play = Play("", game.state, Mandate(ruling=True), Tally())
    StepBuilder(game, play).convene()
    while (view := View(game)).phase is not Phase.OVER:
        builder = Watched(game, play)
        builder.promises = promises
        if council := play.reign.council:
            course = luck.choice(council.courses)
            at_once = isinstance(course.decision, March)
            if not at_once and (chances := odds.of_course(view, play.reign.orders, course)):
                order = course.orders[-1]
                promises.append(Promise(order, chances, view.turn + TURNS[order.task]))
            builder.follow(course)
        else:
            builder.answer(steward.advise(view).decision)
        builder.play_on(Absence())
    return promises


def main(games: str = "20", first_seed: str = "1") -> None:
    seeds = range(int(first_seed), int(first_seed) + int(games))
    promises = [promise for seed in seeds for promise in promises_of(seed)]
    bands = defaultdict[tuple[str, str], list[Promise]](list)
    for promise in promises:
        chance = promise.odds.victory
        band = "90% or more" if chance >= 0.9 else "50 to 89%" if chance >= 0.5 else "under 50%"
        bands["attack" if promise.attack else "hold", band].append(promise)
    for (kind, band), some in sorted(bands.items()):
        said, done = fmean(p.odds.victory for p in some), fmean(bool(p.kept) for p in some)
        print(f"{kind}, {band}: {len(some)} cards promised {said:.0%}, and {done:.0%} came true")
    short = fmean(p.sent < p.odds.men / 2 for p in promises if p.attack and p.sent)
    print(f"{short:.0%} of armies went in with under half of the men promised")


if __name__ == "__main__":
    main(*sys.argv[1:])
