"""Areas of the map as bitmaps, which can be joined, cut, grown and outlined in plain Python.

No polygon library has a WebAssembly wheel, and on bitmaps these are a few operations on integers.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import pairwise
from math import ceil, floor, isqrt
from operator import or_
from typing import NamedTuple

from annales.atlas.projection import Box

Line = Sequence[complex]  # points as x + yj; a ring ends where it began


class Grid(NamedTuple):
    box: Box  # nothing is filled outside it
    cell: float  # the side of a square, in map units

    def square(self, point: complex) -> complex:
        """A point's column and row, with their fractions."""
        return (point - complex(*self.box[:2])) / self.cell

    def fill(self, lines: Iterable[Line]) -> "Region":
        """What the lines enclose. Each flips the squares to its left, so inner rings make holes."""
        width, height = (ceil(side / self.cell) for side in self.box[2:])
        rows: dict[int, int] = defaultdict(int)
        for line in lines:
            for start, end in pairwise(map(self.square, line)):
                if start.imag > end.imag:
                    start, end = end, start
                slope = (end.real - start.real) / (end.imag - start.imag or 1)
                at_top = start.real + slope * (0.5 - start.imag)
                for y in range(max(round(start.imag), 0), min(round(end.imag), height)):
                    if (x := round(at_top + slope * y)) > 0:
                        rows[y] ^= (1 << (x if x < width else width)) - 1
        return self.region(rows)

    def dots(self, points: Iterable[complex]) -> "Region":
        rows: dict[int, int] = defaultdict(int)
        for square in map(self.square, points):
            rows[floor(square.imag)] |= 1 << max(0, floor(square.real))
        return self.region(rows)

    def union(self, regions: Iterable["Region"]) -> "Region":
        rows: dict[int, int] = defaultdict(int)
        for region in regions:
            for y, bits in region.rows.items():
                rows[y] |= bits
        return self.region(rows)

    def region(self, rows: dict[int, int]) -> "Region":
        return Region(self, {y: bits for y, bits in rows.items() if bits})


@dataclass(frozen=True, eq=False)
class Region:
    grid: Grid
    rows: dict[int, int]  # each row that has any squares, with a bit for each column

    def __bool__(self) -> bool:
        return bool(self.rows)

    def __and__(self, other: "Region") -> "Region":
        return self.grid.region({y: bits & other.rows.get(y, 0) for y, bits in self.rows.items()})

    def __sub__(self, other: "Region") -> "Region":
        return self.grid.region({y: bits & ~other.rows.get(y, 0) for y, bits in self.rows.items()})

    def __contains__(self, point: complex) -> bool:
        square = self.grid.square(point)
        return square.real >= 0 and self.rows.get(floor(square.imag), 0) >> int(square.real) & 1 > 0

    @cached_property
    def area(self) -> float:
        return sum(bits.bit_count() for bits in self.rows.values()) * self.grid.cell**2

    def touches(self, box: Box) -> bool:
        first = self.grid.square(complex(*box[:2]))
        last = first + complex(*box[2:]) / self.grid.cell
        columns = (1 << max(0, ceil(last.real))) - (1 << max(0, floor(first.real)))
        top, bottom, used = self._extent
        rows = range(max(top, floor(first.imag)), min(bottom, ceil(last.imag)))
        return bool(used & columns) and any(self.rows.get(y, 0) & columns for y in rows)

    @cached_property
    def _extent(self) -> tuple[int, int, int]:
        """Its first row, the one after its last, and the columns that it uses."""
        top, last = min(self.rows, default=0), max(self.rows, default=0)
        return top, last + 1, reduce(or_, self.rows.values(), 0)

    def grown(self, distance: float) -> "Region":
        """By a square at least. A row spreads wider into the rows that are nearer to it."""
        radius = max(1, round(distance / self.grid.cell))
        rows: dict[int, int] = defaultdict(int)
        widths = [(dy, isqrt(radius**2 + radius - dy**2)) for dy in range(radius, -1, -1)]
        for y, bits in self.rows.items():
            spread = 0
            for dy, width in widths:
                while spread < width:
                    bits, spread = bits | bits << 1 | bits >> 1, spread + 1
                rows[y - dy] |= bits
                rows[y + dy] |= bits
        return self.grid.region(rows)

    def shrunk(self, distance: float) -> "Region":
        return self - (self.grown(0) - self).grown(distance)

    def pieces(self) -> list["Region"]:
        """Its connected parts, the largest first."""
        unseen, pieces = {y: list(_runs(bits)) for y, bits in self.rows.items()}, []
        for first in sorted(unseen):
            while unseen[first]:
                rows: dict[int, int] = defaultdict(int)
                found = [(first, unseen[first].pop())]
                for y, run in found:
                    rows[y] |= run
                    for next_y in (y - 1, y + 1):
                        for other in [other for other in unseen.get(next_y, ()) if other & run]:
                            unseen[next_y].remove(other)
                            found.append((next_y, other))
                pieces.append(self.grid.region(rows))
        return sorted(pieces, key=lambda piece: -piece.area)

    def rings(self, smoothing: int = 1) -> list[Line]:
        """Its outlines, clockwise about land and anticlockwise about holes."""
        sides, origin = self._sides(), complex(*self.grid.box[:2])
        rings: list[Line] = []
        while sides:
            (corner, heading), _ = sides.popitem()
            ring = [corner + heading / 2]
            while True:
                corner += heading
                for turn in (1j, 1, -1j):  # right first, so that pieces which meet stay apart
                    if sides.pop((corner, heading * turn), False):
                        heading *= turn
                        ring.append(corner + heading / 2)
                        break
                else:
                    break
            for _ in range(smoothing):
                trios = zip([ring[-1], *ring], ring, [*ring[1:], ring[0]], strict=False)
                ring = [(before + 2 * here + after) / 4 for before, here, after in trios]
            rings.append([origin + point * self.grid.cell for point in (*ring, ring[0])])
        return rings

    def _sides(self) -> dict[tuple[complex, complex], bool]:
        """The squares' outward sides, each as its first corner and its heading."""
        sides: dict[tuple[complex, complex], bool] = {}
        for y, bits in sorted(self.rows.items()):
            for beside, corner, heading in (
                (self.rows.get(y - 1, 0), 0, 1),
                (bits >> 1, 1, 1j),
                (self.rows.get(y + 1, 0), 1 + 1j, -1),
                (bits << 1, 1j, -1j),
            ):
                bare = bits & ~beside
                while bare:
                    x = bare.bit_length() - 1
                    bare ^= 1 << x
                    sides[complex(x, y) + corner, heading] = True
        return sides


def _runs(bits: int) -> Iterator[int]:
    """Each unbroken run of ones. Adding the lowest bit carries through its run and clears it."""
    while bits:
        rest = bits & (bits + (bits & -bits))
        yield bits ^ rest
        bits = rest


def simplified(line: Line, tolerance: float) -> Line:
    """Without the points that it would pass within `tolerance` anyway (Douglas and Peucker)."""
    kept, goals = [0], [len(line) - 1]
    while goals:
        first, last = kept[-1], goals[-1]
        start, chord = line[first], line[last] - line[first]
        if chord:
            level = abs(chord) / chord
            gaps = [abs(((point - start) * level).imag) for point in line[first:last]]
        else:
            gaps = [abs(point - start) for point in line[first:last]]
        if (widest := max(gaps, default=0)) > tolerance:
            goals.append(first + gaps.index(widest))
        else:
            kept.append(goals.pop())
    return [line[index] for index in kept]
