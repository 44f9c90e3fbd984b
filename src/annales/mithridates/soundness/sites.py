"""Longitudes and latitudes that cannot be drawn, or are probably typing mistakes."""

from collections.abc import Iterator
from math import cos, hypot, radians
from statistics import median

from annales.mithridates.model.board import Board
from annales.mithridates.soundness.fault import Fault

Site = tuple[float, float]

WEST, EAST, SOUTH, NORTH = -12, 64, 22, 60  # degrees: Ireland to Persia, Aswan to Shetland
ONE_SPOT = 1  # km
ASTRAY = 400  # km from every neighbour, past which a site may have been written backwards
MOST_BENDS = 12

_UNREAD = ("places.longitude",)
_MAP = f"The map runs from longitude {WEST} to {EAST}, and from latitude {SOUTH} to {NORTH}"


def faults(board: Board) -> Iterator[Fault]:
    """A board with no sites at all is laid out from its routes."""
    sites = {name: place.site for name, place in board.places.items() if place.site}
    if 2 * sum(not _on_map(s) and _on_map(_swapped(s)) for s in sites.values()) > len(sites):
        problem = "Longitude and latitude seem to be swapped throughout. Exchange the two headings."
        yield Fault("places", None, "longitude", problem)
    elif sites:
        yield from _place_faults(board, sites)
    for index, route in enumerate(board.routes):
        if len(route.via) > MOST_BENDS:
            yield Fault("routes", index, "via", f"Keep a route to {MOST_BENDS} bends.")
        elif not all(map(_on_map, route.via)):
            problem = f"A bend is off the map. {_MAP}: write the longitude first."
            yield Fault("routes", index, "via", problem)


def _place_faults(board: Board, sites: dict[str, Site]) -> Iterator[Fault]:
    drawn = {name: site for name, site in sites.items() if _on_map(site)}
    earlier: dict[str, Site] = {}
    for name in board.places:
        site = sites.get(name)
        if site is None:
            problem = f"{name} has no site. Give its longitude and latitude, as the others have."
        elif _is_backwards(board, drawn, name, site):
            problem = (
                f"The longitude and latitude of {name} seem to be swapped. "
                f"Write longitude {site[1]:g} and latitude {site[0]:g}."
            ) + " If it really lies so far off, add a place on its road." * (name in drawn)
        elif name not in drawn:
            problem = f"{name} is off the map. {_MAP}; west of Greenwich is negative."
        elif twin := next((n for n, at in earlier.items() if _km(at, site) < ONE_SPOT), None):
            problem = f"{name} is on the same spot as {twin}. Move one, or remove it."
        else:
            earlier[name] = site
            continue
        column = "latitude" if site and WEST <= site[0] <= EAST and name not in drawn else None
        yield Fault("places", name, column or "longitude", problem, () if site else _UNREAD)


def _is_backwards(board: Board, drawn: dict[str, Site], name: str, site: Site) -> bool:
    """In the east either order is on the map, so the place's roads must tell."""
    turned = _swapped(site)
    if name not in drawn or not _on_map(turned):
        return _on_map(turned)
    neighbours = [drawn[other] for other in board.links[name] if other in drawn]
    gap, turned_gap = (min((_km(at, n) for n in neighbours), default=0) for at in (site, turned))
    if gap < ASTRAY or 3 * turned_gap > gap:
        return False
    middle = median(x for x, _ in drawn.values()), median(y for _, y in drawn.values())
    return _km(turned, middle) < _km(site, middle)


def _on_map(site: Site) -> bool:
    return WEST <= site[0] <= EAST and SOUTH <= site[1] <= NORTH


def _swapped(site: Site) -> Site:
    return site[1], site[0]


def _km(one: Site, other: Site) -> float:
    """Roughly."""
    narrowing = cos(radians(one[1] + other[1]) / 2)
    return 111 * hypot((one[0] - other[0]) * narrowing, one[1] - other[1])
