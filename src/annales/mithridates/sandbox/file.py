"""The shape of a sandbox file. A key that is not listed here is a mistake."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from annales.mithridates.model.battles import Battle
from annales.mithridates.model.board import Kind, Sea
from annales.mithridates.model.house import AS_WRITTEN, HouseRules
from annales.mithridates.model.names import Names
from annales.mithridates.model.orders import LARGEST_LOAN, Order
from annales.mithridates.model.position import Role, Side
from annales.mithridates.model.rule_set import RuleSet

MOST_BYTES = 5_000_000
MOST_PLACES = 5_000
MOST_PLAYERS = 500
MOST_TURNS = 1_000
LARGEST_NUMBER = 10**9

Name = Annotated[str, Meta(min_length=1)]
Count = Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)]
Positive = Annotated[int, Meta(ge=1, le=LARGEST_NUMBER)]
Die = Annotated[int, Meta(ge=1, le=6)]
Longitude = Annotated[float, Meta(ge=-180, le=180)]
Latitude = Annotated[float, Meta(ge=-90, le=90)]
Amount = int | float  # a fraction breaks a rule, not the file


class _Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class PlaceEntry(_Part, frozen=True):
    kind: Kind = Kind.CITY
    seas: list[Sea] = []
    anatolia: bool = True
    aliases: list[Name] = []
    site: tuple[Longitude, Latitude] | None = None


class MapEntry(_Part, frozen=True):
    provinces: dict[Name, list[Name]] = {}
    places: dict[Name, PlaceEntry] = {}
    routes: list[list[Name | Positive]] = []
    rhodes: str | None = None
    pontus_player: str | None = None
    pontus_province: str | None = None
    generals: tuple[Name, ...] | None = None  # left out, these two are the source's
    generals_list: str | None = None


class PlayerEntry(_Part, frozen=True):
    name: Name | None = None
    army_list: str | None = None
    role: Role = Role.INDEPENDENT
    side: Side | None = None
    home: str | None = None
    provinces: list[str] = []
    at: str | None = None
    returns: Positive | None = None
    morale: Count | None = None
    vp: Count = 0
    roman_battles: Count = 0
    score: int | None = None  # ignored, so that an output position can be pasted in


class SiegeEntry(_Part, frozen=True):
    at: str
    besieger: str
    besieged: str


class PositionEntry(_Part, frozen=True):
    players: dict[Name, PlayerEntry]
    turn: Positive = 1
    control: dict[str, str | None] = {}
    garrisons: list[str] = []
    sieges: list[SiegeEntry] = []
    seas: dict[Sea, Side | None] = {}
    generals_entered: Count = 0
    carried: list[Battle] = []


class DemandEntry(_Part, frozen=True):
    by: str
    of: str
    ap: Amount = LARGEST_LOAN


class LoanEntry(_Part, frozen=True):
    to: str
    ap: Amount = LARGEST_LOAN


class OrderEntry(Order, frozen=True, forbid_unknown_fields=True):
    lend: LoanEntry | None = None  # type: ignore[assignment]  # its AP may be a fraction


class DiceEntry(_Part, frozen=True):
    evade: dict[str, dict[str, Die]] = {}  # by evader, then pursuer
    intercept: dict[str, Die] = {}
    siege: dict[str, Die] = {}
    rhodes: Die | None = None


class ResultEntry(_Part, frozen=True):
    vp: dict[str, Amount] = {}
    broke: tuple[str, ...] = ()
    concedes: str | None = None
    scores: dict[str, int] = {}
    grade: str = ""
    winner: str | None = None
    drew: tuple[str, ...] = ()


class TurnEntry(_Part, frozen=True):
    demands: list[DemandEntry] = []
    orders: dict[str, OrderEntry] = {}
    dice: DiceEntry = DiceEntry()
    prefer: list[str] = []
    results: list[ResultEntry] = []


class OptionsEntry(_Part, frozen=True):
    last_turn: Positive | None = None
    rome_gains_internum: bool = False


class File(_Part, frozen=True, kw_only=True):
    title: str | None = None
    note: str | None = None
    rules: list[str] = []
    options: OptionsEntry = OptionsEntry()
    house: HouseRules = AS_WRITTEN
    rule_set: RuleSet | None = None
    names: Names = Names()
    map: MapEntry
    position: PositionEntry
    turns: list[TurnEntry]
    expect: Any = None
