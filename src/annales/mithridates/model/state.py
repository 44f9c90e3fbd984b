"""A turn in progress, as plain data that can be stored while its battles are fought."""

from msgspec import Struct

from annales.mithridates.model.battles import Battle
from annales.mithridates.model.orders import Loan
from annales.mithridates.model.position import Position, Side


class Army(Struct):
    """What is known of an army for this turn only."""

    path: list[str]  # its start, then each place it has stepped to
    cautious: bool
    mover: bool = False
    sailed: bool = False
    shifted: bool = False
    engaged: bool = False  # it has a battle fixed, or has been in a siege since step 4 (MQ13)
    paid_evasion: bool = False
    won_storm: bool = False
    defeated: bool = False
    eliminated: bool = False
    loan: Loan | None = None
    retires: Side | None = None
    heavily_defeated: bool = False  # it lost a major defeat, or was trapped (MQ44)

    @property
    def start(self) -> str:
        return self.path[0]

    @property
    def place(self) -> str:
        """Where it stands, or last stood if it has left the map."""
        return self.path[-1]


class Turn(Struct):
    position: Position  # as it now stands
    armies: dict[str, Army]  # of those who began the turn on the map, in the order of their keys
    battles: list[Battle] = []  # sorted by site
    waiting: list[Battle] = []  # those without a result
    routed: list[str] = []  # in the order of their results
    picks: int = 0  # made so far; numbering them keeps their purposes unique
    resumed: list[Battle] = []  # those of the battles that were carried over from last turn
