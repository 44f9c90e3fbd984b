"""A file of results, one JSON line a game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from annales.engine.codec import to_json
from annales.engine.errors import StorageError


@contextmanager
def json_lines(path: Path | None) -> Iterator[Callable[[object], object]]:
    """Gives a function that writes one result. With no path, results are dropped."""
    if path is None:
        yield lambda _: None
        return
    try:
        with path.open("wb") as file:
            yield lambda result: file.write(to_json(result) + b"\n")
    except OSError as fault:
        raise StorageError(
            f"The results cannot be written to {path}: {fault.strerror}. Choose another file."
        ) from fault
