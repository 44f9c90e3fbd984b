"""A queue for each client, so that one person's heavy requests never use up the threads."""

from asyncio import Lock
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from fastapi import Request


class Queues:
    def __init__(self) -> None:
        self._locks = WeakValueDictionary[str, Lock]()

    @asynccontextmanager
    async def turn_of(self, asker: str) -> AsyncIterator[None]:
        """Waits, without a thread, until his earlier requests are done."""
        async with self._locks.setdefault(asker, Lock()):
            yield


def in_turn(asker: Callable[[Request], str]) -> Callable[[Request], AsyncIterator[None]]:
    """A dependency for routes that serve each client one request at a time."""
    queues = Queues()

    async def wait(request: Request) -> AsyncIterator[None]:
        async with queues.turn_of(asker(request)):
            yield

    return wait
