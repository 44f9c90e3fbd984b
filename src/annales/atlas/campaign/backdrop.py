"""The part of the board that stays the same throughout a game."""

from functools import lru_cache
from html import escape
from itertools import pairwise
from math import dist
from typing import NamedTuple
from zlib import crc32

from annales.atlas.campaign.captions import sea_name
from annales.atlas.campaign.label_placement import LONGEST_NAME
from annales.atlas.campaign.layout import Road, Survey, box_about, middle
from annales.atlas.coast import coast, ground, inland_waters
from annales.atlas.projection import Box, Point
from annales.atlas.svg import numbers, pin, shorten, styles
from annales.mithridates.model.names import Names

ROUNDING = 45  # how far before a bend a road starts to turn


class Backdrop(NamedTuple):
    world: Box
    underlay: str  # under the provinces' colours
    terrain: str


@lru_cache(maxsize=16)
def backdrop(survey: Survey, names: Names) -> Backdrop:
    outlines = "".join(
        f'<path id="{land_id(land.outline)}" d="{land.outline}"/>' for land in survey.lands
    )
    world = _world(survey)
    underlay = (
        f"{styles('atlas', 'campaign')}<defs>{outlines}</defs>"
        f'<g aria-hidden="true">{_ground(survey, world)}</g>'
    )
    return Backdrop(world, underlay, _terrain(survey, names))


def land_id(outline: str) -> str:
    """Made from the shape, so that different boards can share a page."""
    return f"land-{crc32(outline.encode()):x}"


def _world(survey: Survey) -> Box:
    if not survey.scale:
        side = 8 * max(survey.frame[2:])
        return box_about(middle(survey.frame), side, side)
    left, top, width, height = (round(number * survey.scale) for number in coast().world)
    return left, top, width, height


def _in_kilometres(scale: float, content: str) -> str:
    return (
        f'<g class="earth" transform="scale({scale})" stroke-width="{3 / scale:.2f}">{content}</g>'
    )


def _ground(survey: Survey, world: Box) -> str:
    if survey.scale:
        return _in_kilometres(survey.scale, ground(coast().land))
    left, top, width, height = world
    return f'<path class="sheet" d="M{left} {top}h{width}v{height}h{-width}z"/>'


def _terrain(survey: Survey, names: Names) -> str:
    layers = (
        *(f'<path class="pale" d="{wash}"/>' for wash in survey.washes if wash),
        _in_kilometres(survey.scale, inland_waters()) if survey.scale else "",
        f'<path class="limit" d="{survey.limit}"/>' if survey.limit else "",
        *(_road(road) for road in survey.roads),
        *(
            f'<text class="sea-name" x="{middle(box)[0]:.0f}" y="{box[1] + 80}">'
            f"{escape(shorten(sea_name(names, sea), LONGEST_NAME))}</text>"
            for sea, box in survey.seas
        ),
    )
    return f'<g aria-hidden="true">{"".join(layers)}</g>'


def _towards(start: Point, goal: Point) -> Point:
    share = min(0.5, ROUNDING / (dist(start, goal) or 1))
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def _road(road: Road) -> str:
    """A road that costs more than 2 MP says so."""
    course = road.course
    bends = "".join(
        f"L{numbers(_towards(bend, before))}Q{numbers((*bend, *_towards(bend, after)))}"
        for before, bend, after in zip(course, course[1:], course[2:], strict=False)
    )
    path = (
        f'<path class="{"route" if road.cost == 1 else "route hard"}" '
        f'data-road="{numbers(road.ends)}" d="M{numbers(course[0])}{bends}L{numbers(course[-1])}"/>'
    )
    if road.cost <= 2:
        return path
    (x0, y0), (x1, y1) = max(pairwise(course), key=lambda leg: dist(*leg))
    toll = f'<text class="toll" y="14">{road.cost} MP</text>'
    return path + pin(((x0 + x1) / 2, (y0 + y1) / 2), toll)
