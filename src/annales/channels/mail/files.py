"""Small private files in the home folder, for what belongs to this computer's mail."""

from contextlib import suppress
from typing import TypeVar

import msgspec

from annales.engine.errors import StorageError
from annales.store.database import home
from annales.store.disk import write_private

T = TypeVar("T")


def read(name: str, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode((home() / name).read_bytes(), type=kind)
    except FileNotFoundError:
        return None
    except (OSError, ValueError, msgspec.DecodeError):  # the fault might quote a password
        raise StorageError(f"The file {home() / name} cannot be read.") from None


def recall(name: str, kind: type[T]) -> T | None:
    """For a file that can be done without."""
    with suppress(StorageError):
        return read(name, kind)
    return None


def write(name: str, value: object) -> None:
    try:
        home().mkdir(mode=0o700, parents=True, exist_ok=True)
        write_private(home() / name, msgspec.json.encode(value))
    except OSError as fault:
        raise StorageError(
            f"The file {home() / name} cannot be written ({fault.strerror}). "
            "See that its disk has room and that you may write there."
        ) from None
