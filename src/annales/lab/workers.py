"""Seeds shared out among processes."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from joblib import Parallel, cpu_count, delayed

T = TypeVar("T")

LARGEST_SHARE = 8  # games: enough to pay for sending the scenario, few enough to finish together
SHARES_A_ROUND = 200  # for each process


def play_seeds(play: Callable[[int], T], seeds: range, jobs: int | None) -> Iterator[T]:
    """Results in seed order, as they arrive. More processes than cores would only take turns."""
    cores = cpu_count()
    jobs = len(seeds[: min(jobs or cores, cores)])
    share = len(seeds[: LARGEST_SHARE * jobs]) // jobs
    with Parallel(jobs, return_as="generator", batch_size=1) as parallel:
        # joblib runs ahead of a slow reader without limit; rounds bound what it can pile up.
        for lap in _split(seeds, share * jobs * SHARES_A_ROUND):
            for results in parallel(delayed(_play_all)(play, part) for part in _split(lap, share)):
                yield from results


def _split(seeds: range, size: int) -> Iterator[range]:
    return (range(first, min(first + size, seeds.stop)) for first in seeds[::size])


def _play_all(play: Callable[[int], T], seeds: range) -> list[T]:
    return [play(seed) for seed in seeds]
