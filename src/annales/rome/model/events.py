"""What happened, and why. Events hold no secret: foreign armies are rounded as on the map."""

from enum import StrEnum

from msgspec import Struct

from annales.rome.model.officer import Officer
from annales.rome.model.scenario import Year
from annales.rome.model.state import Regime
from annales.rome.model.troops import Troops


class Reason(StrEnum):
    """Why popularity, the score or the treasury moved."""

    TAX = "tax"
    RULERS_AGE = "rulers_age"
    REGION_GAINED = "region_gained"
    REGION_LOST = "region_lost"
    OFFICER_KILLED = "officer_killed"
    MEN_LOST = "men_lost"
    USURPATION = "usurpation"
    SUCCESSION = "succession"
    REGIONS_HELD = "regions_held"
    WORLD_RULE = "world_rule"
    SACK = "sack"
    LOOT = "loot"
    PENSIONS = "pensions"
    RECRUITS = "recruits"
    BRIBE = "bribe"
    PLUNDER = "plunder"


class Death(StrEnum):
    AGE = "age"
    BATTLE = "battle"
    EXECUTED = "executed"  # a beaten rebel
    DEPOSED = "deposed"


class _Event(Struct, frozen=True, tag_field="type", tag=True, gc=False):
    year: Year


class TurnBegan(_Event, frozen=True):
    turn: int
    years: int


class PopularityChanged(_Event, frozen=True):
    change: int  # in hundredths, after the limits of A163
    reason: Reason


class ScoreChanged(_Event, frozen=True):
    change: int
    reason: Reason


class TreasuryChanged(_Event, frozen=True):
    change: int
    reason: Reason


class InflationChanged(_Event, frozen=True):
    inflation: float
    tax_rate: float


class Taxed(_Event, frozen=True):
    rate: float


class Discharged(_Event, frozen=True):
    men: int


class Recruited(_Event, frozen=True):
    men: int


class NationLeft(_Event, frozen=True):
    nation: str


class NationEntered(_Event, frozen=True):
    nation: str


class HostAppeared(_Event, frozen=True):
    nation: str
    region: str
    men: int
    holder: str | None


class Uprising(_Event, frozen=True):
    nation: str  # may be Rome
    region: str
    men: int
    holder: str | None


class OfficerJoined(_Event, frozen=True):
    officer: Officer


class OfficerPosted(_Event, frozen=True):
    officer: Officer  # as he now stands
    loyalty_change: int


class OfficerDied(_Event, frozen=True):
    officer: Officer
    death: Death
    ruled_as: Regime | None


class Plotted(_Event, frozen=True):
    officer: Officer


class Bribed(_Event, frozen=True):
    talents: int


class StoodDown(_Event, frozen=True):
    officer: Officer
    bribed: bool  # or else content with the new ruler (A93)


class Revolted(_Event, frozen=True):
    officer: Officer
    legionaries: int  # who followed him
    loyal: int  # who did not
    coup: bool  # he is at the seat of government already
    plunder: int = 0  # talents seized


class RebelMarched(_Event, frozen=True):
    officer: Officer
    origin: str
    to: str


class Deserted(_Event, frozen=True):
    officer: Officer  # the rebel whom they joined
    region: str
    legionaries: int


class Party(Struct, frozen=True):
    """One side in a fight between Romans."""

    leader: Officer | None
    rebel: bool
    before: int
    after: int


class CivilBattle(_Event, frozen=True):
    region: str
    attacker: Party
    defender: Party


class InPower(_Event, frozen=True):
    """The ruler with whom a scenario opens."""

    officer: Officer
    regime: Regime


class Crowned(_Event, frozen=True):
    officer: Officer
    regime: Regime
    first: bool  # Rome has never had a ruler of this kind


class Succeeded(_Event, frozen=True):
    officer: Officer
    peaceful: bool


class RepublicRestored(_Event, frozen=True):
    pass


class DepotOpened(_Event, frozen=True):
    """A region that civil war left empty gets one unit (AQ46)."""

    region: str


class CivilWarEnded(_Event, frozen=True):
    dead: int


class Marched(_Event, frozen=True):
    nation: str
    origin: str
    to: str
    men: int
    hostile: bool  # into another nation's army
    leader: Officer | None = None


class Battle(Struct, frozen=True, gc=False):
    """One year's fighting."""

    lost: int  # by Rome
    romans: int  # left afterwards
    foreigners: dict[str, int]  # left afterwards


class Conflict(_Event, frozen=True):
    """A run of battles with Romans in them (A120, A122)."""

    region: str
    holder: str | None
    commander: Officer | None
    romans: Troops  # at the outset
    foreigners: dict[str, int]  # at the outset
    battles: list[Battle]


class RegionPassed(_Event, frozen=True):
    region: str
    loser: str | None
    winner: str | None


class Triumph(_Event, frozen=True):
    """A Commander earned a name, by taking a nation's homeland or destroying its great army."""

    officer: Officer  # with his new name
    region: str
    nation: str


class Looted(_Event, frozen=True):
    """Rome took a nation's homeland, and its treasury (A186)."""

    nation: str
    region: str
    talents: int


class Sacked(_Event, frozen=True):
    nation: str
    region: str
    talents: int


class CapitalMoved(_Event, frozen=True):
    origin: str
    to: str


class RomeFell(_Event, frozen=True):
    pass


Event = (
    TurnBegan | PopularityChanged | ScoreChanged | TreasuryChanged | InflationChanged
    | Taxed | Discharged | Recruited
    | NationLeft | NationEntered | HostAppeared | Uprising
    | OfficerJoined | OfficerPosted | OfficerDied
    | Plotted | Bribed | StoodDown | Revolted | RebelMarched | Deserted | CivilBattle
    | InPower | Crowned | Succeeded | RepublicRestored | DepotOpened | CivilWarEnded
    | Marched | Conflict | RegionPassed | Triumph | Looted | Sacked | CapitalMoved | RomeFell
)  # fmt: skip
