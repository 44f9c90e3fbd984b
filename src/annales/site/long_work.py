"""The browser's side of the seams for long work. All of it shares one helper, to save memory."""

import asyncio
import pickle
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from typing import Any

from annales.engine.background import ignoring_progress
from annales.engine.errors import RefusalError
from annales.engine.progress import Tell, unwatched
from annales.site.helper import Helper, HelperLostError, Work
from annales.site.waiting import wait_for

GRACE_SECONDS = 1.5  # for a game of the lab's to end, when the player waits for the helper
START_UP = 0.5  # seconds, on a device where games take as long as the lab guesses
PROBE_SECONDS = 0.004  # what `_probe` takes on such a device


class LongWork:
    def __init__(self, helper: Helper) -> None:
        self._helper = helper
        self._lab: set[asyncio.Task[Any]] = set()  # being played, or next to be

    async def compute(self, work: Work, tell: Tell, seconds: int | None = None) -> Any:
        """The player waits for this, so the lab makes way for it."""
        impatience = asyncio.get_running_loop().call_later(GRACE_SECONDS, self._interrupt_lab)
        try:
            return await self._helper.run(work, tell, seconds)
        finally:
            impatience.cancel()

    def isolate(self, work: Callable[[], Any], seconds: int, refusal: Exception) -> Any:
        async def attempt() -> Any:
            try:
                return await self.compute(ignoring_progress(work), unwatched, seconds)
            except Exception as fault:
                if isinstance(fault, RefusalError) and not isinstance(fault, HelperLostError):
                    raise
                raise refusal from fault

        return wait_for(pickle.dumps(work), attempt)

    def likely_wait(self, seconds: float) -> float:
        return (seconds if self._helper.running else START_UP + seconds) * _slowness()

    def workers(self) -> "LabWorkers":
        return LabWorkers(self._play)

    async def _play(self, work: Work) -> Any:
        """An interrupted game queues again, and starts afresh."""
        while True:
            game = asyncio.create_task(self._helper.run(work, unwatched))
            self._lab.add(game)
            try:
                await asyncio.wait([game])
            finally:
                game.cancel()
                self._lab.remove(game)
            if not game.cancelled():
                return game.result()

    def _interrupt_lab(self) -> None:
        for game in self._lab:
            game.cancel()


class LabWorkers:
    """A job offers the helper one task at a time, so that others get their turns."""

    def __init__(self, play: Callable[[Work], Any]) -> None:
        self._play = play
        self._turn = asyncio.Lock()
        self._futures: list[Future[Any]] = []

    def submit(self, work: Callable[[], Any]) -> Future[Any]:
        future = asyncio.run_coroutine_threadsafe(self._in_turn(work), asyncio.get_running_loop())
        self._futures.append(future)
        return future

    def stop(self) -> None:
        while self._futures:  # the last first, or each would make way for the next
            self._futures.pop().cancel()

    def join(self) -> None:
        """A browser cannot wait here. The helper ends as soon as the present request does."""

    async def _in_turn(self, work: Callable[[], Any]) -> Any:
        async with self._turn:
            return await self._play(ignoring_progress(work))


@cache
def _slowness() -> float:
    """Devices differ too much for a fixed figure, so this one is timed."""
    return min(_probe() for _ in range(5)) / PROBE_SECONDS


def _probe() -> float:
    began = time.perf_counter()
    for _ in range(3):
        sorted({number: str(number) for number in range(2000)}.values(), key=lambda one: one[::-1])
    return time.perf_counter() - began
