"""Cuts the land into the 28 regions of Annals, as annals.toml describes them."""

import tomllib
from itertools import combinations, pairwise
from math import dist
from pathlib import Path
from random import Random
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry as Shape
from shapely.ops import nearest_points

from annales.atlas.annals.board import Board, Lane, Province
from annales.atlas.projection import Box, Point, project
from tools.maps.earth import CREDIT, Earth
from tools.maps.geometry import outline, parts, smooth, without_specks

Table = dict[str, Any]

SNAP = 30  # km within which a border's end joins an earlier border
MAINLAND = 15_000  # km² above which unclaimed land is no region's island
OFFSHORE = 230  # km beyond which an island is nobody's
WASHES = (9, 22)  # km inside a region's edge at which its colour pales
RING = 32  # km: a highlight bridges bays of up to twice this width
PEAK_SPACING = 36  # km
MARGIN = 50  # km around the regions


def board(earth: Earth) -> Board:
    plan = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    lines = shapely.union_all([earth.land.boundary, *_borders(plan["borders"], earth)])
    shapely.prepare(earth.land)
    faces = [
        face
        for face in parts(shapely.polygonize(parts(lines)))
        if earth.land.contains(face.representative_point())
    ]
    shapes = _share_out(faces, plan["regions"])
    ruled = shapely.union_all(list(shapes.values()))
    return Board(
        credit=CREDIT,
        view=_view(ruled),
        beyond=outline(shapely.MultiPolygon([f for f in faces if not _within(f, ruled)])),
        washes=tuple(_wash(shapes, depth) for depth in WASHES),
        provinces={code: _province(shape, plan["regions"][code]) for code, shape in shapes.items()},
        frontiers=_frontiers(shapes),
        lanes={pair: _lane(pair, lane, shapes) for pair, lane in plan["lanes"].items()},
    )


def _borders(plans: list[Table], earth: Earth) -> list[Shape]:
    borders: list[Shape] = []
    for plan in plans:
        line = [project(*place) for place in plan.get("through", ())]
        if "river" in plan:
            line = earth.river(*(project(*place) for place in plan["river"])) + line
        else:
            line = smooth(_roughen(line, Random(plan["name"])))
            earlier = shapely.union_all(borders)
            line = _join(_join(line, earlier)[::-1], earlier)
        borders.append(shapely.LineString(line).simplify(0.8))
    return borders


def _roughen(line: list[Point], dice: Random) -> list[Point]:
    """Pushes midpoints aside, so that a border wanders like the coast beside it."""
    for _ in range(2):
        rough = [line[0]]
        for (x0, y0), (x1, y1) in pairwise(line):
            push = (dice.random() - 0.5) * 0.34
            rough += [
                ((x0 + x1) / 2 + (y1 - y0) * push, (y0 + y1) / 2 - (x1 - x0) * push),
                (x1, y1),
            ]
        line = rough
    return line


def _join(line: list[Point], earlier: Shape) -> list[Point]:
    """Carries a line's end just across the border that it is meant to meet."""
    end = shapely.Point(line[-1])
    if end.distance(earlier) > SNAP:
        return line
    while shapely.Point(line[-1]).distance(earlier) < SNAP / 3:
        line = line[:-1]
    (x0, y0), (x1, y1) = line[-1], nearest_points(earlier, shapely.Point(line[-1]))[0].coords[0]
    beyond = 1 + 3 / dist((x0, y0), (x1, y1))
    return [*line, (x0 + (x1 - x0) * beyond, y0 + (y1 - y0) * beyond)]


def _share_out(faces: list[Shape], regions: dict[str, Table]) -> dict[str, Shape]:
    owners: dict[Shape, str | None] = {face: None for face in faces if face.area > MAINLAND}
    for code, region in regions.items():
        for place in _lands(region):
            face = min(faces, key=shapely.Point(place).distance)
            if owners.get(face) not in (None, code):
                raise ValueError(f"No border parts {code} from {owners[face]}.")
            owners[face] = code
    shores = shapely.STRtree(list(owners))
    for island in (face for face in faces if face not in owners):
        for index in shores.query_nearest(island, max_distance=OFFSHORE, all_matches=False):
            owners[island] = owners[shores.geometries[index]]
    return {
        code: shapely.union_all([face for face, owner in owners.items() if owner == code])
        for code in regions
    }


def _province(shape: Shape, plan: Table) -> Province:
    rounded = without_specks(shape, 2000).buffer(RING).buffer(6 - RING)
    ring = outline(without_specks(rounded, 5000).simplify(2.5))
    return Province(outline(shape), ring, _whole(project(*plan["station"])), _lands(plan)[0])


def _lands(plan: Table) -> list[Point]:
    return [_whole(project(*place)) for place in plan.get("lands", [plan["station"]])]


def _within(face: Shape, area: Shape) -> bool:
    return bool(area.contains(face.representative_point()))


def _view(ruled: Shape) -> Box:
    left, top, right, bottom = (round(edge) for edge in ruled.envelope.buffer(MARGIN).bounds)
    return left, top, right - left, bottom - top


def _wash(shapes: dict[str, Shape], depth: float) -> str:
    insides = (without_specks(shape.buffer(-depth), 150) for shape in shapes.values())
    return "".join(outline(inside.simplify(2.5)) for inside in insides)


def _frontiers(shapes: dict[str, Shape]) -> dict[str, tuple[Point, ...]]:
    frontiers = {}
    for one, other in combinations(sorted(shapes), 2):
        shared = shapes[one].boundary.intersection(shapes[other].boundary)
        if shared.length > PEAK_SPACING / 2:
            line = shapely.line_merge(shared)
            count = max(1, round(line.length / PEAK_SPACING))
            peaks = (line.interpolate((n + 0.5) / count, normalized=True) for n in range(count))
            frontiers[f"{one}-{other}"] = tuple(_whole(peak.coords[0]) for peak in peaks)
    return frontiers


def _lane(pair: str, plan: Table, shapes: dict[str, Shape]) -> Lane:
    start, end = (
        _whole(nearest_points(shapes[code].boundary, shapely.Point(project(*port)))[0].coords[0])
        for code, port in zip(pair.split("-"), plan["ports"], strict=True)
    )
    return Lane(start, end, plan["bend"])


def _whole(point: Point) -> Point:
    return round(point[0]), round(point[1])
