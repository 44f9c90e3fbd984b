"""The historian's way with words: no wording is used twice, and each game has its own order."""

import tomllib
from collections.abc import Callable, Iterable
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

from annales.rome.model.scenario import Scenario
from annales.rome.words import kings, phrases as say

MOST_NAMED = 3  # regions in a list


class Passage(NamedTuple):
    """Something that might be told. It is put into words only if there may be room for it."""

    weight: float
    year: int
    tell: Callable[[], str]
    good: bool = False  # for Rome


@cache
def wordings() -> dict[str, list[str]]:
    return tomllib.loads(files(__package__).joinpath("wordings.toml").read_text(encoding="utf-8"))


class Voice:
    def __init__(self, scenario: Scenario, seed: int) -> None:
        self.scenario, self.seed = scenario, seed
        self._unused: dict[str, list[str]] = {}

    def words(self, topic: str, **facts: object) -> str:
        """Nothing, once the topic's wordings are used up: the reader has heard enough of it."""
        if topic not in self._unused:
            self._unused[topic] = sorted(wordings()[topic], key=self._lot)
        unused = self._unused[topic]
        return unused.pop().format(**facts) if unused else ""

    def __call__(self, topic: str, **facts: object) -> str:
        words = self.words(topic, **facts)
        return words and say.sentence(words)

    def place(self, region: str) -> str:
        return say.place(self.scenario, region)

    def places(self, regions: Iterable[str]) -> str:
        names = [self.place(region) for region in regions]
        if len(names) <= MOST_NAMED:
            return say.listed(names)
        if not self._unused.get("lands"):  # a list cannot be left out, so these go round again
            self._unused.pop("lands", None)
        count, rest = say.number(len(names)), say.number(len(names) - 2)
        return self.words("lands", a=names[0], b=names[1], z=names[-1], count=count, rest=rest)

    def people(self, nation: str) -> str:
        return say.people(self.scenario, nation)

    def king(self, nation: str, year: int) -> str:
        return kings.king(self.seed, self.scenario.nations[nation], year).name

    def _lot(self, wording: str) -> bytes:
        return sha256(f"{self.seed} {wording}".encode()).digest()


def run_on(first: str, *more: str) -> str:
    """Sentences that lean on the first, and so are dropped with it."""
    return first and " ".join(filter(None, (first, *more)))


def regions(count: int) -> str:
    return say.counted(count, "region")
