"""The outlines of the 28 regions, as tools/maps drew them."""

from functools import cache

import msgspec

from annales.atlas.projection import Box, Point
from annales.atlas.svg import data_file


class Province(msgspec.Struct, frozen=True):
    outline: str
    ring: str  # a smoother outline, which stays clean under a thick highlight
    station: Point  # where its counters stand: offshore, for an island
    heart: Point  # where roads and arrows lead: always on land


class Lane(msgspec.Struct, frozen=True):
    start: Point
    end: Point
    bend: float


class Board(msgspec.Struct, frozen=True):
    credit: str
    view: Box
    beyond: str  # the land of no region
    washes: tuple[str, ...]  # the regions' insides, paler than their edges
    provinces: dict[str, Province]
    frontiers: dict[str, tuple[Point, ...]]  # by `pair`: points along each shared border
    lanes: dict[str, Lane]  # by `pair`


@cache
def board() -> Board:
    return msgspec.json.decode(data_file("annals.json"), type=Board)


def station(code: str) -> Point:
    return board().provinces[code].station


def pair(one: str, other: str) -> str:
    return "-".join(sorted((one, other)))
