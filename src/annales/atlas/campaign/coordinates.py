"""A point for each place: from its longitude and latitude, or else from its routes alone."""

from cmath import phase, rect
from collections.abc import Iterable
from itertools import count
from math import dist
from random import Random
from statistics import median

from annales.atlas.campaign.layout import SPACING
from annales.atlas.projection import Point, project
from annales.engine.graph import cheapest
from annales.mithridates.model.board import Board

CLOSEST = 0.5 * SPACING
FARTHEST_BOX = 3 * SPACING
SCALES = (0.4, 40.0)
FEW_PLACES, ROOMIER = 40, 1.35  # a small board can afford more room for its names
STEP = 1.9 * SPACING  # the length of a schematic route
BOX_ROOM = 0.5  # added to the entry box's routes, in steps
PIVOTS = 30
ROUNDS = 30


def locate(board: Board) -> tuple[dict[str, Point], float | None]:
    """The points, and the map units in a kilometre, or None if the board is schematic."""
    true = {name: project(*place.site) for name, place in board.places.items() if place.site}
    if not true or len(true) < len(board.places):
        return _separated(_schematic(board)), None
    spacing = SPACING * (ROOMIER if len(true) < FEW_PLACES else 1)
    scale = round(min(max(spacing / _usual_gap(true.values()), SCALES[0]), SCALES[1]), 2)
    points = {name: (x * scale, y * scale) for name, (x, y) in true.items()}
    if board.entry and len(points) > 1:
        points[board.entry] = _brought_near(board.entry, points)
    return _separated(points), scale


def _usual_gap(points: Iterable[Point]) -> float:
    distinct = sorted(set(points))
    if len(distinct) < 2:
        return SPACING
    sample = distinct[:: 1 + len(distinct) // 200]
    return median(min(dist(one, other) for other in distinct if other != one) for one in sample)


def _brought_near(entry: str, points: dict[str, Point]) -> Point:
    """A far-off entry box is brought to the board's edge, so as not to stretch the frame."""
    x, y = box = points[entry]
    nearest = min((at for name, at in points.items() if name != entry), key=lambda p: dist(p, box))
    share = FARTHEST_BOX / max(FARTHEST_BOX, dist(box, nearest))
    return nearest[0] + (x - nearest[0]) * share, nearest[1] + (y - nearest[1]) * share


def _separated(points: dict[str, Point]) -> dict[str, Point]:
    """Moves any place that would hide an earlier one along a spiral, until it is clear."""
    placed: dict[str, Point] = {}
    for name, (x, y) in points.items():
        shifts = (rect(12 * turn**0.5, 2.4 * turn) for turn in count())
        tries = ((round(x + shift.real), round(y + shift.imag)) for shift in shifts)
        placed[name] = next(p for p in tries if all(dist(p, q) >= CLOSEST for q in placed.values()))
    return placed


def _schematic(board: Board) -> dict[str, Point]:
    """Stress layout: pairs are nudged, ever more gently, towards their distance by road."""
    dice, pairs = Random(0), _wanted_gaps(board)
    at = {name: complex(dice.random(), dice.random()) for name in board.places}
    longest = max((gap for *_, gap in pairs), default=1)
    for done in range(ROUNDS):
        strength = longest**2 * (0.05 / longest**2) ** (done / (ROUNDS - 1))
        dice.shuffle(pairs)
        for one, other, gap in pairs:
            span = at[one] - at[other] or 1e-3
            nudge = span * (1 - gap / abs(span)) * min(1, strength / gap**2) / 2
            at[one] -= nudge
            at[other] += nudge
    return _levelled(at)


def _wanted_gaps(board: Board) -> list[tuple[str, str, float]]:
    """Near pairs, and each place with a few pivots. Unconnected places keep a little way off."""
    steps: dict[str, dict[str, int]] = {name: {} for name in board.places}
    for route in board.routes:
        steps[route.one][route.other] = steps[route.other][route.one] = 1
    gaps: dict[tuple[str, str], float] = {}
    for pivot in list(steps)[:: 1 + len(steps) // PIVOTS]:
        hops = cheapest(steps, pivot)
        gaps |= {(pivot, name): hops.get(name, 0.6 * len(steps) ** 0.5 + 0.5) for name in steps}
    for name, neighbours in steps.items():
        gaps |= {(name, far): 2 for near in neighbours for far in steps[near]}
        gaps |= {(name, near): 1 for near in neighbours}
    gaps = {pair: gap + BOX_ROOM * (board.entry in pair) for pair, gap in gaps.items()}
    return [(one, other, gap) for (one, other), gap in gaps.items() if one != other]


def _levelled(at: dict[str, complex]) -> dict[str, Point]:
    """Turned so that its long axis runs across the page, with the first place on the left."""
    centre = sum(at.values()) / max(1, len(at))
    turn = rect(STEP, -phase(sum((z - centre) ** 2 for z in at.values())) / 2)
    turned = {name: (z - centre) * turn for name, z in at.items()}
    flip = -1 if next(iter(turned.values()), 0j).real > 0 else 1
    return {name: (flip * z.real, z.imag) for name, z in turned.items()}
