"""How the board stands. All of it is public: the only secrets are orders and dice."""

from collections import Counter
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from annales.mithridates.board import Board, Sea

NORMAL_MORALE = 5
VP_PER_MORALE = 10
NEUTRAL = "neutral"  # the holder of unplayed states and strongholds, hostile to all (MQ6)


class Side(StrEnum):
    """Also the holder of a place that has only that side's marker."""

    ROME = "rome"
    INDEPENDENT = "independent"


class Role(StrEnum):
    ROMAN = "roman"
    CLIENT = "client"
    INDEPENDENT = "independent"
    FOE = "foe"  # never joins Rome (M67)


class Player(Struct):
    name: str  # as reports call him: "Pontus", and "Sulla" once he returns as a Roman
    role: Role
    side: Side
    at: str | None  # None off the map
    morale: int = NORMAL_MORALE
    vp: int = 0  # from battles
    roman_battles: int = 0  # MQ50
    returns: int | None = None  # the turn in which he next moves, while he is off the map
    home: str | None = None
    army_list: str | None = None

    @property
    def score(self) -> int:
        """M14."""
        return self.vp + VP_PER_MORALE * self.morale


class Siege(Struct, frozen=True):
    besieger: str
    besieged: str


class Position(Struct):
    """Players are known by a key, such as "pontus", that stays the same all game."""

    turn: int  # the next to be played
    players: dict[str, Player]
    control: dict[str, str | None]  # every place but the entry box: a key, a side or NEUTRAL
    garrisons: set[str]
    sieges: dict[str, Siege]  # by place
    seas: dict[Sea, Side | None]
    generals_entered: int = 0

    def copy(self) -> "Position":
        players = {key: replace(player) for key, player in self.players.items()}
        control, garrisons, sieges = self.control.copy(), self.garrisons.copy(), self.sieges.copy()
        seas = self.seas.copy()
        return Position(self.turn, players, control, garrisons, sieges, seas, self.generals_entered)

    def side_of(self, holder: str | None) -> str | None:
        """A player's side. Any other holder stands for itself."""
        return self.players[holder].side if holder in self.players else holder

    def is_friendly(self, place: str, side: Side) -> bool:
        """MQ7."""
        return self.side_of(self.control.get(place)) == side

    def controller(self, board: Board, province: str) -> str | None:
        """Whoever alone holds more than half of its cities (M173, MQ61)."""
        holders = [self.control[city] for city in board.cities[province]]
        for holder, count in Counter(holders).items():
            if 2 * count > len(holders):
                return holder
        return None

    def provinces_of(self, board: Board, holder: str) -> list[str]:
        return [name for name in board.provinces if self.controller(board, name) == holder]
