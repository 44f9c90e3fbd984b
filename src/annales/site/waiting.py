"""Letting a plain function wait, in a browser, where nothing may block.

A function that needs something slow raises `NotYetError`. `run_here` awaits that thing, and then
calls the function again from its start, so it must have changed nothing before it asks.
"""

from collections.abc import Awaitable, Callable, Hashable
from contextvars import ContextVar
from typing import Any, TypeVar, cast

T = TypeVar("T")

_arrived = ContextVar[dict[Hashable, object]]("arrived")


class NotYetError(BaseException):  # so that no handler of ordinary errors catches it
    def __init__(self, key: Hashable, obtain: Callable[[], Awaitable[object]]) -> None:
        self.key, self.obtain = key, obtain


def wait_for(key: Hashable, obtain: Callable[[], Awaitable[T]]) -> T:
    """Only within `run_here`. `key` must be the same when the function is called again."""
    arrived = _arrived.get()
    if key not in arrived:
        raise NotYetError(key, obtain)
    return cast(T, arrived[key])


async def run_here(function: Callable[..., Any], *arguments: object, **_: object) -> object:
    """In place of FastAPI's threads, which Pyodide lacks and no setting turns off."""
    arrived: dict[Hashable, object] = {}
    before = _arrived.set(arrived)
    try:
        while True:
            try:
                return function(*arguments)
            except NotYetError as need:
                arrived[need.key] = await need.obtain()
    finally:
        _arrived.reset(before)
