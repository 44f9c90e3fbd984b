"""Work on a user's file whose cost cannot be known beforehand, done in a process of its own.

It may loop, or take all the memory and abort, and neither may take the server with it.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from annales.engine import edition
from annales.engine.errors import RefusalError

T = TypeVar("T")

MOST_MEMORY = 2**30  # bytes, on systems that can enforce it


def isolated(work: Callable[[], T], seconds: int, refusal: RefusalError) -> T:
    """Raises `refusal` if the work crashes or passes a limit. It and its result are pickled."""
    answer: T = (edition.current().isolate or _in_subprocess)(work, seconds, refusal)
    return answer


def _in_subprocess(work: Callable[[], T], seconds: int, refusal: Exception) -> T:
    # -P, so that no file in the user's folder is imported in place of a module.
    command = [sys.executable, "-P", "-m", "annales.engine.isolation", str(seconds)]
    # NumPy would set aside memory for a thread on every core.
    env = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    asked = pickle.dumps(work)
    try:
        worker = subprocess.run(
            command, input=asked, env=env, capture_output=True, timeout=seconds, check=True
        )
    except subprocess.SubprocessError as fault:
        raise refusal from fault
    answer: T | RefusalError = pickle.loads(worker.stdout)
    if isinstance(answer, RefusalError):
        raise answer
    return answer


def _answer(seconds: int) -> None:
    if sys.platform != "win32":
        import resource

        # The limit on processor time holds even if the parent is killed.
        limits = {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_CPU: seconds,
            resource.RLIMIT_AS: MOST_MEMORY,
        }
        for kind, most in limits.items():
            with suppress(ValueError, OSError):  # macOS will not, or it is lower already
                resource.setrlimit(kind, (most, most))
    try:
        pickle.dump(pickle.load(sys.stdin.buffer)(), sys.stdout.buffer)
    except RefusalError as refusal:
        pickle.dump(refusal, sys.stdout.buffer)


if __name__ == "__main__":
    _answer(int(sys.argv[1]))
