"""Where the campaign's dice come from. The rules ask for each roll by its purpose."""

import hmac
from collections.abc import Iterable
from hashlib import sha256
from typing import Protocol

from annales.engine.dice import Dice

Purpose = tuple[str, ...]
"""Such as ("evade", evader, pursuer). No purpose is used twice in a turn."""


class Chance(Protocol):
    def die(self, purpose: Purpose) -> int:
        """1 to 6."""

    def order(self, purpose: Purpose, candidates: Iterable[str]) -> list[str]:
        """The candidates in random order. To pick one is to take the first."""


class Sealed:
    """Every roll follows from a secret, so anyone can check it once the secret is published."""

    def __init__(self, secret: str) -> None:
        self._key = secret.encode()

    @property
    def seal(self) -> str:
        """Published before the rolls: it fixes the secret without revealing it."""
        return sha256(self._key).hexdigest()

    def die(self, purpose: Purpose) -> int:
        return self._number(purpose) % 6 + 1

    def order(self, purpose: Purpose, candidates: Iterable[str]) -> list[str]:
        return sorted(candidates, key=lambda candidate: self._number((*purpose, candidate)))

    def _number(self, purpose: Purpose) -> int:
        return int.from_bytes(hmac.digest(self._key, "/".join(purpose).encode(), "sha256"))


class Seeded:
    """Quick dice, for games between bots."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def die(self, purpose: Purpose) -> int:
        return self._dice.between(1, 6)

    def order(self, purpose: Purpose, candidates: Iterable[str]) -> list[str]:
        return self._dice.shuffled(sorted(candidates))
