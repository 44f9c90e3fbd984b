"""Placing and drawing the armies' counters, each where it hides least."""

from functools import lru_cache
from html import escape
from typing import NamedTuple

from annales.atlas.campaign.captions import army
from annales.atlas.campaign.colours import colour
from annales.atlas.campaign.layout import SIGN, Spot, Survey, box_about, footprint, middle
from annales.atlas.campaign.obstacles import SOLID, Obstacles, Option, around, best
from annales.atlas.campaign.signs import COUNTER_HEIGHT, counter, counter_width
from annales.atlas.projection import Box, Point
from annales.atlas.svg import numbers, pin
from annales.mithridates.model.board import Kind
from annales.mithridates.model.names import Names
from annales.mithridates.model.position import Position

ROW = COUNTER_HEIGHT + 6
PATCH = 20
GAPS = (SIGN + 18, SIGN + 36, SIGN + 58, SIGN + 85, SIGN + 125)


class Stack(NamedTuple):
    spot: Spot
    keys: list[str]  # its players, from the top
    box: Box

    def covers(self) -> list[Box]:
        """The boxes covered by its counters and by the pointer to them."""
        return [self.box, *_under_pointer(self.spot.at, self.box)]


def stacks(position: Position) -> dict[str, list[str]]:
    """The players at each place, a besieger above his victim."""
    found: dict[str, list[str]] = {}
    besieged = {siege.besieged for siege in position.sieges.values()}
    for key in sorted(position.players, key=besieged.__contains__):
        if at := position.players[key].at:
            found.setdefault(at, []).append(key)
    return found


def station(survey: Survey, position: Position) -> list[Stack]:
    armies, placed, found = stacks(position), Obstacles(), []
    fixed = _crowd(survey)
    spots = [spot for spot in survey.spots if spot.name in armies]
    for spot in spots:
        placed.add(box_about(spot.at, 3 * SIGN, 3 * SIGN), 5 * SOLID)
    for spot in spots:
        keys = armies[spot.name]
        size = max(_widths(position, keys)), ROW * len(keys)
        found.append(Stack(spot, keys, _room(spot, size, survey.frame, fixed, placed)))
        placed.add(found[-1].box, 5 * SOLID)
    return found


def counters(stationed: list[Stack], position: Position, names: Names) -> str:
    return "".join(_stack(names, position, *stack) for stack in stationed)


@lru_cache(maxsize=16)
def _crowd(survey: Survey) -> Obstacles:
    """What counters should not hide. A place costs far more than a name, which can move."""
    obstacles = Obstacles()
    for road in survey.roads:
        obstacles.add_road(road.course)
    for spot in survey.spots:
        obstacles.add(footprint(spot.kind, spot.at), 2 * SOLID)
        if spot.label:
            obstacles.add(spot.label.box, SOLID / 3)
        if spot.anchors:
            obstacles.add(spot.anchors, SOLID / 8)
    for box in (land.label.box for land in survey.lands if land.label):
        obstacles.add(box, SOLID / 3)
    for _, box in survey.seas:
        obstacles.add(box, SOLID / 10)
    return obstacles


def _widths(position: Position, keys: list[str]) -> list[int]:
    return [counter_width(position.players[key].name, position.players[key].morale) for key in keys]


def _overhangs(box: Box, frame: Box) -> bool:
    return any(
        box[axis] < frame[axis] or box[axis] + box[axis + 2] > frame[axis] + frame[axis + 2]
        for axis in (0, 1)
    )


def _room(spot: Spot, size: Point, frame: Box, fixed: Obstacles, placed: Obstacles) -> Box:
    if spot.kind is Kind.ENTRY:
        return box_about((spot.at[0], spot.at[1] + 38 + size[1] / 2), *size)
    return best(_options(spot.at, size, frame, fixed), fixed, placed)[1]


@lru_cache(maxsize=256)
def _options(at: Point, size: Point, frame: Box, fixed: Obstacles) -> list[Option]:
    """Boxes about a place, the nearest first, unless the pointer to one would cross a name."""
    return sorted(
        (4 * gap + SOLID * _overhangs(box, frame) + _crossed(at, box, fixed), box)
        for gap in GAPS
        for _, box in around(at, size, gap)
    )


def _crossed(at: Point, box: Box, fixed: Obstacles) -> float:
    """The cost of the worst patch under a pointer."""
    return max(map(fixed.cost, _under_pointer(at, box)))


def _under_pointer(at: Point, box: Box) -> list[Box]:
    """Patches from just clear of a place's sign to the edge of its stack."""
    root = _root(at, box)
    way = root / (max(abs(root.real), abs(root.imag)) or 1)
    gap = max(max(box[n] - at[n], at[n] - box[n] - box[n + 2]) for n in (0, 1))
    steps = (way * far for far in range(SIGN + PATCH, round(gap) + PATCH, PATCH))
    return [box_about((at[0] + step.real, at[1] + step.imag), PATCH, PATCH) for step in steps]


def _stack(names: Names, position: Position, spot: Spot, keys: list[str], box: Box) -> str:
    x, top = middle(box)[0] - spot.at[0], box[1] - spot.at[1]
    parts = [
        _counter(names, position, key, (x, top + ROW * (row + 0.5))) for row, key in enumerate(keys)
    ]
    if spot.kind is not Kind.ENTRY:
        solid = box_about(middle(box), min(_widths(position, keys)), box[3])
        parts.insert(0, _pointer(spot.at, solid, colour(position, keys[0])))
    return pin(spot.at, "".join(parts), f' data-at="{escape(spot.name)}"')


def _counter(names: Names, position: Position, key: str, at: Point) -> str:
    player = position.players[key]
    return (
        f'<g data-army="{escape(key)}" transform="translate({numbers(at)})">'
        f"<title>{escape(army(player, names))}</title>"
        f"{counter(player.name, player.morale, player.side, colour(position, key))}</g>"
    )


def _root(at: Point, box: Box) -> complex:
    """The line from a place to the nearest part of its stack."""
    x, y = middle(box)
    across, down = max(0, box[2] / 2 - 45), (box[3] - ROW) / 2
    return complex(
        min(max(at[0], x - across), x + across) - at[0], min(max(at[1], y - down), y + down) - at[1]
    )


def _pointer(at: Point, box: Box, fill: str) -> str:
    """A wedge from under the stack to the edge of its place's sign."""
    root = _root(at, box)
    way = root / (abs(root) or 1)
    corners = (way * SIGN, root + way * 20j, root - way * 20j)
    path = numbers(part for corner in corners for part in (corner.real, corner.imag))
    return f'<path class="pointer" d="M{path}z" fill="{fill}"/>'
