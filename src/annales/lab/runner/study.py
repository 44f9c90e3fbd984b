"""One or more runs on the same seeds: played, written down and tallied, a seed at a time."""

import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from importlib.metadata import version
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct, to_builtins

from annales.engine.codec import to_json
from annales.engine.errors import IllegalError
from annales.lab.runner.lifeline import STOP_SIGNALS
from annales.lab.runner.results import Results
from annales.lab.runner.workers import LARGEST_SHARE

MOST_RUNS = 7  # as many as a chart can tell apart


class Playable(Protocol):
    @property
    def seeds(self) -> range: ...
    @property
    def slow(self) -> bool: ...
    def play_one(self, seed: int) -> Struct: ...


class Tally(Protocol):
    def add(self, record: Any, beside: Any = None) -> None: ...


B = TypeVar("B", bound=Playable)
S = TypeVar("S", bound=Tally)
Games = Sequence[Struct]  # of one seed, one for each run
Players = Callable[..., Iterable[Games]]  # is given play, seeds and share=


class Run(NamedTuple, Generic[B]):
    label: str
    batch: B


class Study(Generic[B, S]):
    """The first run is the one with which the others are compared."""

    def __init__(self, runs: Sequence[Run[B]], summary: Callable[[B], S]) -> None:
        if len(runs) > MOST_RUNS:
            raise IllegalError(f"One chart holds {MOST_RUNS} runs. Give fewer --against.")
        self.labels = [run.label for run in runs]
        self.batches = [run.batch for run in runs]
        self.summaries = [summary(batch) for batch in self.batches]
        self.seeds = self.batches[0].seeds
        self.played = 0  # seeds

    def fingerprint(self) -> str:
        """Differs with anything that could change a seed's games, and with nothing else."""
        setups = [to_builtins(batch) | {"first_seed": 0, "games": 0} for batch in self.batches]
        return sha256(to_json([version("annales"), setups])).hexdigest()[:12]

    def tally(self, games: Games) -> None:
        for summary, game in zip(self.summaries, games, strict=True):
            summary.add(game, beside=games[0])
        self.played += 1

    def play(self, players: Players, results: Results, progress: Callable[[], object]) -> None:
        """The seeds that are left. After Ctrl+C, the file and the tallies hold the same games."""
        play, left = partial(_play_each, self.batches), self.seeds[self.played :]
        for games in players(play, left, share=share_of(self.batches)):
            with _signals_deferred():
                results.write(games)
                self.tally(games)
            progress()


def share_of(batches: Sequence[Playable]) -> int:
    """How many seeds a worker takes at once."""
    return 1 if any(batch.slow for batch in batches) else max(1, LARGEST_SHARE // len(batches))


def _play_each(batches: Sequence[Playable], seed: int) -> Games:
    return [batch.play_one(seed) for batch in batches]


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """Ctrl+C or SIGTERM takes effect afterwards."""
    caught: list[int] = []
    usual = {stop: signal.signal(stop, lambda n, _: caught.append(n)) for stop in STOP_SIGNALS}
    try:
        yield
    finally:
        for stop, handler in usual.items():
            signal.signal(stop, handler)
    if caught:
        signal.raise_signal(caught[0])
