"""Provinces outlined from their places alone."""

import re
from collections.abc import Iterable
from itertools import accumulate, count, groupby, pairwise, product

from annales.atlas.campaign.borders import borders, divided, wandering
from annales.atlas.campaign.layout import SPACING, box_about, middle
from annales.atlas.campaign.regions import Grid, Line, Region, simplified
from annales.atlas.coast import coast
from annales.atlas.projection import Box, Point
from annales.atlas.svg import polyline
from annales.mithridates.model.board import Board

Tract = tuple[str | None, bool]  # a province, and whether this part of it is in Anatolia

REACH = 1.35 * SPACING  # how far a province extends beyond its outermost places
ISLET = 0.4 * SPACING**2  # the largest island that goes with the nearest province
WASHES = (12, 30)  # how far inside a province each paler band begins
OFF_ITS_LAND = 150  # the cost of a province's name that is centred outside it
FINE, MEDIUM, COARSE = 2.5, 6, 14  # the squares for outlines, for washes and for rough work
MOST_SQUARES = 8000  # along a side: a vast board is outlined less finely


class Country:
    """The land within `frame`, shared out among the provinces."""

    def __init__(
        self, board: Board, points: dict[str, Point], scale: float | None, frame: Box
    ) -> None:
        box = box_about(middle(frame), frame[2] + 4 * REACH, frame[3] + 4 * REACH)
        self._fine, self._medium, self._coarse = (
            Grid(box, max(cell, max(box[2:]) / MOST_SQUARES)) for cell in (FINE, MEDIUM, COARSE)
        )
        at = {name: complex(*point) for name, point in points.items() if name != board.entry}
        seeds = {
            at[p.name]: (p.province, p.anatolia) for p in board.places.values() if p.name in at
        }
        ends = [(route.one, route.other) for route in board.routes]
        roads = [divided(at[one], at[other]) for one, other in ends if one in at and other in at]
        reach = self._reach([*seeds, *(point for road in roads for point in road)])
        self._land = self._fine.fill(_shores(scale)) if scale else reach
        self._tracts = _tracts(seeds, self._land, reach)
        self.provinces = {
            name: self._outlined(shape for tract, shape in self._tracts.items() if tract[0] == name)
            for name in board.provinces
            if board.places_of[name]
        }

    def is_water(self, box: Box) -> bool:
        return not self._land.touches(box)

    def outline(self, province: str) -> str:
        return _path(self.provinces[province])

    def washes(self) -> tuple[str, ...]:
        shapes = [self._medium.fill(rings) for rings in self.provinces.values()]
        return tuple(
            _path(simplified(ring, 2) for shape in shapes for ring in shape.shrunk(depth).rings())
            for depth in WASHES
        )

    def limit(self) -> str:
        """The border of Anatolia, where it runs over land."""
        inner, outer = (
            self._fine.union(shape for tract, shape in self._tracts.items() if tract[1] is side)
            for side in (True, False)
        )
        beside = outer.grown(0)
        lines: list[Line] = []
        for ring in inner.rings() if outer else ():
            start = next((index for index, point in enumerate(ring) if point not in beside), 0)
            stretches = groupby([*ring[start:], *ring[: start + 1]], beside.__contains__)
            lines += [simplified(list(line), 2) for shared, line in stretches if shared]
        return _path(line for line in lines if _length(line) > REACH / 2)

    def room_for_name(self, province: str) -> tuple[Point, list[tuple[float, Point]]]:
        """A province's centre, and points in and about it with the cost of a name on each."""
        shape = self._coarse.fill(self.provinces[province])
        if not shape:
            return (0, 0), []
        near = shape.grown(SPACING / 2)
        step = max(22, round(near.area**0.5 / 22))
        outline = [point for ring in self.provinces[province] for point in ring]
        xs, ys = (
            range(round(min(values) - SPACING / 2), round(max(values) + SPACING / 2), apart)
            for values, apart in (
                ([point.real for point in outline], step * 3 // 2),
                ([point.imag for point in outline], step),
            )
        )
        costs = {at: OFF_ITS_LAND for at in product(xs, ys) if complex(*at) in near}
        for cost, depth in ((60, 15), (25, 55), (0, 105)):
            inner = shape.shrunk(depth)
            costs |= {at: cost for at in costs if complex(*at) in inner}
        inside = [point for at in costs if (point := complex(*at)) in shape] or outline
        centre = sum(inside) / len(inside)
        return (centre.real, centre.imag), [(cost, at) for at, cost in costs.items()]

    def _outlined(self, shapes: Iterable[Region]) -> list[Line]:
        return [simplified(ring, 1) for ring in self._fine.union(shapes).rings()]

    def _reach(self, marks: list[complex]) -> Region:
        """All that is near a place or a road, with its bays and holes filled in."""
        near = self._coarse.dots(marks).grown(2 * REACH).shrunk(1.5 * REACH).grown(0.5 * REACH)
        rings = ([*map(wandering, ring)] for ring in near.rings(smoothing=8))
        return self._fine.union(self._fine.fill([ring]) for ring in rings)


def _length(line: Line) -> float:
    return sum(abs(end - start) for start, end in pairwise(line))


def _path(lines: Iterable[Line]) -> str:
    return "".join(polyline((point.real, point.imag) for point in line) for line in lines)


def _shores(scale: float) -> Iterable[Line]:
    for ring in coast().land.split("M")[1:]:
        steps = [int(number) for number in re.findall(r"-?\d+", ring)]
        points = [scale * point for point in accumulate(map(complex, steps[::2], steps[1::2]))]
        yield [*points, points[0]]


def _tracts(seeds: dict[complex, Tract], land: Region, reach: Region) -> dict[Tract, Region]:
    """A scrap across water joins a tract that it touches. One on the board's edge is left out."""
    grid, masses = land.grid, land.pieces()
    lived_in = _nearest(masses, seeds)  # a large island with no place belongs to nobody
    settled = grid.union(m for m in masses if m in lived_in or m.area < ISLET) & reach
    homes: dict[Tract, Region] = {}
    scraps: list[tuple[Tract, Region]] = []
    for tract, border in borders(seeds, grid.box).items():
        pieces = (grid.fill(border) & settled).pieces()
        lived_in = _nearest(pieces, [place for place, owner in seeds.items() if owner == tract])
        homes[tract] = grid.union(lived_in)
        scraps += [(tract, piece) for piece in pieces if piece not in lived_in]
    parts = {tract: [home] for tract, home in homes.items()}
    for tract, scrap in scraps:
        if not (swollen := scrap.grown(0)) - reach:
            parts[next((t for t, home in homes.items() if swollen & home), tract)].append(scrap)
    return {tract: grid.union(pieces) for tract, pieces in parts.items()}


def _nearest(pieces: list[Region], places: Iterable[complex]) -> set[Region]:
    """The piece that each place is on or, since a port may lie just offshore, next to."""

    def under(place: complex) -> Region:
        boxes = (box_about((place.real, place.imag), 1.5**n, 1.5**n) for n in count(2))
        return next(piece for box in boxes for piece in pieces if piece.touches(box))

    return set(map(under, places) if len(pieces) > 1 else pieces)
