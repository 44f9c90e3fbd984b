"""Borders that run midway between places (a Voronoi diagram), bent to look natural."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from itertools import pairwise
from math import ceil, sin
from typing import TypeVar

from annales.atlas.campaign.layout import SPACING
from annales.atlas.campaign.regions import Line
from annales.atlas.projection import Box

Owner = TypeVar("Owner", bound=Hashable)

SEGMENT = SPACING / 7  # the longest straight piece of a border
_NUDGE = 0.1234567 + 0.1234567j  # off the halves, so that two cells round a shared corner alike


def borders(owners: Mapping[complex, Owner], box: Box) -> dict[Owner, list[Line]]:
    """Segments about the part of `box` that is nearest to each owner's places."""
    edges: dict[Owner, set[tuple[complex, complex]]] = defaultdict(set)
    for place, owner in owners.items():
        corners = [corner + _NUDGE for corner in _cell(place, list(owners), box)]
        whole = [(round(corner.real), round(corner.imag)) for corner in corners]
        for ends in pairwise([*whole, whole[0]]):
            start, end = (complex(*corner) for corner in sorted(ends))
            edges[owner] ^= set(pairwise(divided(start, end)))  # an inner edge cancels itself
    moved = _rounded_off({edge for own in edges.values() for edge in own})
    return {owner: [(moved[a], moved[b]) for a, b in own] for owner, own in edges.items()}


def divided(start: complex, end: complex) -> Line:
    steps = ceil(abs(end - start) / SEGMENT)
    return [*(start + (end - start) * step / steps for step in range(steps)), end]


def wandering(point: complex) -> complex:
    """Moved a little, so that straight lines wind as if they followed hills."""

    def shift(along: float, across: float) -> float:
        return 6 * sin(along / 41 + across / 97) + 2.5 * sin(along / 17 - across / 53)

    return point + complex(shift(point.imag, point.real), shift(point.real, point.imag))


def _cell(place: complex, places: list[complex], box: Box) -> Line:
    """The box, less all that is nearer to another place."""
    left, top, width, height = box
    cell = [
        complex(left + x * width, top + y * height) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))
    ]
    for other in sorted(places, key=lambda other: abs(other - place))[1:]:
        if abs(other - place) > 2 * max(abs(corner - place) for corner in cell):
            break
        beyond = [(corner, ((corner - place) / (other - place)).real - 0.5) for corner in cell]
        cell = []
        for (start, past), (end, next_past) in pairwise([*beyond, beyond[0]]):
            if past <= 0:
                cell.append(start)
            if past * next_past < 0:
                cell.append(start + (end - start) * past / (past - next_past))
    return cell


def _rounded_off(edges: set[tuple[complex, complex]]) -> dict[complex, complex]:
    """Where each point moves to. Those where three borders meet are not smoothed."""
    neighbours = defaultdict(list)
    for start, end in edges:
        neighbours[start].append(end)
        neighbours[end].append(start)
    at = {point: point for point in neighbours}
    for _ in range(3):
        at |= {
            point: (at[near[0]] + at[near[1]] + 2 * at[point]) / 4
            for point, near in neighbours.items()
            if len(near) == 2
        }
    return {point: wandering(moved) for point, moved in at.items()}
