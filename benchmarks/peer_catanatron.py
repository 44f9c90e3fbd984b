"""Print catanatron's decisions per CPU second. Runs in the peer's own environment."""

import time

from catanatron import Color, Game, RandomPlayer


def decisions_in(seed: int) -> int:
    game = Game(list(map(RandomPlayer, Color)), seed=seed)
    game.play()
    return len(game.state.actions)


if __name__ == "__main__":
    seeds = range(1, 21)
    sum(map(decisions_in, seeds))  # untimed, to fill its caches
    began = time.process_time()
    print(sum(map(decisions_in, seeds)) / (time.process_time() - began))
