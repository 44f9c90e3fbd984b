"""The board as the player sees it: all that a map needs, and no secret."""

from msgspec import Struct

from annales.rome.model.officer import Officer
from annales.rome.model.scenario import ROME
from annales.rome.model.troops import Troops, Units

TEN_THOUSAND = 10
LEGION = 5


class RegionSight(Struct, frozen=True):
    holder: str | None  # a nation's code
    romans: Troops
    foreigners: dict[str, Units]  # by nation, rounded down to ten thousand: 0 is "under 10,000"
    commander: str | None  # an officer's letter

    @property
    def contested(self) -> bool:
        return len(self.foreigners) + (self.romans.men > 0) > 1


class Rebel(Struct):
    letter: str
    legionaries: Units
    region: str
    road: list[str]  # the regions still ahead of him; the last is his goal
    followers: list[str] = []  # the officers who share his fate


class Position(Struct, frozen=True):
    year: int
    regions: dict[str, RegionSight]
    officers: dict[str, Officer]
    capital: str
    plotters: tuple[str, ...] = ()  # officers' letters
    rebels: tuple[Rebel, ...] = ()
    active: str | None = None  # the region that awaits orders


def rumoured(men: int) -> int:
    """A foreign army is known only to the ten thousand, rounded down (A152)."""
    return men - men % TEN_THOUSAND


def rumoured_armies(armies: dict[str, int]) -> dict[str, int]:
    rumours = {}
    for nation in armies:
        rumours[nation] = rumoured(armies[nation])
    return rumours


def map_figure(nation: str, men: int) -> str:
    """The two characters of the 1986 map: legions, ten-thousands or a code (A152 to A155)."""
    figure = men // (LEGION if nation == ROME else TEN_THOUSAND)
    return str(min(figure, 99)) if figure else nation
