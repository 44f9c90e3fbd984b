"""A campaign's rolls: stored as they are made, and checked later from the store alone.

A seal is the SHA-256 of its secret. A roll's number is the HMAC-SHA-256 of its purpose, keyed with
the secret and read as a big-endian integer. A die is that number modulo 6, plus 1. A random order
sorts its candidates by the numbers of "purpose/candidate".
"""

from collections.abc import Iterable

from msgspec import Struct

from annales.mithridates.model.chance import Purpose, Sealed


class Roll(Struct, frozen=True):
    purpose: str  # such as "evade/pontus/asia"
    outcome: int | tuple[str, ...]  # a die, or the candidates in the order drawn

    def __str__(self) -> str:
        shown = self.outcome if isinstance(self.outcome, int) else ", ".join(self.outcome)
        return f"{self.purpose}: {shown}"

    def follows_from(self, dice: Sealed) -> bool:
        if isinstance(self.outcome, int):
            return dice.die((self.purpose,)) == self.outcome
        return tuple(dice.order((self.purpose,), self.outcome)) == self.outcome


class Proof(Struct, frozen=True):
    """One secret, and every roll that came from it."""

    site: str | None  # of a quick battle; None for the turn's own dice
    seal: str  # as published beforehand
    secret: str
    rolls: list[Roll]
    unverified: bool = False  # played before rolls were stored, and they cannot be recovered

    @property
    def holds(self) -> bool:
        dice = Sealed(self.secret)
        return dice.seal == self.seal and all(roll.follows_from(dice) for roll in self.rolls)


class RecordedDice(Sealed):
    """Adds each roll to a list."""

    def __init__(self, secret: str, rolls: list[Roll]) -> None:
        super().__init__(secret)
        self._rolls = rolls

    def die(self, purpose: Purpose) -> int:
        die = super().die(purpose)
        self._rolls.append(Roll("/".join(purpose), die))
        return die

    def order(self, purpose: Purpose, candidates: Iterable[str]) -> list[str]:
        order = super().order(purpose, candidates)
        self._rolls.append(Roll("/".join(purpose), tuple(order)))
        return order
