"""Seeds shared out among this computer's processes."""

import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from functools import cache
from multiprocessing import Pipe
from typing import Any, TypeVar

from joblib import Parallel, cpu_count, delayed, parallel_config

from annales.engine.errors import RefusalError
from annales.lab.runner.lifeline import exit_with_parent

T = TypeVar("T")

LARGEST_SHARE = 8  # games: enough to pay for sending the scenario, few enough to finish together
SHARES_A_ROUND = 200  # for each process


def play_seeds(
    play: Callable[[int], T], seeds: range, jobs: int | None, share: int = LARGEST_SHARE
) -> Iterator[T]:
    """Results in seed order, as they arrive. At most one process runs on each core."""
    if not seeds:
        return
    cores = cpu_count()
    jobs = len(seeds[: min(jobs or cores, cores)])
    share = len(seeds[: share * jobs]) // jobs
    with parallel_config("loky", initializer=exit_with_parent, initargs=_lifeline()[:1]):
        parallel = Parallel(jobs, return_as="generator", batch_size=1)
    # joblib runs ahead of a slow reader without limit; rounds bound what it can pile up.
    for lap in split(seeds, share * jobs * SHARES_A_ROUND):
        shares = parallel(delayed(play_all)(play, part) for part in split(lap, share))
        try:
            for results in shares:
                yield from results
        except BrokenExecutor as fault:
            raise RefusalError(
                "A process was ended from outside, perhaps for want of memory. Try fewer --jobs; "
                "if you gave --out, add --resume to carry on from the games that were finished."
            ) from fault
        finally:
            with warnings.catch_warnings(action="ignore"):  # that games were left unplayed
                shares.close()


def split(seeds: range, size: int) -> Iterator[range]:
    return (range(first, min(first + size, seeds.stop)) for first in seeds[::size])


def play_all(play: Callable[[int], T], seeds: range) -> list[T]:
    return [play(seed) for seed in seeds]


@cache
def _lifeline() -> tuple[Any, Any]:
    """The workers' end and ours. It lasts as long as this process, since joblib reuses them."""
    return Pipe(duplex=False)
