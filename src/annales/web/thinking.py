"""A strategist's thinking, which other requests can watch and stop while one awaits its answer."""

import asyncio
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec import Struct

from annales.engine.background import compute_watched
from annales.engine.errors import RefusalError
from annales.engine.progress import Tell

T = TypeVar("T")


class Thought(Struct):
    done: float | None  # the share, from 0 to 1; None if he is not thinking, or has yet to begin


@dataclass
class _Asked:
    asker: Hashable
    done: float | None = None

    def tell(self, share: float) -> None:
        self.done = round(share, 2)


class Thinking:
    """For `async` routes only, so it needs no lock."""

    def __init__(self) -> None:
        self._running: dict[asyncio.Task[Any], _Asked] = {}

    async def answer(self, asker: Hashable, work: Callable[[Tell], T]) -> T:
        asked = _Asked(asker)
        task = asyncio.create_task(compute_watched(work, asked.tell))
        self._running[task] = asked
        try:
            await asyncio.wait([task])
        finally:
            task.cancel()
            del self._running[task]
        if task.cancelled():
            raise RefusalError("The strategist was stopped. Ask again if you want his advice.")
        return task.result()

    def progress(self, asker: Hashable) -> Thought:
        shares = (asked.done for asked in self._running.values() if asked.asker == asker)
        return Thought(next(shares, None))

    def stop(self, asker: Hashable) -> None:
        for task, asked in self._running.items():
            if asked.asker == asker:
                task.cancel()
