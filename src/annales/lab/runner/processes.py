"""The installed app's workers. Each job has its own, so that they can be ended in mid-game."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TYPE_CHECKING, Any

from annales.lab.runner.lifeline import exit_with_parent

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

MOST_WORKERS = 8  # for each job
NICENESS = 10
START_UP = 1.0  # seconds, before a new worker plays


def likely_wait(seconds: float) -> float:
    return START_UP + seconds / min(os.cpu_count() or 1, MOST_WORKERS)


class Processes:
    def __init__(self) -> None:
        from multiprocessing import Pipe

        from joblib import cpu_count
        from joblib.externals.loky import ProcessPoolExecutor

        self._theirs, self._ours = Pipe(duplex=False)
        count = min(cpu_count(), MOST_WORKERS)
        self._pool = ProcessPoolExecutor(count, initializer=_start_worker, initargs=[self._theirs])
        # The pool's own thread calls `stop` after the last result, and cannot wait for itself.
        self._closing = Thread(target=self._close, daemon=True)

    def submit(self, work: Callable[[], Any]) -> Future[Any]:
        future: Future[Any] = self._pool.submit(work)
        return future

    def stop(self) -> None:
        self._closing.start()

    def join(self) -> None:
        self._closing.join()

    def _close(self) -> None:
        self._ours.close()  # loky's own `kill_workers` trips over tasks that are still queued
        self._pool.shutdown()
        self._theirs.close()


def _start_worker(lifeline: "Connection") -> None:
    """A worker runs at low priority, and exits with its job or with the server."""
    exit_with_parent(lifeline)
    if sys.platform != "win32":
        os.nice(NICENESS)
