"""Seeded random numbers."""

from collections.abc import Iterable, Sequence
from math import trunc  # as int(), at a third of the cost
from random import Random
from struct import Struct
from typing import Self, TypeVar

T = TypeVar("T")

_TWISTER_WORDS = Struct("<625I")


class Dice(Random):
    """Every roll derives from `random()`, the one stream that Python keeps across versions."""

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def between(self, low: int, high: int) -> int:
        """A whole number, both ends included."""
        return low + trunc(self.random() * (high - low + 1))

    def whole(self, amount: float) -> int:
        """Round by chance: 2.3 becomes 3 three times in ten."""
        return trunc(amount + self.random())

    def luck(self) -> float:
        """A factor from 0.5 to 1.5."""
        return 0.5 + self.random()

    def pick(self, options: Sequence[T]) -> T:
        return options[trunc(self.random() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        roll = self.random
        return sorted(items, key=lambda _: roll())

    def to_bytes(self) -> bytes:
        return _TWISTER_WORDS.pack(*self.getstate()[1])

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        # A generator of zeros rolls zero for ever, and a fight to the finish would never end.
        if len(stored) != _TWISTER_WORDS.size or not any(stored[4:-4]):
            raise ValueError("the dice are damaged")
        dice = cls(0)
        dice.setstate((cls.VERSION, _TWISTER_WORDS.unpack(stored), None))
        return dice
