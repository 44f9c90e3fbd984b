"""A file of results, one JSON line a game, from which a broken run can carry on."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from annales.engine.codec import to_json
from annales.engine.errors import StorageError, UnreadableError
from annales.lab.runner.locking import claim

LONGEST_LINE = 20_000_000  # bytes


class _Stamp(Struct):
    seed: int
    setup: str


class Results:
    """With no path, results are dropped. Each line names its run and the study's `setup`."""

    def __init__(self, path: Path | None, labels: Sequence[str], setup: str) -> None:
        self._path, self._labels, self._setup = path, labels, setup
        self._kept = 0  # bytes of an earlier file
        self._file: BinaryIO | None = None

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Keeps other runs from the file. A pipe or a device may be shared."""
        path = self._path
        if path is None or (path.exists() and not path.is_file()):
            yield
            return
        with refusing(path), path.open("ab") as file:
            if not claim(file):
                raise StorageError(
                    f"Another run is writing {path}. Wait for it to end, or choose another --out."
                )
            yield

    def recall(self, kind: type[Struct], seeds: range, tally: Callable[[Any], None]) -> None:
        """Tally each seed that the file holds whole. Nothing is changed, even if it is refused."""
        with refusing(self._path, "read"):
            if not (self._path and self._path.is_file()):
                return
            with self._path.open("rb") as file:
                seed, games = seeds.start, []
                while line := file.readline(LONGEST_LINE):
                    if seed not in seeds:
                        raise self._refusal("holds more games than --games asks for")
                    if _cut_short(line, seed):
                        return
                    games.append(self._game(line, kind, seed))
                    if len(games) == len(self._labels):
                        tally(games)
                        seed, games, self._kept = seed + 1, [], file.tell()

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Keeps what was recalled, and nothing more."""
        if self._path is None:
            yield
            return
        with refusing(self._path), self._path.open("ab" if self._kept else "wb") as self._file:
            if self._kept:
                self._file.truncate(self._kept)
            yield

    def write(self, games: Sequence[Struct]) -> None:
        """One seed's games go to the system together and at once, so that a kill loses none."""
        if self._file:
            lines = [
                to_json(asdict(game) | {"run": label, "setup": self._setup}) + b"\n"
                for label, game in zip(self._labels, games, strict=True)
            ]
            self._file.write(b"".join(lines))
            self._file.flush()

    def _game(self, line: bytes, kind: type[Struct], seed: int) -> Struct:
        try:
            stamp = msgspec.json.decode(line, type=_Stamp)
            if stamp.setup != self._setup:
                raise self._refusal("comes from a different run: other options or another version")
            if stamp.seed != seed:
                raise self._refusal(f"has seed {stamp.seed} where this run has seed {seed}")
            return msgspec.json.decode(line, type=kind)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as fault:
            raise self._refusal("is damaged, or is not a file of results") from fault

    def _refusal(self, fault: str) -> UnreadableError:
        return UnreadableError(
            f"{self._path} {fault}. Repeat the command that began it, or choose another --out."
        )


def _cut_short(line: bytes, seed: int) -> bool:
    opening = b'{"seed":%d,' % seed
    unfinished = not line.endswith(b"\n") and len(line) < LONGEST_LINE
    return unfinished and opening.startswith(line[: len(opening)])


def check_writable(paths: Sequence[Path]) -> None:
    """Leaves each file as it was, or absent."""
    if len({os.path.realpath(path) for path in paths}) < len(paths):
        raise StorageError("One file is named for two purposes. Give each a name of its own.")
    for path in paths:
        with refusing(path):
            if not os.path.lexists(path):
                path.touch()
                path.unlink()
            elif not path.is_fifo():  # whose reader would take this for the end
                path.open("ab").close()


@contextmanager
def refusing(path: Path | None, done: str = "written") -> Iterator[None]:
    try:
        yield
    except OSError as fault:
        raise StorageError(
            f"{path} cannot be {done}: {fault.strerror}. Choose another file."
        ) from fault
