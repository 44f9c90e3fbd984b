"""Seeds shared out among the workers of a Dask cluster."""

import logging
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import closing, contextmanager, suppress
from importlib.metadata import version
from itertools import islice
from typing import Any, TypeVar

from annales.engine.errors import RefusalError
from annales.lab.runner.workers import play_all, split

T = TypeVar("T")

PATIENCE = 10  # seconds, for the scheduler to answer and whenever it has no worker
GLANCE = 1  # seconds between looks at whether any worker is left
SHARES_AHEAD = 4  # for each thread: enough to keep it busy, and all that can pile up


class ClusterError(RefusalError):
    """The cluster cannot be used."""


class Cluster:
    def __init__(self, client: Any) -> None:
        self._client = client

    def play_seeds(self, play: Callable[[int], T], seeds: range, share: int) -> Iterator[T]:
        """Results in seed order, as they arrive. Workers may come and go meanwhile."""
        from distributed import KilledWorker

        client, shares, sent = self._client, split(seeds, share), deque[Any]()
        try:
            while True:
                room = SHARES_AHEAD * max(1, sum(client.nthreads().values())) - len(sent)
                for part in islice(shares, max(0, room)):
                    sent.append(client.submit(play_all, play, part, pure=False))
                if not sent:
                    return
                yield from self._result(sent.popleft())
        except (OSError, CancelledError, KilledWorker) as fault:
            raise ClusterError(
                "The cluster stopped answering. Start it again; if you gave --out, "
                "add --resume to carry on from the games that were finished."
            ) from fault

    def _result(self, future: Any) -> Any:
        """The scheduler would wait for ever for new workers; we wait only so long."""
        while True:
            with suppress(TimeoutError):
                return future.result(timeout=GLANCE)
            try:
                self._client.wait_for_workers(1, timeout=PATIENCE)
            except TimeoutError as fault:
                raise ClusterError(
                    "The cluster has lost all its workers. Start some; if you gave --out, "
                    "add --resume to carry on from the games that were finished."
                ) from fault


@contextmanager
def connected(address: str) -> Iterator[Cluster]:
    with closing(_client(address)) as client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError as fault:
            raise ClusterError(
                f"The scheduler at {address} has no workers. "
                f"Start some with “dask worker {address} --nworkers -1”."
            ) from fault
        ours = version("annales")
        for worker, theirs in client.run(version, "annales", on_error="return").items():
            if theirs != ours:
                raise ClusterError(
                    f"The worker at {worker} lacks Annales {ours}. Install it there."
                )
        yield Cluster(client)


def _client(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError as fault:
        raise ClusterError(
            "--cluster needs Dask, which is not installed. "
            f'Run: "{sys.executable}" -m pip install "dask[distributed]"'
        ) from fault
    # Its tracebacks would bury our own explanation of a lost scheduler.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    connect: Any = Client
    try:
        return connect(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError, OverflowError) as fault:
        raise ClusterError(
            f"No Dask scheduler answers at “{address}”. Give the address that “dask scheduler” "
            "printed, such as tcp://127.0.0.1:8786."
        ) from fault
