"""What never changes during a game: the map, the nations and the model's parameters."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from annales.engine.graph import distances
from annales.rome.officer import Digit, Name
from annales.rome.troops import TroopType, Units

ROME = "RO"
NATIVES = "natives"  # people of no living nation
MOST_NATIONS = 13  # alive at once, besides Rome (A5)

Code = Annotated[str, Meta(pattern="^[A-Z]{2}$")]
Year = Annotated[int, Meta(ge=-100_000, le=1_000_000)]
Share = Annotated[float, Meta(ge=0, le=1)]
Positive = Annotated[float, Meta(ge=0.01, le=10_000)]


class Parameters(Struct, frozen=True):
    """The reconstructed numbers. docs/model.md gives the formulas that use them."""

    price: Positive = 3.6  # talents a recruit, per point of combat value
    pension: Positive = 20.0  # talents a discharged Roman unit
    distance: Share = 0.12  # Roman revenue lost per link from the capital
    term: Annotated[float, Meta(ge=25, le=1000)] = 50.0  # foreign years of service
    hoard: Positive = 10.0  # most years of revenue that a foreign treasury keeps
    debasement: Share = 0.01  # inflation added yearly at tax 2
    fair_tax: Annotated[float, Meta(ge=1, le=2)] = 1.2  # the rate that leaves popularity alone
    resentment: Positive = 0.3  # yearly popularity per point of tax
    weariness: Share = 0.001  # yearly popularity per year of a ruler's age
    burden: Share = 0.15  # population ceiling lost at tax 2
    growth: Share = 0.03  # empty land filled yearly
    romanisation: Share = 0.008  # subjects turned Roman yearly
    relapse: Share = 0.03  # Romans outside the empire absorbed yearly
    absorption: Share = 0.0004  # others absorbed yearly, per ambition squared
    settlers: Positive = 2.0  # civilians per conquering soldier
    generalship: Share = 0.1  # strength per point of ability or leadership
    lethality: Annotated[float, Meta(ge=0.05, le=1)] = 0.25  # loss in an even battle
    attrition: Share = 0.01  # further loss in every battle
    wave: Positive = 30.0  # mean years between a homeless nation's hosts
    unrest: Positive = 100.0  # mean years between uprisings
    rising: Share = 0.05  # share of a people that rises
    rest: Positive = 175.0  # mean years between campaigns at ambition 1
    sortie: Share = 0.67  # share of a foreign army that campaigns
    lure: Positive = 3.0  # worth of Roman land to a foreigner
    following: Share = 0.65  # legionaries who follow a rebel at popularity 0
    donative: Positive = 1.0  # talents a unit for an even chance of calm


class Region(Struct, frozen=True):
    """A row of Table 1 (A193), and how the region stands when play opens."""

    code: Code
    name: Name
    land: Annotated[int, Meta(ge=1, le=1_000_000)]
    income: Units
    recruits: TroopType | None
    neighbours: tuple[Code, ...]
    opening_holder: Code | None
    opening_army: Units
    opening_people: dict[str, Units]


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


class Scenario(Struct, frozen=True, dict=True):
    name: Name
    opening_year: Year
    regions: Annotated[dict[Code, Region], Meta(min_length=1, max_length=100)]
    nations: Annotated[dict[Code, Nation], Meta(min_length=1, max_length=500)]
    real_extent: tuple[tuple[Year, Units], ...]  # the regions that the real Rome held, by year
    parameters: Parameters = Parameters()

    @property
    def italia(self) -> str:
        """Rome's homeland, wherever the capital may be (A144)."""
        return self.nations[ROME].homeland

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        return {code: region.neighbours for code, region in self.regions.items()}

    @cached_property
    def distance(self) -> dict[str, dict[str, int]]:
        """Links between any two regions; each row runs from the nearest to the farthest."""
        return {code: distances(self.neighbours, code) for code in self.regions}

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

    def generalship(self, ability: int) -> float:
        return 1 + self.parameters.generalship * ability
