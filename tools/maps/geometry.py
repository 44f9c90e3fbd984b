"""Shapes in map units, and their SVG path data."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from annales.atlas.projection import Point, project


def projected(shape: Shape) -> Shape:
    return shapely.transform(shape, lambda points: np.array([project(*p) for p in points]))


def parts(shape: Shape) -> list[Shape]:
    return [part for part in shapely.get_parts(shape) if not part.is_empty]


def without_specks(shape: Shape, least: float) -> Shape:
    """Drops the islands and holes of under `least` square kilometres."""
    return shapely.MultiPolygon(
        [
            (part.exterior, [hole for hole in part.interiors if shapely.Polygon(hole).area > least])
            for part in parts(shape)
            if part.area > least
        ]
    )


def smooth(line: list[Point], rounds: int = 2) -> list[Point]:
    """Chaikin's corner cutting; the ends stay where they are."""
    for _ in range(rounds):
        cuts = [
            (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            for (x0, y0), (x1, y1) in pairwise(line)
            for share in (0.25, 0.75)
        ]
        line = [line[0], *cuts, line[-1]]
    return line


def outline(shape: Shape) -> str:
    """Closed path data for the polygons of a shape."""
    polygons = [part for part in parts(shape) if part.area]
    return "".join(_path(ring.coords[:-1], "z") for ring in shapely.get_rings(polygons))


def strokes(lines: Iterable[Shape]) -> str:
    return "".join(_path(line.coords, "") for line in lines)


def _path(points: Iterable[Point], end: str) -> str:
    """Whole kilometres, each point relative to the last: about four bytes a point."""
    whole = [(round(x), round(y)) for x, y in points]
    steps = [f"{b[0] - a[0]} {b[1] - a[1]}" for a, b in pairwise(whole) if a != b]
    if not steps:
        return ""
    return f"M{whole[0][0]} {whole[0][1]}l{' '.join(steps)}{end}".replace(" -", "-")
