"""Rome's three kinds of soldier, counted in units of a thousand men (A10, A151)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from annales.engine.dice import Dice

Units = Annotated[int, Meta(ge=0, le=1_000_000)]
TroopType = Literal["legionaries", "auxiliaries", "limitanei"]

LEGIONARY, AUXILIARY, LIMITANEUS = 10.0, 5.0, 7.5  # combat values (A195)
COMBAT: dict[TroopType, float] = {
    "legionaries": LEGIONARY,
    "auxiliaries": AUXILIARY,
    "limitanei": LIMITANEUS,
}


class Troops(Struct, frozen=True, omit_defaults=True, gc=False):
    legionaries: Units = 0
    auxiliaries: Units = 0
    limitanei: Units = 0

    @property
    def men(self) -> int:
        return self.legionaries + self.auxiliaries + self.limitanei

    @property
    def mobile(self) -> int:
        """Limitanei never leave their region (A81)."""
        return self.legionaries + self.auxiliaries

    @property
    def combat(self) -> float:
        """Fighting strength before leadership."""
        return (
            LEGIONARY * self.legionaries
            + AUXILIARY * self.auxiliaries
            + LIMITANEUS * self.limitanei
        )

    @property
    def effective(self) -> int:
        """The strength that the officer lists show: weights of 2, 1 and 1.5 (A157, AQ18)."""
        return int(self.combat / AUXILIARY)

    def thinned(self, share: float, dice: Dice) -> "Troops":
        """What is left when each type loses that share, rounded by chance."""
        legionaries, auxiliaries, limitanei = self.legionaries, self.auxiliaries, self.limitanei
        return Troops(
            legionaries and legionaries - dice.whole(share * legionaries),
            auxiliaries and auxiliaries - dice.whole(share * auxiliaries),
            limitanei and limitanei - dice.whole(share * limitanei),
        )

    def joined_by(self, kind: TroopType, men: int) -> "Troops":
        if kind == "legionaries":
            return Troops(self.legionaries + men, self.auxiliaries, self.limitanei)
        if kind == "auxiliaries":
            return Troops(self.legionaries, self.auxiliaries + men, self.limitanei)
        return Troops(self.legionaries, self.auxiliaries, self.limitanei + men)

    def __add__(self, other: "Troops") -> "Troops":
        return Troops(
            self.legionaries + other.legionaries,
            self.auxiliaries + other.auxiliaries,
            self.limitanei + other.limitanei,
        )

    def __sub__(self, other: "Troops") -> "Troops":
        return Troops(
            self.legionaries - other.legionaries,
            self.auxiliaries - other.auxiliaries,
            self.limitanei - other.limitanei,
        )


NO_TROOPS = Troops()
