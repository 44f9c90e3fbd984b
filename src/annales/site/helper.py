"""The second worker, a Python of its own for long work. It runs only while it is needed."""

import asyncio
import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from annales.engine.errors import RefusalError
from annales.engine.progress import Tell

IDLE_SECONDS = 45  # before it is ended, to give back its memory

Work = Callable[[Tell], Any]


class HelperLostError(RefusalError):
    def __str__(self) -> str:
        return "That broke down, perhaps for want of memory. Close other tabs, and try again."


class Helper:
    """One piece of work at a time. `start` is helper.js's `startHelper`."""

    def __init__(self, start: Callable[[], Any]) -> None:
        self._start = start
        self._worker: Any = None
        self._turn = asyncio.Lock()
        self._idle: asyncio.TimerHandle | None = None

    @property
    def running(self) -> bool:
        return self._worker is not None

    async def run(self, work: Work, tell: Tell, seconds: int | None = None) -> Any:
        """Cancelling it, or passing `seconds`, ends the worker in the middle of the work."""
        async with self._turn:
            if self._idle:
                self._idle.cancel()
            try:
                answer = await self._ask(pickle.dumps(work), tell, seconds)
            except BaseException:
                self._end()
                raise
            self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._end)
        succeeded, outcome = pickle.loads(answer)
        if not succeeded:
            raise outcome
        return outcome

    async def _ask(self, work: bytes, tell: Tell, seconds: int | None) -> bytes:
        from pyodide.ffi import to_js

        if not self._worker:
            self._worker = self._start()
            if not await _until(self._worker.started):
                raise RefusalError("Annales could not load its other files. Reload the page.")
        async with asyncio.timeout(seconds):
            self._worker.send(to_js(work))
            while isinstance(news := await _until(self._worker.listen()), int | float):
                tell(news)
        if not news:
            raise HelperLostError
        return bytes(news.to_bytes())

    def _end(self) -> None:
        if self._worker:
            self._worker.end()
            self._worker = None


async def _until(promise: Any) -> Any:
    """Pyodide complains if a promise that it was told to cancel is then kept."""
    return await asyncio.shield(promise)


def do(work: Any, tell: Tell) -> bytes:
    """In the second worker. `work` is a Uint8Array."""
    try:
        return pickle.dumps((True, pickle.loads(work.to_bytes())(tell)))
    except Exception as fault:
        with suppress(pickle.PicklingError, TypeError):
            return pickle.dumps((False, fault))
        raise
