"""A battle as the umpire fixes it, and its result as the players report it."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

TOTAL_VP = 25  # MQ2


class BattleKind(StrEnum):
    OPEN = "open"
    STORM = "storm"
    SORTIE = "sortie"
    SIEGE_OPEN = "siege_open"  # M161
    RELIEF = "relief"  # MQ55


class Force(Struct, frozen=True):
    """One army's AP, itemised (M86, M126 to M128)."""

    morale: int
    base: int  # for that morale
    home_ground: int
    borrowed: dict[str, int]  # by lender
    lent: int
    legionaries: int  # his allowance of imitation legionaries (MQ50)

    @property
    def ap(self) -> int:
        return self.base + self.home_ground + sum(self.borrowed.values()) - self.lent


class Battle(Struct, frozen=True):
    site: str
    kind: BattleKind
    forces: dict[str, Force]  # the two players', in the order of their keys
    defender: str | None  # None if they dice for it (M133)
    besieged: str | None  # whichever of the two is inside the walls
    large_table: bool
    gates: int | None
    may_concede: str | None

    @property
    def lenders(self) -> list[str]:
        return [key for force in self.forces.values() for key in force.borrowed]


class Result(Struct, frozen=True, omit_defaults=True):
    """Either `vp` and who `broke`, or who `concedes`.

    Under another rule set: the `scores`, or a `grade` with its `winner` or the two who `drew`.
    """

    vp: dict[str, int] = {}
    broke: tuple[str, ...] = ()
    concedes: str | None = None
    scores: dict[str, int] = {}
    grade: str = ""
    winner: str | None = None
    drew: tuple[str, ...] = ()

    @property
    def named(self) -> set[str]:
        """Every player that it speaks of."""
        single = filter(None, (self.concedes, self.winner))
        return {*self.vp, *self.broke, *self.scores, *self.drew, *single}

    def tidied(self) -> "Result":
        """In a form that can be compared."""
        broke, drew = (tuple(sorted(set(keys))) for keys in (self.broke, self.drew))
        return replace(self, broke=broke, drew=drew)
