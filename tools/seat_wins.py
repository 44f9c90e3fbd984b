"""Measure each seat's share of wins between soldier bots, and rewrite the campaign's wins.csv.

Run `python -m tools.seat_wins` after any change to the board, the quick battle or the soldier.
"""

from pathlib import Path
from typing import Annotated

import typer

from annales.lab.campaign_games import Batch
from annales.lab.campaign_summary import Summary
from annales.mithridates.setup import FEWEST
from annales.scenarios import standard_campaign
from annales.scenarios.seat_wins import TABLE

FIRST_SEED = 1_000_000  # far from those on which the soldier was tuned
TURNS = 8


def main(games: Annotated[int, typer.Option(min=1, help="At each table size.")] = 1000) -> None:
    scenario, lines = standard_campaign(), ["players,seat,share,games\n"]
    for players in range(FEWEST, len(scenario.seats) + 1):
        batch, summary = Batch(scenario, players, "soldier", FIRST_SEED, games, TURNS), Summary()
        for record in batch.play():
            summary.add(record)
        shares = {seat: summary.share_of_wins(seat) for seat in batch.bots}
        lines += [f"{players},{seat},{share:.3f},{games}\n" for seat, share in shares.items()]
        print(players, *(f"{seat} {share:.0%}" for seat, share in shares.items()), flush=True)
    Path(str(TABLE)).write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    typer.run(main)
