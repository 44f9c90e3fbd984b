"""What happened, and why. Players are named by key; a holder may also be a side or NEUTRAL."""

from msgspec import Struct

from annales.mithridates.model.battles import Battle, Result
from annales.mithridates.model.board import Sea
from annales.mithridates.model.position import Side
from annales.mithridates.model.reasons import (
    Change,
    Contact,
    Ending,
    Fate,
    Miss,
    Part,
    Pick,
    SiegeEnd,
    Taking,
)


class GameOver(Struct, frozen=True):
    reason: Ending
    winners: tuple[str, ...]  # sorted


class _Event(Struct, frozen=True, tag_field="type", tag=True):
    pass


class Refused(_Event, frozen=True):
    player: str
    part: Part
    cause: str  # whole sentences
    rule: str


class MoraleChanged(_Event, frozen=True):
    player: str
    changes: tuple[Change, ...]  # netted (MQ14)
    before: int
    after: int  # never below 0


class Picked(_Event, frozen=True):
    what: Pick
    player: str | None  # whom it was for
    candidates: tuple[str, ...]  # sorted, and at least two
    chosen: tuple[str, ...]  # one of them, or all of them in the order drawn


class SideChanged(_Event, frozen=True):
    player: str
    side: Side


class DemandLapsed(_Event, frozen=True):
    by: str
    of: str


class Garrisoned(_Event, frozen=True):
    player: str
    province: str
    places: tuple[str, ...]  # those that had no garrison before


class Plotted(_Event, frozen=True):
    """A move was accepted. `Travelled` says what came of it."""

    player: str
    path: tuple[str, ...]  # with the start
    sailed: bool  # the first step is a voyage
    forced: bool
    cautious: bool


class Lent(_Event, frozen=True):
    lender: str
    to: str
    ap: int
    demanded: bool


class Shifted(_Event, frozen=True):
    """Off a transit point (MQ41), or away from a new friend's walls (MQ24)."""

    player: str
    origin: str
    to: str


class Missed(_Event, frozen=True):
    one: str
    other: str
    why: Miss


class EvasionTried(_Event, frozen=True):
    evader: str
    pursuer: str
    die: int | None  # None if they finish together, when it cannot succeed (M109)
    needed: int  # or more
    escaped: bool


class InterceptionTried(_Event, frozen=True):
    interceptor: str
    target: str
    place: str
    die: int
    needed: int  # or less
    caught: bool


class Met(_Event, frozen=True):
    site: str
    one: str  # the army being checked, or the interceptor
    other: str
    how: Contact


class FellBack(_Event, frozen=True):
    player: str
    enemy: str | None  # who goes with him, to fight there (M119)
    origin: str
    to: str
    retraced: bool  # along his own path, not to the nearest free place


class Travelled(_Event, frozen=True):
    """The path really travelled before the battles, by each army that moved or was shifted.

    A step that `FellBack` added to it need not follow a route.
    """

    player: str
    path: tuple[str, ...]  # with the start, and so of one place if it was cut back to that
    sailed: bool  # the first step is a voyage


class SiegeBegan(_Event, frozen=True):
    place: str
    besieger: str
    besieged: str


class SiegeEnded(_Event, frozen=True):
    place: str
    besieger: str
    besieged: str
    why: SiegeEnd


class BattleFixed(_Event, frozen=True):
    battle: Battle


class BattleDecided(_Event, frozen=True):
    site: str
    winner: str
    loser: str
    vp: dict[str, int]
    broke: tuple[str, ...]
    major: bool
    conceded: bool
    # Under another rule set than DBMM:
    grade: str = ""
    scores: dict[str, int] = {}
    drawn: bool = False  # the "loser" is then only the one who gives ground

    @property
    def result(self) -> Result:
        """As it was reported."""
        if self.conceded:
            return Result(concedes=self.loser)
        if self.scores or not self.grade:
            return Result(scores=self.scores) if self.scores else Result(self.vp, self.broke)
        if self.drawn:
            return Result(grade=self.grade, drew=tuple(sorted(self.vp)))
        return Result(grade=self.grade, winner=self.winner)


class CarriedOver(_Event, frozen=True):
    """The battle is left for the next turn (MQ80)."""

    site: str
    armies: tuple[str, ...]


class CalledOff(_Event, frozen=True):
    """A battle that was carried over has lost one of its armies (MQ80)."""

    site: str
    armies: tuple[str, ...]


class LegionariesEarned(_Event, frozen=True):
    player: str
    allowance: int  # in all


class WentInside(_Event, frozen=True):
    """M171."""

    player: str
    place: str


class Withdrew(_Event, frozen=True):
    player: str
    origin: str
    to: str


class Routed(_Event, frozen=True):
    player: str
    site: str
    trapped: bool  # a minor loser with nowhere to withdraw (M155)


class Blockaded(_Event, frozen=True):
    """A turn of siege with no battle, and the besieger's die for it (M160)."""

    place: str
    besieger: str
    besieged: str
    die: int
    needed: int  # or more
    suffered: bool


class Supplied(_Event, frozen=True):
    """A besieged port lost no morale, since a sea was open (M159)."""

    player: str
    place: str


class GarrisonHeld(_Event, frozen=True):
    """An army stands outside a hostile garrison, and could make no attempt on it."""

    player: str
    place: str
    lacked_supremacy: bool  # at Rhodes (M178); otherwise he was cautious or at morale 1 (M177)


class RhodesTried(_Event, frozen=True):
    player: str
    place: str
    die: int
    needed: int
    taken: bool


class PlaceChanged(_Event, frozen=True):
    place: str
    old: str | None
    new: str | None
    how: Taking
    garrisoned: bool  # afterwards


class ProvinceChanged(_Event, frozen=True):
    province: str
    old: str | None
    new: str | None


class Eliminated(_Event, frozen=True):
    player: str
    place: str  # where the army last stood
    why: Fate


class Retired(_Event, frozen=True):
    player: str
    heir: Side


class BecameRoman(_Event, frozen=True):
    player: str
    returns: int | None  # the turn in which he next moves; None on a map with no entry box


class TookRefuge(_Event, frozen=True):
    player: str
    origin: str
    to: str


class Returned(_Event, frozen=True):
    player: str
    name: str  # his new one
    place: str


class SeaChanged(_Event, frozen=True):
    sea: Sea
    supreme: Side | None
    rule: str  # M183 or M184


class GameEnded(_Event, frozen=True):
    reason: Ending
    winners: tuple[str, ...]
    scores: dict[str, int]


Event = (
    Refused | MoraleChanged | Picked | SideChanged | DemandLapsed | Garrisoned | Plotted | Lent
    | Shifted | Missed | EvasionTried | InterceptionTried | Met | FellBack | Travelled | SiegeBegan
    | SiegeEnded | BattleFixed | BattleDecided | LegionariesEarned | WentInside | Withdrew | Routed
    | Blockaded | Supplied | GarrisonHeld | RhodesTried | PlaceChanged | ProvinceChanged
    | Eliminated | Retired | BecameRoman | TookRefuge | Returned | SeaChanged | GameEnded
    | CarriedOver | CalledOff
)  # fmt: skip
