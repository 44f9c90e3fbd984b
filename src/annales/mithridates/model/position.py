"""How the board stands. All of it is public: the only secrets are orders and dice."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from annales.mithridates.model.battles import Battle
from annales.mithridates.model.board import WALLED, Board, Sea

NORMAL_MORALE = 5
VP_PER_MORALE = 10
NEUTRAL = "neutral"  # the holder of unplayed states and strongholds, hostile to all (MQ6)


class Side(StrEnum):
    """Also the holder of a place that has only that side's marker."""

    ROME = "rome"
    INDEPENDENT = "independent"

    @property
    def other(self) -> "Side":
        return Side.INDEPENDENT if self is Side.ROME else Side.ROME


class Role(StrEnum):
    ROMAN = "roman"
    CLIENT = "client"
    INDEPENDENT = "independent"
    FOE = "foe"  # never joins Rome (M67)

    @property
    def opening_side(self) -> Side:
        return Side.ROME if self in (Role.ROMAN, Role.CLIENT) else Side.INDEPENDENT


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
    carried: dict[str, Battle] = {}  # by site: left unplayed, to be fixed again (MQ80)

    def copy(self) -> "Position":
        """Only the fields that change in place are named. The rest are carried over."""
        return replace(
            self,
            players={key: replace(player) for key, player in self.players.items()},
            control=self.control.copy(),
            garrisons=self.garrisons.copy(),
            sieges=self.sieges.copy(),
            seas=self.seas.copy(),
            carried=self.carried.copy(),
        )

    def side_of(self, holder: str | None) -> str | None:
        """A player's side. Any other holder stands for itself."""
        return self.players[holder].side if holder in self.players else holder

    def is_friendly(self, place: str, side: Side) -> bool:
        """MQ7."""
        return self.side_of(self.control.get(place)) == side

    def controller(self, board: Board, province: str) -> str | None:
        """Whoever alone holds more than half of its cities (M173, MQ61)."""
        holders = [self.control[city] for city in board.cities[province]]
        for holder in set(holders):
            if 2 * holders.count(holder) > len(holders):
                return holder
        return None

    def provinces_of(self, board: Board, holder: str) -> list[str]:
        return [name for name in board.provinces if self.controller(board, name) == holder]

    def in_friendly_province(self, board: Board, place: str, side: Side) -> bool:
        """M179, MQ7."""
        province = board.places[place].province
        return province is not None and self.side_of(self.controller(board, province)) == side

    def has_hostile_garrison(self, place: str, side: Side) -> bool:
        return place in self.garrisons and not self.is_friendly(place, side)

    def has_army(self, place: str) -> bool:
        return place in [player.at for player in self.players.values()]

    def standing(self) -> dict[str, list[str]]:
        """Whose armies are in each occupied place but the entry box, which holds any number."""
        found: dict[str, list[str]] = {}
        for key in sorted(self.players):
            place = self.players[key].at
            if place in found:
                found[place].append(key)
            elif place in self.control:
                found[place] = [key]
        return found

    def gives_shelter(self, board: Board, place: str, side: Side) -> bool:
        """It has walls, and no garrison to keep that side outside them."""
        return board.places[place].kind in WALLED and not self.has_hostile_garrison(place, side)

    def is_free(self, board: Board, place: str, side: Side) -> bool:
        """A city, capital or stronghold with no army in it and no hostile garrison."""
        return self.gives_shelter(board, place, side) and not self.has_army(place)

    def siege_of(self, key: str) -> Siege | None:
        """The siege that he is in, on either side of the walls."""
        siege = self.sieges.get(self.players[key].at or "")
        return siege if siege and key in (siege.besieger, siege.besieged) else None

    def is_besieged(self, key: str) -> bool:
        place = self.players[key].at
        return place in self.sieges and self.sieges[place].besieged == key

    def is_pinned(self, key: str) -> bool:
        """He is in a battle that was carried over, or besieged where it is to be fought (MQ80)."""
        place = self.players[key].at
        return place in self.carried and (
            key in self.carried[place].forces or self.is_besieged(key)
        )

    def open_seas(self, board: Board, place: str) -> list[Sea]:
        """The seas of a besieged port on which the besieger is not supreme (M96, MQ58)."""
        besiegers = self.players[self.sieges[place].besieger].side
        return [sea for sea in board.places[place].seas if self.seas[sea] != besiegers]
