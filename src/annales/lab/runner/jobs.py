"""Long work for a server: done in other processes, watched as it goes, and stopped on demand."""

import logging
import os
import secrets
import sys
import threading
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import wait
from contextlib import contextmanager
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Protocol

from msgspec import Struct

from annales.engine.errors import NotFoundError, TooManyError
from annales.lab.runner.lifeline import exit_with_parent

if TYPE_CHECKING:
    from concurrent.futures import Executor
    from multiprocessing.connection import Connection

MOST_RUNNING = 2
MOST_KEPT = 20  # the running ones among them
MOST_WORKERS = 8  # for each job
NICENESS = 10
START_UP = 1.0  # seconds, before a new worker plays
GLANCE = 0.1  # seconds between looks at whether to stop


class Task(Struct, frozen=True):
    """Some games for a worker to play."""

    play: Callable[[], Any]
    games: int
    seconds: float  # a guess at its processor time


class Study(Protocol):
    games: int
    seconds: float  # the sum of its tasks' guesses

    def rounds(self) -> Iterator[Sequence[Task]]:
        """Each round is asked for when the results of the last are in."""

    def add(self, result: Any) -> None:
        """Results come in the order of their tasks, however the work was shared."""


class Stage(StrEnum):
    RUNNING = "running"
    DONE = "done"
    CANCELLED = "cancelled"
    FAILED = "failed"


class Progress(Struct):
    id: str
    stage: Stage
    played: int
    games: int
    seconds_left: int


def likely_wait(seconds: float) -> float:
    """How long so much processor time takes on this computer."""
    return START_UP + seconds / min(os.cpu_count() or 1, MOST_WORKERS)


class Job:
    def __init__(self, study: Study) -> None:
        self.id = secrets.token_hex(8)
        self.stage = Stage.RUNNING
        self._study = study
        self._played = 0
        self._began = time.monotonic()
        self._due = self._began + likely_wait(study.seconds)
        self._guessed = 0.0  # for the tasks that are done
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def progress(self) -> Progress:
        left = max(1, round(self._due - time.monotonic())) if self.stage is Stage.RUNNING else 0
        games = self._played if self.stage is Stage.DONE else self._study.games
        return Progress(self.id, self.stage, self._played, games, left)

    @contextmanager
    def paused(self) -> Iterator[Study]:
        """The study, with no result added while it is read."""
        with self._lock:
            yield self._study

    def cancel(self) -> None:
        """Returns when the workers are gone. What they finished is kept."""
        self._stopping.set()
        self._thread.join()

    def _run(self) -> None:
        try:
            with _workers() as workers:
                finished = all(self._play(workers, tasks) for tasks in self._study.rounds())
            self.stage = Stage.DONE if finished else Stage.CANCELLED
        except Exception:
            logging.getLogger(__name__).exception("A run in the lab failed.")
            self.stage = Stage.FAILED

    def _play(self, workers: "Executor", tasks: Sequence[Task]) -> bool:
        for task, future in [(task, workers.submit(task.play)) for task in tasks]:
            while not (self._stopping.is_set() or future.done()):
                wait([future], GLANCE)
            if self._stopping.is_set():
                return False
            with self._lock:
                self._study.add(future.result())
                self._count(task)
        return True

    def _count(self, task: Task) -> None:
        """The wait is first guessed, and then estimated from the work done."""
        self._played += task.games
        self._guessed += task.seconds
        now, done = time.monotonic(), min(1, self._guessed / self._study.seconds)
        pace = max(0, now - self._began - START_UP) / done
        trust = min(1, 4 * done)
        whole = trust * pace + (1 - trust) * likely_wait(self._study.seconds)
        self._due = now + whole * (1 - done)


class Jobs:
    """The same question gets the same job, for as long as it is kept."""

    def __init__(self) -> None:
        self._jobs: dict[Hashable, Job] = {}
        self._lock = threading.Lock()

    def start(self, question: Hashable, study: Study) -> Job:
        with self._lock:
            job = self._jobs.get(question)
            if job and job.stage in (Stage.RUNNING, Stage.DONE):
                return job
            idle = [key for key, kept in self._jobs.items() if kept.stage is not Stage.RUNNING]
            if len(self._jobs) - len(idle) >= MOST_RUNNING:
                raise TooManyError(
                    f"The lab does {MOST_RUNNING} runs at a time, and is full. "
                    "Wait for one to end, or stop it."
                )
            if job or len(self._jobs) >= MOST_KEPT:
                del self._jobs[question if job else idle[0]]
            job = self._jobs[question] = Job(study)
            return job

    def listed(self) -> list[tuple[Any, Job]]:
        """Each question with its job, the newest last."""
        with self._lock:
            return list(self._jobs.items())

    def find(self, run: str) -> tuple[Any, Job]:
        for question, job in self.listed():
            if job.id == run:
                return question, job
        raise NotFoundError(
            f"That run is gone: the lab keeps the last {MOST_KEPT}, until Annales stops. Ask again."
        )

    def close(self) -> None:
        for _, job in self.listed():
            job.cancel()


@contextmanager
def _workers() -> Iterator["Executor"]:
    """A job has processes of its own, so that they can be ended in the middle of a game."""
    from multiprocessing import Pipe

    from joblib import cpu_count
    from joblib.externals.loky import ProcessPoolExecutor

    theirs, ours = Pipe(duplex=False)
    count = min(cpu_count(), MOST_WORKERS)
    with theirs, ours:
        workers = ProcessPoolExecutor(count, initializer=_start_worker, initargs=[theirs])
        try:
            yield workers
        finally:
            ours.close()  # loky's own `kill_workers` trips over tasks that are still queued
            workers.shutdown()


def _start_worker(lifeline: "Connection") -> None:
    """A worker runs at low priority, and exits with its job or with the server."""
    exit_with_parent(lifeline)
    if sys.platform != "win32":
        os.nice(NICENESS)
