"""Everything about a game that changes. History is not here: it is told in events.

No field has a default. Whatever makes a state, the opening and `View.imagine` among them, must
name every field, so a new one is an error until the view says whether it is known or guessed.
`gc=False` makes fields quick to set, but a field that referred back to its owner would leak.
"""

from typing import Annotated

from msgspec import Meta, Struct

from annales.engine.dice import Dice
from annales.rome.model.decisions import Phase
from annales.rome.model.officer import Name, Officer, Regime as Regime
from annales.rome.model.parameters import Share
from annales.rome.model.position import Rebel
from annales.rome.model.scenario import ROME, Year
from annales.rome.model.troops import Troops, Units

POINT = 100  # popularity is kept in whole hundredths (AQ21)
MOST_POPULAR = 5 * POINT
LONGEST_TURN = 25

Count = Annotated[int, Meta(ge=0, le=10**12)]
Balance = Annotated[int, Meta(ge=-(10**15), le=10**15)]


class RegionState(Struct, gc=False):
    code: str
    holder: str | None  # keeps the title while the region is contested (AQ53)
    romans: Troops
    foreigners: dict[str, Annotated[int, Meta(ge=1, le=1_000_000)]]
    people: dict[str, Units]
    commander: str | None
    battles: Count  # fought here this turn

    @property
    def contested(self) -> bool:
        if not self.foreigners:
            return False
        army = self.romans
        if army.legionaries or army.auxiliaries or army.limitanei:
            return True
        return len(self.foreigners) > 1

    @property
    def occupier(self) -> str | None:
        """Whose army stands in an uncontested region, if anybody's."""
        return next(iter(self.foreigners), None) or (ROME if self.romans.men else None)

    @property
    def secure(self) -> bool:
        """Roman and uncontested."""
        return self.holder == ROME and not self.foreigners


class Heir(Struct, frozen=True):
    """An Emperor's son, who takes his father's letter when the turn ends (AQ50)."""

    letter: str
    family: Name
    peaceful: bool


class CivilWar(Struct):
    goal: str
    pinned: list[str]  # contested at the outbreak: those armies have a war of their own (AQ54)
    men_before: Count
    rebels: list[Rebel]
    trail: list[str]  # foreign regions that rebels have crossed (A103)


class State(Struct, kw_only=True, gc=False):
    seed: int
    dice: Dice
    phase: Phase
    turn: Count
    year: Year  # when this turn began
    years: Annotated[int, Meta(ge=1, le=LONGEST_TURN)]
    now: Year  # creeps through the turn, to date its events
    regions: dict[str, RegionState]
    treasuries: dict[str, Balance]  # of the living nations, Rome among them
    officers: dict[str, Officer]
    officers_ever: Count
    names_used: dict[str, Count]  # by family, so that no name comes twice
    triumphs: list[str]  # the nations over whom a man has earned a name
    last_conquest: Year  # when Rome last took a region, or else when play opened

    popularity: Annotated[int, Meta(ge=-MOST_POPULAR, le=MOST_POPULAR)]
    score: Balance
    tax_rate: Annotated[float, Meta(ge=1, le=2)]
    inflation: Annotated[float, Meta(ge=0, le=100_000)]

    capital: str
    sacked: bool  # a capital is sacked once per capture (AQ62)
    uprising_due: bool

    regime: Regime
    ruler: str | None
    dictators: Count
    heir: Heir | None
    succeeding: bool  # this loyalty phase is the extra one of a succession (A162)
    plotters: list[str]
    calm: Share  # each plotter's chance of standing down, bought with a bribe
    civil_war: CivilWar | None

    unactivated: list[str]  # shuffled once a turn, so that choosing the next rolls no die
    active: str | None
    activations: Count
