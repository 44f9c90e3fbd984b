"""How often a ruler who always takes the steward's choice wins each challenge.

python -m benchmarks.challenges [GAMES] [FIRST_SEED] [CHALLENGE ...]
"""

import sys

from annales.rome import turn
from annales.rome.bots import steward
from annales.rome.model.decisions import Phase
from annales.rome.phases.p8_goal import is_won
from annales.rome.view import View
from annales.scenarios.catalogue import CHALLENGES, Annals, named
from annales.solo.mandate import Mandate
from annales.solo.records import Play, Tally
from annales.solo.step import Absence, StepBuilder


def wins(scenario: Annals, seed: int) -> bool:
    game = turn.start(scenario, seed)
    play = Play("", game.state, Mandate(ruling=True), Tally())
    StepBuilder(game, play).convene()
    while (view := View(game)).phase is not Phase.OVER:
        builder = StepBuilder(game, play)
        if council := play.reign.council:
            builder.follow(next(course for course in council.courses if course.preferred))
        else:
            builder.answer(steward.advise(view).decision)
        builder.play_on(Absence())
    return is_won(game)


def main(games: str = "10", first_seed: str = "1", *keys: str) -> None:
    seeds = range(int(first_seed), int(first_seed) + int(games))
    for key in keys or CHALLENGES:
        won = sum(wins(named(key, Annals), seed) for seed in seeds)
        print(f"{key}: {won} of {len(seeds)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
