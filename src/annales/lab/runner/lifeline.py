"""Makes worker processes exit with their parent, even if it is killed."""

import os
import signal
import threading
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def exit_with_parent(lifeline: "Connection") -> None:
    """In a worker: exit when the parent's end of this pipe closes, and ignore stop signals."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()


def _end_with(lifeline: "Connection") -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()  # nothing is ever sent
    os._exit(0)
