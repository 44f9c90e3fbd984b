"""Print diplomacy's orders per CPU second. Runs in the peer's own environment."""

import time
from random import Random

from diplomacy import Game

PHASES = 200


def orders_in(seed: int) -> int:
    """Every unit gets one of its legal orders at random, which is checked and adjudicated."""
    dice, game, given = Random(seed), Game(), 0
    while not game.is_game_done and len(game.order_history) < PHASES:
        choices = game.get_all_possible_orders()
        for power in game.powers:
            menus = [sorted(choices[place]) for place in game.get_orderable_locations(power)]
            chosen = [dice.choice(menu) for menu in menus if menu]
            game.set_orders(power, chosen)
            given += len(chosen)
        game.process()
    return given


if __name__ == "__main__":
    orders_in(1)  # untimed, to fill its caches
    began = time.process_time()
    print(orders_in(1) / (time.process_time() - began))
