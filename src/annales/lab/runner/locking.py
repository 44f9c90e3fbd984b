"""A lock on an open file, which the system lifts when the file is closed or its process ends."""

import sys
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        file.seek(2**40)  # Windows bars reading and writing a locked byte, so lock one far off
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def claim(file: BinaryIO) -> bool:
    """False if another process has claimed it."""
    try:
        _lock(file)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:  # some network disks have no locks, and can be written all the same
        pass
    return True
