"""Measure each seat's share of wins between soldier bots, and rewrite the campaign's wins.csv.

Run `python -m tools.seat_wins` after any change to the board, the presets of house rules, the
quick battle or the soldier.
"""

from itertools import product
from pathlib import Path
from typing import Annotated

import typer

from annales.lab.mithridates.games import Batch
from annales.lab.mithridates.summary import Summary
from annales.mithridates.model.house import PRESETS
from annales.mithridates.setup import FEWEST
from annales.scenarios import catalogue, standard_campaign
from annales.scenarios.mithridates.seat_wins import TABLE

FIRST_SEED = 1_000_000  # far from those on which the soldier and the presets were tuned
TURNS = 8


def main(
    games: Annotated[int, typer.Option(min=1, help="For each preset and table size.")] = 1000,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes; one a core.")] = None,
) -> None:
    standard, lines = standard_campaign(), ["rules,players,seat,share,games\n"]
    for rules, players in product(PRESETS, range(FEWEST, len(standard.seats) + 1)):
        scenario, summary = catalogue.under(standard, rules), Summary()
        batch = Batch(scenario, players, "soldier", FIRST_SEED, games, TURNS)
        for record in batch.play(jobs):
            summary.add(record)
        shares = {seat: summary.share_of_wins(seat) for seat in batch.bots}
        lines += [f"{rules},{players},{seat},{won:.3f},{games}\n" for seat, won in shares.items()]
        print(rules, players, *(f"{seat} {won:.0%}" for seat, won in shares.items()), flush=True)
    Path(str(TABLE)).write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    typer.run(main)
