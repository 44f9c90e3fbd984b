"""Measure the strategist's share of wins in each seat by turns, among soldier bots.

Run `python -m tools.strategist_wins` after any change to the rules or to either bot.
"""

from collections import defaultdict
from collections.abc import Callable
from math import sqrt
from statistics import fmean, variance
from time import process_time
from typing import Annotated, TypeVar

import typer

from annales.engine.dice import Dice
from annales.mithridates import setup
from annales.mithridates.bots import BOTS, Bot
from annales.mithridates.bots.autoplay import play_out
from annales.mithridates.view import View
from annales.scenarios import standard_campaign

T = TypeVar("T")

FIRST_SEED = 900_000  # far from those on which the strategist was tuned
TURNS = 8


def main(
    games: Annotated[int, typer.Option(min=2, help="In each seat.")] = 60,
    players: Annotated[int, typer.Option(min=setup.FEWEST, max=11)] = 6,
    seed: Annotated[int, typer.Option(min=0, help="Of the first campaign.")] = FIRST_SEED,
) -> None:
    means, variances, seconds = [], [], []
    for number, seat in enumerate(setup.seated(standard_campaign(), players)):
        first = seed + number * games
        shares = [_share(seat, players, game, seconds) for game in range(first, first + games)]
        means.append(fmean(shares))
        variances.append(variance(shares) / games)
        print(f"{seat:12} {means[-1]:6.1%} ± {sqrt(variances[-1]):.1%}", flush=True)
    print(f"{'mean':12} {fmean(means):6.1%} ± {sqrt(sum(variances)) / players:.1%}")
    print(f"CPU seconds a turn: mean {fmean(seconds):.2f}, worst {max(seconds):.2f}")


def _share(seat: str, players: int, seed: int, seconds: list[float]) -> float:
    """Of one campaign's win. The time of each turn, demand and order together, joins `seconds`."""
    scenario, by_turn = standard_campaign(), defaultdict[int, float](float)

    def timed(think: Callable[[View, Dice], T]) -> Callable[[View, Dice], T]:
        def answer(view: View, dice: Dice) -> T:
            began, choice = process_time(), think(view, dice)
            by_turn[view.position.turn] += process_time() - began
            return choice

        return answer

    strategist = Bot(timed(BOTS["strategist"].demand), timed(BOTS["strategist"].order))
    bots = dict.fromkeys(scenario.seats, BOTS["soldier"]) | {seat: strategist}
    winners = play_out(scenario, players, seed, bots, TURNS).winners
    seconds += by_turn.values()
    return (seat in winners) / len(winners)


if __name__ == "__main__":
    typer.run(main)
