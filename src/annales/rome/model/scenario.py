"""What never changes during a game: the map, the nations and the model's parameters."""

from bisect import bisect
from collections.abc import Hashable, Mapping
from functools import cached_property
from hashlib import sha256
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import asdict

from annales.engine.codec import pack
from annales.engine.graph import distances
from annales.rome.model.goal import Goal
from annales.rome.model.officer import Digit, Name, Officer, Regime
from annales.rome.model.parameters import Parameters, Positive
from annales.rome.model.troops import NO_TROOPS, Troops, TroopType, Units

ROME = "RO"
NATIVES = "natives"  # people of no living nation
MOST_NATIONS = 13  # alive at once, besides Rome (A5)
OPENING_TREASURY = 1000

Code = Annotated[str, Meta(pattern="^[A-Z]{2}$")]
Year = Annotated[int, Meta(ge=-100_000, le=1_000_000)]
RulersAge = Annotated[int, Meta(ge=10, le=80)]


class Region(Struct, frozen=True):
    """A row of Table 1 (A193), and how the region stands when play opens."""

    code: Code
    name: Name
    land: Annotated[int, Meta(ge=1, le=1_000_000)]
    income: Units
    recruits: TroopType | None
    neighbours: tuple[Code, ...]
    opening_holder: Code | None
    opening_army: Units  # if Roman, its legionaries
    opening_people: dict[str, Units]
    opening_auxiliaries: Units = 0
    opening_limitanei: Units = 0

    @property
    def opening_romans(self) -> Troops:
        if self.opening_holder != ROME:
            return NO_TROOPS
        return Troops(self.opening_army, self.opening_auxiliaries, self.opening_limitanei)

    def income_from(self, people: int) -> float:
        """The table's income is that of a region full of its holder's own people."""
        return self.income * people / self.land if people < self.land else self.income


class Nation(Struct, frozen=True):
    """A row of Table 2 (A194)."""

    code: Code
    name: Name
    combat: Positive
    homeland: Code
    enters: Year
    leaves: Year | None
    routes: tuple[Code, ...]
    leadership: Digit
    host: Units
    ambition: Annotated[int, Meta(ge=0, le=100)]

    def lives_in(self, year: int) -> bool:
        return self.enters <= year and (self.leaves is None or year < self.leaves)


class Government(Struct, frozen=True, kw_only=True):
    """How Rome is governed when play opens. The defaults are the manual's (A1, A2, AQ5)."""

    capital: Code | None = None  # or else Rome's homeland
    treasury: Annotated[int, Meta(ge=-1_000_000, le=1_000_000)] = OPENING_TREASURY
    popularity: Annotated[float, Meta(ge=-5, le=5)] = 5.0
    regime: Regime = Regime.REPUBLIC
    ruler: Name | None = None  # the dice give him whatever is left out
    ruler_age: RulersAge | None = None


class Scenario(Struct, frozen=True, dict=True):
    name: Name
    opening_year: Year
    regions: Annotated[dict[Code, Region], Meta(min_length=1, max_length=100)]
    nations: Annotated[dict[Code, Nation], Meta(min_length=1, max_length=500)]
    real_extent: tuple[tuple[Year, Units], ...]  # the regions that the real Rome held, by year
    parameters: Parameters
    about: str = ""  # a sentence for the home page
    government: Government = Government()
    goal: Goal | None = None  # without one, play goes on until Rome falls

    @property
    def opening_capital(self) -> str:
        return self.government.capital or self.italia

    @property
    def italia(self) -> str:
        """Rome's homeland, wherever the capital may be (A144)."""
        return self.nations[ROME].homeland

    @cached_property
    def fingerprint(self) -> str:
        """Differs if any figure does. An absent goal is left out, so older games keep theirs."""
        figures = {name: value for name, value in asdict(self).items() if value is not None}
        return sha256(pack(figures)).hexdigest()[:6]

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        return {code: region.neighbours for code, region in self.regions.items()}

    @cached_property
    def distance(self) -> dict[str, dict[str, int]]:
        """Links between any two regions; each row runs from the nearest to the farthest."""
        return {code: distances(self.neighbours, code) for code in self.regions}

    @cached_property
    def second_ring(self) -> dict[str, tuple[str, ...]]:
        """The regions that lie two links from each."""
        return {
            here: tuple(code for code, links in away.items() if links == 2)
            for here, away in self.distance.items()
        }

    @cached_property
    def steps(self) -> dict[str, dict[str, tuple[str, ...]]]:
        """`steps[here][goal]`: the neighbours of `here` that lie on a shortest road to `goal`."""
        return {
            here: {
                goal: tuple(step for step in neighbours if away[step] < away[here])
                for goal, away in self.distance.items()
            }
            for here, neighbours in self.neighbours.items()
        }

    @cached_property
    def range(self) -> dict[str, tuple[str, ...]]:
        """Where each nation campaigns: within `ambition` links of its homeland or its routes."""
        return {
            code: tuple(
                region
                for region, away in self.distance.items()
                if min(away[base] for base in (nation.homeland, *nation.routes)) <= nation.ambition
            )
            for code, nation in self.nations.items()
        }

    @cached_property
    def might(self) -> dict[str, float]:
        """The strength of one unit of each foreign nation, its leadership included."""
        return {
            code: nation.combat * self.generalship(nation.leadership)
            for code, nation in self.nations.items()
        }

    @cached_property
    def tables(self) -> dict[Hashable, Any]:
        """What the bots have worked out from these figures alone, each under a key of its own."""
        return {}

    @cached_property
    def _ages(self) -> tuple[list[int], dict[int, dict[str, Nation]]]:
        """The years in which a nation comes or goes, and who lives in each age between them."""
        dates = {year for each in self.nations.values() for year in (each.enters, each.leaves)}
        return sorted(year for year in dates if year is not None), {}

    def living(self, year: int) -> Mapping[str, Nation]:
        dates, known = self._ages
        if (age := bisect(dates, year)) not in known:
            known[age] = {code: each for code, each in self.nations.items() if each.lives_in(year)}
        return known[age]

    def generalship(self, ability: int) -> float:
        return 1.0 + self.parameters.generalship * ability

    def leadership(self, leader: Officer | None) -> float:
        """What an army's strength is multiplied by. Unled, it has ability 0 (A118, AQ33)."""
        return self.generalship(leader.ability) if leader else 1.0
