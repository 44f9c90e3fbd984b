"""Provinces outlined from their places alone. Only this module loads shapely."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, product
from math import sin

import shapely
from shapely.geometry.base import BaseGeometry as Shape

from annales.atlas.campaign.layout import SPACING
from annales.atlas.coast import coast
from annales.atlas.projection import Box, Point
from annales.atlas.svg import polyline
from annales.mithridates.model.board import Board

Tract = tuple[str | None, bool]  # a province, and whether this part of it is in Anatolia

REACH = 1.35 * SPACING
GRAIN = SPACING / 7  # the length of a border's segments
ISLET = 0.4 * SPACING**2  # the largest island that goes with the nearest province
WASHES = (12, 30)
OFF_ITS_LAND = 150  # the cost of a province's name that is centred outside it


class Country:
    """The land within `frame`, shared out among the provinces."""

    def __init__(
        self, board: Board, points: dict[str, Point], scale: float | None, frame: Box
    ) -> None:
        left, top, width, height = frame
        sheet = shapely.box(left, top, left + width, top + height).buffer(3 * REACH, quad_segs=1)
        seeds = {
            points[name]: (place.province, place.anatolia)
            for name, place in board.places.items()
            if name != board.entry
        }
        roads = [
            (points[route.one], points[route.other])
            for route in board.routes
            if board.entry not in (route.one, route.other)
        ]
        reach = _reach(seeds, roads)
        self._land = _land_within(sheet, scale) if scale else reach
        shapely.prepare(self._land)
        self._tracts = _tracts(seeds, self._land, reach, sheet) if seeds else {}
        self.provinces = {
            name: _welded([shape for tract, shape in self._tracts.items() if tract[0] == name])
            for name in board.provinces
            if board.places_of[name]
        }

    def is_water(self, box: Box) -> bool:
        left, top, width, height = box
        return not self._land.intersects(shapely.box(left, top, left + width, top + height))

    def outline(self, province: str) -> str:
        return _path([self.provinces[province].boundary])

    def washes(self) -> tuple[str, ...]:
        rough = [shape.simplify(4) for shape in self.provinces.values()]
        return tuple(
            _path(shape.buffer(-depth, quad_segs=2).simplify(2).boundary for shape in rough)
            for depth in WASHES
        )

    def limit(self) -> str:
        inner, outer = (
            shapely.union_all([shape for tract, shape in self._tracts.items() if tract[1] is side])
            for side in (True, False)
        )
        if inner.is_empty or outer.is_empty:
            return ""
        shared = shapely.line_merge(inner.boundary.intersection(outer.buffer(1, quad_segs=1)))
        return _path(line for line in shapely.get_parts(shared) if line.length > REACH / 2)

    def room_for_name(self, province: str) -> tuple[Point, list[tuple[float, Point]]]:
        """A province's heart, and points in and about it with the cost of a name on each."""
        shape = self.provinces[province]
        if shape.is_empty:
            return (0, 0), []
        rough = shape.simplify(10)
        near = rough.buffer(SPACING / 2, quad_segs=2)
        left, top, right, bottom = map(round, near.bounds)
        step = max(22, round(near.area**0.5 / 22))
        grid = list(product(range(left, right, step * 3 // 2), range(top, bottom, step)))
        costs = dict.fromkeys(_inside(near, grid), OFF_ITS_LAND)
        for cost, depth in ((60, 15), (25, 55), (0, 105)):
            costs |= dict.fromkeys(_inside(rough.buffer(-depth, quad_segs=1), grid), cost)
        return (shape.centroid.x, shape.centroid.y), [(cost, at) for at, cost in costs.items()]


def _welded(tracts: list[Shape]) -> Shape:
    """With no hairline left between them."""
    if len(tracts) == 1:
        return tracts[0]
    return shapely.union_all(shapely.buffer(tracts, 1.5, quad_segs=1))


def _inside(shape: Shape, points: Sequence[Point]) -> list[Point]:
    shapely.prepare(shape)
    found = shapely.contains_xy(shape, *zip(*points, strict=True))
    return [point for point, inside in zip(points, found, strict=True) if inside]


def _path(lines: Iterable[Shape | None]) -> str:
    return "".join(polyline(line.coords) for line in shapely.get_parts(list(lines)))


@cache
def _shores() -> list[Shape]:
    rings = []
    for ring in coast().land.split("M")[1:]:
        steps = [int(number) for number in re.findall(r"-?\d+", ring)]
        if len(steps) >= 6:
            xs, ys = accumulate(steps[::2]), accumulate(steps[1::2])
            rings.append(shapely.Polygon(list(zip(xs, ys, strict=True))))
    return sorted(rings, key=lambda ring: -ring.area)


def _land_within(sheet: Shape, scale: float) -> Shape:
    """A shore inside other land is a lake's."""
    window = [edge / scale for edge in sheet.bounds]
    clipped = (ring for ring in shapely.clip_by_rect(_shores(), *window) if not ring.is_empty)
    rings = [ring.buffer(0) for ring in clipped]
    mains = shapely.union_all(rings[:1])
    shapely.prepare(mains)
    lakes = [ring for ring in rings[1:] if mains.contains(ring)]
    land = shapely.union_all(rings).difference(shapely.union_all(lakes))
    return shapely.transform(land, lambda points: points * scale)


def _reach(places: Iterable[Point], roads: list[tuple[Point, Point]]) -> Shape:
    """All that is near a place or a road, with its bays filled in."""
    marks = [*map(shapely.Point, places), *map(shapely.LineString, roads)]
    wide = shapely.union_all(shapely.buffer(marks, 2 * REACH, quad_segs=4))
    smooth = wide.buffer(-1.5 * REACH).buffer(0.5 * REACH)
    edges = shapely.get_exterior_ring(shapely.get_parts(smooth))
    return shapely.union_all([shapely.Polygon(_softened(edge)).buffer(0) for edge in edges])


def _tracts(
    seeds: dict[Point, Tract], land: Shape, reach: Shape, sheet: Shape
) -> dict[Tract, Shape]:
    """A scrap across water joins a tract that it touches. One on the board's edge is left out."""
    settled = _peopled(land, seeds).intersection(reach)
    homes: dict[Tract, list[Shape]] = defaultdict(list)
    scraps: list[tuple[Tract, Shape]] = []
    for tract, cell in _cells(seeds, sheet).items():
        ground = shapely.clip_by_rect(settled, *cell.bounds).buffer(0).intersection(cell)
        pieces = [piece for piece in shapely.get_parts(ground) if piece.area]
        places = [shapely.Point(point) for point, owner in seeds.items() if owner == tract]
        lived_in = set(shapely.STRtree(pieces).nearest(places)) if pieces else set()
        homes[tract] = [pieces[index] for index in sorted(lived_in)]
        scraps += [(tract, piece) for index, piece in enumerate(pieces) if index not in lived_in]
    owners = [tract for tract, pieces in homes.items() for _ in pieces]
    tree = shapely.STRtree([piece for pieces in homes.values() for piece in pieces])
    shapely.prepare(reach)
    for tract, scrap in scraps:
        if reach.contains(swollen := scrap.buffer(0.3, quad_segs=1)):
            touched = tree.query(swollen, "intersects")
            homes[owners[min(touched)] if len(touched) else tract].append(swollen)
    return {tract: shapely.union_all(pieces).simplify(0.8) for tract, pieces in homes.items()}


def _peopled(land: Shape, places: Iterable[Point]) -> Shape:
    """Without the large islands that have no place on them, which belong to nobody."""
    masses = shapely.get_parts(land)
    if not len(masses):
        return land
    lived_in = set(shapely.STRtree(masses).nearest(shapely.points(list(places))))
    kept = [mass for index, mass in enumerate(masses) if index in lived_in or mass.area < ISLET]
    return shapely.union_all(kept)


def _cells(seeds: dict[Point, Tract], sheet: Shape) -> dict[Tract, Shape]:
    """Voronoi cells, joined by tract. Each border is softened once, for both of its sides."""
    if len(set(seeds.values())) == 1:
        return dict.fromkeys(seeds.values(), sheet)
    tracts = list(seeds.values())
    cells = shapely.voronoi_polygons(shapely.MultiPoint(list(seeds)), extend_to=sheet, ordered=True)
    joined = _joined(zip(tracts, shapely.get_parts(cells), strict=True))
    borders = shapely.line_merge(shapely.union_all([shape.boundary for shape in joined.values()]))
    soft = shapely.union_all([_softened(line) for line in shapely.get_parts(borders)])
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(soft)))
    nearest = shapely.STRtree(shapely.points(list(seeds))).nearest(shapely.point_on_surface(faces))
    return _joined((tracts[index], face) for index, face in zip(nearest, faces, strict=True))


def _joined(shapes: Iterable[tuple[Tract, Shape]]) -> dict[Tract, Shape]:
    groups = defaultdict(list)
    for tract, shape in shapes:
        groups[tract].append(shape)
    return {tract: shapely.union_all(group) for tract, group in groups.items()}


def _softened(border: Shape) -> shapely.LineString:
    """Corners rounded off and straight stretches made to wander, as if they followed hills."""
    line = [complex(*point) for point in shapely.get_coordinates(border.segmentize(GRAIN))]
    for _ in range(3):
        trios = zip(line, line[1:], line[2:], strict=False)
        line[1:-1] = [(before + 2 * here + after) / 4 for before, here, after in trios]
    return shapely.LineString(
        [(z.real + _wander(z.imag, z.real), z.imag + _wander(z.real, z.imag)) for z in line]
    )


def _wander(along: float, across: float) -> float:
    return 6 * sin(along / 41 + across / 97) + 2.5 * sin(along / 17 - across / 53)
