"""Watching and stopping a strategist."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from annales.engine.background import compute
from annales.engine.errors import RefusalError
from annales.web.thinking import Thinking


def run(coroutine):
    """In a thread, since Playwright keeps an event loop running in the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def test_only_the_asker_sees_the_progress_and_his_stop_ends_the_work():
    thinking, ended = Thinking(), threading.Event()

    def endless(tell):
        try:
            while not ended.wait(0.01):
                tell(0.5)
        finally:
            ended.set()

    async def ask_and_stop():
        answer = asyncio.create_task(thinking.answer("asia", endless))
        while thinking.progress("asia").done != 0.5:
            await asyncio.sleep(0.01)
        thinking.stop("pontus")
        await asyncio.sleep(0.01)
        assert (thinking.progress("pontus").done, answer.done()) == (None, False)
        thinking.stop("asia")
        with pytest.raises(RefusalError, match="was stopped"):
            await answer

    run(ask_and_stop())
    assert ended.is_set()
    assert thinking.progress("asia").done is None


def test_a_computation_gives_its_result_or_its_error():
    assert run(compute(lambda: 2 + 2)) == 4
    with pytest.raises(ZeroDivisionError):
        run(compute(lambda: 1 / 0))
