"""Two things timed in turns, so that a change in the machine's load falls on both."""

import subprocess
import sys
from collections.abc import Callable
from statistics import median
from time import perf_counter, process_time

Sample = Callable[[], float]


def in_turns(ours: Sample, theirs: Sample, rounds: int) -> tuple[float, float]:
    """The median of each."""
    samples = [(ours(), theirs()) for _ in range(rounds)]
    return median(our for our, _ in samples), median(their for _, their in samples)


def cpu_ms(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return (process_time() - start) * 1000


def wall_ms(work: Callable[[], object]) -> float:
    """For work that is partly done in another process."""
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def python_ms(*arguments: str) -> float:
    """How long a new Python takes to run with these arguments."""
    command = [sys.executable, *arguments]
    return wall_ms(lambda: subprocess.run(command, check=True, capture_output=True))
