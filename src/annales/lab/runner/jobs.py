"""Long work: done by the edition's workers, watched as it goes, and stopped on demand."""

import logging
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, Protocol

from msgspec import Struct

from annales.engine import edition
from annales.engine.errors import NotFoundError, TooManyError
from annales.lab.runner import processes

MOST_RUNNING = 2
MOST_KEPT = 20  # the running ones among them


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
    """How long workers take here, starting up included, over so much guessed processor time."""
    return (edition.current().likely_wait or processes.likely_wait)(seconds)


class Job:
    """It has no thread of its own: each result that arrives moves it on."""

    def __init__(self, study: Study) -> None:
        self.id = secrets.token_hex(8)
        self.stage = Stage.RUNNING
        self._study, self._rounds = study, study.rounds()
        self._sent = deque[tuple[Task, Future[Any]]]()
        self._played = 0
        self._began = time.monotonic()
        self._start_up, self._first_guess = likely_wait(0), likely_wait(study.seconds)
        self._due = self._began + self._first_guess
        self._guessed = 0.0  # for the tasks that are done
        self._lock = threading.RLock()
        self._workers = (edition.current().workers or processes.Processes)()
        self._advance()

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
        with self._lock:
            self._end(Stage.CANCELLED)
        self._workers.join()

    def _advance(self) -> None:
        """Takes in the results that are ready, and arranges to be called again for the next."""
        with self._lock:
            try:
                while self.stage is Stage.RUNNING:
                    if not self._sent:
                        self._send_round()
                    elif self._sent[0][1].done():
                        task, future = self._sent.popleft()
                        self._study.add(future.result())
                        self._count(task)
                    else:
                        self._sent[0][1].add_done_callback(lambda _: self._advance())
                        return
            except Exception:
                logging.getLogger(__name__).exception("A run in the lab failed.")
                self._end(Stage.FAILED)

    def _send_round(self) -> None:
        if (tasks := next(self._rounds, None)) is None:
            self._end(Stage.DONE)
        else:
            self._sent.extend((task, self._workers.submit(task.play)) for task in tasks)

    def _end(self, stage: Stage) -> None:
        if self.stage is Stage.RUNNING:
            self.stage = stage
            self._sent.clear()
            self._workers.stop()

    def _count(self, task: Task) -> None:
        """The wait is first guessed, and then estimated from the work done."""
        self._played += task.games
        self._guessed += task.seconds
        now, done = time.monotonic(), min(1, self._guessed / self._study.seconds)
        pace = max(0, now - self._began - self._start_up) / done
        trust = min(1, 4 * done)
        whole = trust * pace + (1 - trust) * self._first_guess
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
