"""The rules and the bots of both games, against other Python game engines."""

import sys
from pathlib import Path
from subprocess import check_output
from time import process_time

from annales.lab.mithridates import games as campaign_games
from annales.mithridates.model.scenario import Scenario
from annales.scenarios import standard_campaign
from benchmarks.large_board import enlarged
from benchmarks.peers import peer_rate
from benchmarks.table import Row
from benchmarks.timing import in_turns

TURNS = 8
TIMES = 10


def orders(peer_python: Path | None) -> Row:
    with peer_rate("diplomacy", peer_python) as peer:
        ours, theirs = in_turns(_usual_orders_a_second, peer, rounds=5)
    measure = "Campaign orders per CPU second, random bots at the full table"
    return Row(measure, ours, "diplomacy 1.1.2's orders", theirs, "{:,.0f}", at_least=8)


def large_table() -> Row:
    large = enlarged(standard_campaign(), TIMES)
    ours, usual = in_turns(lambda: _orders_a_second(large, 20), _usual_orders_a_second, rounds=5)
    places, players = len(large.board.places), len(large.seats)
    measure = f"Campaign orders per CPU second, {places:,} places and {players} players"
    return Row(measure, ours, "the usual full table", usual, "{:,.0f}")


def activations(peer_python: Path | None) -> Row:
    command = [sys.executable, "-m", "benchmarks.activations"]
    with peer_rate("catanatron", peer_python) as peer:
        ours, theirs = in_turns(lambda: float(check_output(command)), peer, rounds=5)
    measure = "Region activations per CPU second, whole steward games"
    return Row(measure, ours, "catanatron 3.2.1's decisions", theirs, "{:,.0f}", at_least=2)


def _usual_orders_a_second() -> float:
    return _orders_a_second(standard_campaign(), 200)


def _orders_a_second(scenario: Scenario, games: int) -> float:
    """Whole campaigns: choosing, checking and resolving, with the set-up and the battles."""
    batch = campaign_games.Batch(scenario, len(scenario.seats), "random", 1, games, TURNS)
    start = process_time()
    return sum(record.orders for record in batch.play(jobs=1)) / (process_time() - start)
