"""The map that a campaign is played on (M25 to M29). It never changes during a game."""

from collections.abc import Callable
from enum import StrEnum
from functools import cached_property
from math import inf

from msgspec import Struct

from annales.engine.graph import cheapest
from annales.mithridates.model.house import HouseRules
from annales.mithridates.model.names import Names
from annales.mithridates.model.rule_set import RuleSet


class Kind(StrEnum):
    CAPITAL = "capital"
    CITY = "city"
    STRONGHOLD = "stronghold"
    TRANSIT = "transit"
    ENTRY = "entry"  # the box where new Roman generals arrive (MQ73)


WALLED = (Kind.CAPITAL, Kind.CITY, Kind.STRONGHOLD)
NO_PATH = inf  # places with no land path rank last, tied (MQ26)


class Sea(StrEnum):
    INTERNUM = "internum"
    EUXINUS = "euxinus"


class Place(Struct, frozen=True):
    name: str
    kind: Kind = Kind.CITY
    province: str | None = None
    seas: tuple[Sea, ...] = ()
    anatolia: bool = True
    aliases: tuple[str, ...] = ()
    site: tuple[float, float] | None = None  # longitude and latitude


class Route(Struct, frozen=True):
    one: str
    other: str
    cost: int = 1
    via: tuple[tuple[float, float], ...] = ()  # bends, for drawing


class Province(Struct, frozen=True):
    name: str
    aliases: tuple[str, ...] = ()
    terrain: str | None = None  # the army list whose terrain is used here (M134)
    home_list: str | None = None  # the ally that its holder may field, if it is a home (M80)
    local_list: str | None = None  # the ally that any one of its places allows (M78)


class Board(Struct, frozen=True, dict=True):
    places: dict[str, Place]
    provinces: dict[str, Province]
    routes: tuple[Route, ...]
    rhodes: str | None = None  # the place of M178 and M183
    pontus_player: str | None = None  # M183
    pontus_province: str | None = None  # M184
    generals: tuple[str, ...] = ("Sulla", "Lucullus", "Pompey")  # M193
    generals_list: str = "Marian Roman"  # their army list
    names: Names = Names()
    house: HouseRules = HouseRules()
    rule_set: RuleSet | None = None  # None is DBMM, with the AP that the house rules give

    @property
    def largest_loan(self) -> int:
        return (self.rule_set or self.house).largest_loan

    @property
    def units(self) -> str:
        """What armies are counted in."""
        return self.rule_set.units if self.rule_set else "AP"

    def amount(self, size: int) -> str:
        """Such as "80 AP" or "3 elements"."""
        return self.rule_set.amount(size) if self.rule_set else f"{size} AP"

    @cached_property
    def links(self) -> dict[str, dict[str, int]]:
        """Each place's neighbours by land, with the cost in MP. Routes only lead out of the box."""
        links: dict[str, dict[str, int]] = {name: {} for name in self.places}
        for route in self.routes:
            for here, there in ((route.one, route.other), (route.other, route.one)):
                if there != self.entry:
                    links[here][there] = min(route.cost, links[here].get(there, route.cost))
        return links

    @cached_property
    def entry(self) -> str | None:
        return next((p.name for p in self.places.values() if p.kind is Kind.ENTRY), None)

    @cached_property
    def ports(self) -> dict[Sea, tuple[str, ...]]:
        return {sea: tuple(p.name for p in self.places.values() if sea in p.seas) for sea in Sea}

    @cached_property
    def places_of(self) -> dict[str, tuple[Place, ...]]:
        found: dict[str, list[Place]] = {name: [] for name in self.provinces}
        for place in self.places.values():
            if place.province:
                found[place.province].append(place)
        return {name: tuple(places) for name, places in found.items()}

    @cached_property
    def cities(self) -> dict[str, tuple[str, ...]]:
        """The places that count towards control of each province (MQ61)."""
        return {
            name: tuple(p.name for p in places if p.kind in (Kind.CAPITAL, Kind.CITY))
            or tuple(p.name for p in places if p.kind is Kind.STRONGHOLD)
            for name, places in self.places_of.items()
        }

    @cached_property
    def counts_towards(self) -> dict[str, str]:
        """The province of each of those places."""
        return {city: name for name, cities in self.cities.items() for city in cities}

    @cached_property
    def strongholds(self) -> frozenset[str]:
        return frozenset(p.name for p in self.places.values() if p.kind is Kind.STRONGHOLD)

    @cached_property
    def transit_points(self) -> frozenset[str]:
        return frozenset(p.name for p in self.places.values() if p.kind is Kind.TRANSIT)

    @cached_property
    def anatolia(self) -> frozenset[str]:
        """The entry box is no part of it."""
        return frozenset(p.name for p in self.places.values() if p.anatolia) - {self.entry}

    @cached_property
    def roads(self) -> dict[str, tuple[tuple[str, int], ...]]:
        """The links as sequences, to pick from."""
        return {place: tuple(onward.items()) for place, onward in self.links.items()}

    @cached_property
    def _distances(self) -> dict[str, dict[str, int]]:
        return {}

    def distances(self, start: str) -> dict[str, int]:
        """MP by the cheapest land path to each place that has one, nearest first (MQ26)."""
        if start not in self._distances:
            self._distances[start] = cheapest(self.links, start)
        return self._distances[start]

    def distance(self, one: str, other: str) -> float:
        """The same either way, even when one of the two is the entry box (MQ26)."""
        start, end = (other, one) if other == self.entry else (one, other)
        return self.distances(start).get(end, NO_PATH)

    @cached_property
    def _to_coast(self) -> dict[tuple[str, Sea], float]:
        return {}

    def to_coast(self, place: str, sea: Sea) -> float:
        """MP by land to the nearest port of that sea."""
        if (place, sea) not in self._to_coast:
            by_port = [self.distance(place, port) for port in self.ports[sea]]
            self._to_coast[place, sea] = min(by_port, default=NO_PATH)
        return self._to_coast[place, sea]

    def nearest(self, start: str, suits: Callable[[str], bool]) -> list[str]:
        """The suitable places, other than `start`, that are tied for nearest to it (MQ26)."""
        distances = self.distances(start)
        found: list[str] = []
        for place, distance in distances.items():
            if found and distance > distances[found[0]]:
                break
            if place != start and suits(place):
                found.append(place)
        return found or [p for p in self.places if p not in distances and suits(p)]
