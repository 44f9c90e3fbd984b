"""What is in the way on a board, and the cheapest place among it for a name or a counter."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import ceil, cos, dist, inf, pi, sin

from annales.atlas.campaign.layout import box_about
from annales.atlas.projection import Box, Point

Option = tuple[float, Box]  # what a box costs even where nothing is in the way, and the box

CELL = 128
SOLID = 1000.0  # the cost of touching a sign or a name
ROAD = 5.0  # the cost of covering one stretch of road
STRETCH = 22


class Obstacles:
    """Boxes, each with the cost of covering it, indexed by the squares of a grid."""

    def __init__(self) -> None:
        self._cells: defaultdict[tuple[int, int], list[Option]] = defaultdict(list)

    def add(self, box: Box, weight: float = SOLID) -> None:
        for cell in _cells(box):
            self._cells[cell].append((weight, box))

    def remove(self, box: Box) -> None:
        for cell in _cells(box):
            self._cells[cell].remove((SOLID, box))

    def add_road(self, course: Sequence[Point]) -> None:
        for (x0, y0), (x1, y1) in pairwise(course):
            steps = ceil(dist((x0, y0), (x1, y1)) / STRETCH)
            for share in (step / steps for step in range(steps)):
                self.add(box_about((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share), 10, 10), ROAD)

    def cost(self, box: Box, limit: float = inf) -> float:
        """Each box touched costs its weight, and up to three times that as more of it is hidden.

        Counting stops once it has passed `limit`.
        """
        left, top, width, height = box
        right, bottom = left + width, top + height
        total, counted = 0.0, set()
        for cell in _cells(box):
            for obstacle in self._cells.get(cell, ()):
                weight, (x, y, w, h) = obstacle
                touched = x < right and left < x + w and y < bottom and top < y + h
                if touched and obstacle not in counted:
                    counted.add(obstacle)
                    across = min(right, x + w) - max(left, x)
                    down = min(bottom, y + h) - max(top, y)
                    total += weight * (1 + 2 * across * down / (w * h))
                    if total > limit:
                        return total
        return total


def best(options: Iterable[Option], *layers: Obstacles) -> Option:
    """The cheapest box and its whole cost. `options` come in order of their own cost."""
    found: Option = (inf, (0, 0, 0, 0))
    for own, box in options:
        if own >= found[0]:
            break
        found = min(found, (own + sum(layer.cost(box, found[0] - own) for layer in layers), box))
    return found


def around(at: Point, size: Point, gap: float, ways: int = 16) -> Iterator[tuple[float, Box]]:
    """Boxes of a size that stand `gap` clear of a point, each with its bearing from the east."""
    width, height = size
    for bearing in (2 * pi * way / ways for way in range(ways)):
        right, down = cos(bearing), sin(bearing)
        # Sliding round a square, not a circle, keeps a box's corner out of the sign.
        longer = max(abs(right), abs(down))
        x, y = right / longer * (gap + width / 2), down / longer * (gap + height / 2)
        yield bearing, box_about((at[0] + x, at[1] + y), width, height)


def _cells(box: Box) -> list[tuple[int, int]]:
    left, top, width, height = box
    rows = range(top // CELL, (top + height) // CELL + 1)
    return [(x, y) for x in range(left // CELL, (left + width) // CELL + 1) for y in rows]
