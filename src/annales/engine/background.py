"""Awaiting a long computation while the app goes on answering."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from annales.engine import edition
from annales.engine.progress import Tell, unwatched

T = TypeVar("T")


async def compute(work: Callable[[], T]) -> T:
    """The work, its result and its errors must pickle, and it cannot use the database."""
    return await compute_watched(ignoring_progress(work), unwatched)


async def compute_watched(work: Callable[[Tell], T], tell: Tell) -> T:
    """The same, for work that tells its progress. Cancelling the awaiting task stops it."""
    answer: T = await (edition.current().compute or _in_thread)(work, tell)
    return answer


def ignoring_progress(work: Callable[[], T]) -> Callable[[Tell], T]:
    return partial(_silently, work)


def _silently(work: Callable[[], T], _: Tell) -> T:
    return work()


async def _in_thread(work: Callable[[Tell], T], tell: Tell) -> T:
    """A thread cannot be killed, so abandoned work ends when it next tells its progress."""
    wanted = True

    def tell_if_wanted(share: float) -> None:
        if not wanted:
            raise asyncio.CancelledError
        tell(share)

    try:
        return await asyncio.to_thread(work, tell_if_wanted)
    finally:
        wanted = False
