"""Reads the lines and polygons of a TopoJSON file, in longitude and latitude."""

import json
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any

from annales.atlas.projection import Point

Line = list[Point]


class Topology:
    def __init__(self, path: Path) -> None:
        document = json.loads(path.read_text(encoding="utf-8"))
        self._objects = document["objects"]
        self._arcs = [_decode(arc, document["transform"]) for arc in document["arcs"]]

    def lines(self, layer: str) -> list[Line]:
        return [self._join(arcs) for arcs in self._parts(layer, "LineString")]

    def polygons(self, layer: str) -> list[list[Line]]:
        return [[self._join(arcs) for arcs in rings] for rings in self._parts(layer, "Polygon")]

    def _parts(self, layer: str, kind: str) -> Iterator[Any]:
        for geometry in self._objects[layer]["geometries"]:
            if geometry["type"] == kind:
                yield geometry["arcs"]
            elif geometry["type"] == f"Multi{kind}":
                yield from geometry["arcs"]

    def _join(self, indices: list[int]) -> Line:
        arcs = [self._arcs[i] if i >= 0 else self._arcs[~i][::-1] for i in indices]
        return [arcs[0][0], *(point for arc in arcs for point in arc[1:])]


def _decode(steps: list[list[int]], transform: dict[str, list[float]]) -> Line:
    (wide, high), (west, south) = transform["scale"], transform["translate"]
    xs, ys = (accumulate(axis) for axis in zip(*steps, strict=True))
    return [(west + x * wide, south + y * high) for x, y in zip(xs, ys, strict=True)]
