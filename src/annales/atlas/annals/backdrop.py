"""The part of the map that stays the same throughout a game."""

from functools import lru_cache
from html import escape
from typing import NamedTuple

from annales.atlas.annals.board import Lane, board, pair, station
from annales.atlas.annals.patterns import patterns
from annales.atlas.coast import coast, ground, inland_waters
from annales.atlas.projection import project
from annales.atlas.svg import arc, numbers, open_map, pin, shorten, styles
from annales.rome.model.scenario import Scenario

LONGEST_NAME = 12

# Name, longitude, latitude, and slant in degrees.
_SEAS = (
    ("Oceanus", -8.5, 46.4, 0),
    ("Mare Internum", 14.9, 34.2, 4),
    ("Pontus Euxinus", 34.3, 43.0, -9),
)
_WILDS = (
    ("Sarmatia", 35, 51.5, -10),
    ("Libya", 9, 27, 6),
    ("Arabia", 42.5, 27, -14),
    ("Persia", 54, 33, -22),
)


class Layers(NamedTuple):
    """What a position adds to the backdrop, from the bottom up."""

    lands: str  # under the rivers
    lines: str  # under the regions' names
    pieces: str


def frame(scenario: Scenario, label: str, layers: Layers, role: str = "group") -> str:
    """A whole map. The page draws its own marks in the two empty groups."""
    regions = scenario.regions.values()
    parts = (
        open_map(board().view, coast().world, label, role),
        _underlay(),
        layers.lands,
        _terrain(tuple(scenario.neighbours.items())),
        '<g data-offers="" aria-hidden="true"/>',
        layers.lines,
        '<g data-orders="" aria-hidden="true"/>',
        _names(tuple((region.code, region.name) for region in regions)),
        layers.pieces,
        "</svg>",
    )
    return "".join(parts)


def at_station(code: str, content: str) -> str:
    return pin(station(code), content)


@lru_cache(maxsize=1)
def _underlay() -> str:
    shapes = "".join(
        f'<path id="land-{code}" d="{province.outline}"/>'
        f'<path id="ring-{code}" data-heart="{numbers(province.heart)}" d="{province.ring}"/>'
        for code, province in board().provinces.items()
    )
    return (
        f"{styles('atlas', 'annals')}<defs>{shapes}{_SYMBOLS}{patterns()}</defs>"
        f'<g aria-hidden="true">{ground(board().beyond)}</g>'
    )


@lru_cache(maxsize=16)
def _terrain(regions: tuple[tuple[str, tuple[str, ...]], ...]) -> str:
    """Links come from the scenario, which may join or part any two regions."""
    links = {pair(code, other) for code, neighbours in regions for other in neighbours}
    frontiers = board().frontiers.keys()
    layers = (
        *(f'<path class="wash" d="{wash}"/>' for wash in board().washes),
        inland_waters(),
        *(_sea_link(link) for link in sorted(links - frontiers)),
        *(_mountains(frontier) for frontier in sorted(frontiers - links)),
        *(_lettering("sea-name", *sea) for sea in _SEAS),
        *(_lettering("wild-name", *wild) for wild in _WILDS),
    )
    return f'<g aria-hidden="true">{"".join(layers)}</g>'


def _sea_link(link: str) -> str:
    one, other = link.split("-")
    lane = board().lanes.get(link) or Lane(station(one), station(other), 0.15)
    start, end = numbers(lane.start), numbers(lane.end)
    course = arc(lane.start, lane.end, lane.bend)
    return (
        f'<path class="lane" data-lane="{link}" d="M{start}{course}"/>'
        f'<path class="ports" d="M{start}h.1M{end}h.1"/>'
    )


def _mountains(frontier: str) -> str:
    north_first = sorted(board().frontiers[frontier], key=lambda peak: peak[1])
    peaks = "".join(f'<use href="#peak" x="{x:.0f}" y="{y:.0f}"/>' for x, y in north_first)
    return f'<g data-impassable="{frontier}">{peaks}</g>'


def _lettering(kind: str, name: str, longitude: float, latitude: float, slant: int) -> str:
    place = numbers(project(longitude, latitude))
    return f'<text class="{kind}" transform="translate({place})rotate({slant})">{name}</text>'


@lru_cache(maxsize=16)
def _names(regions: tuple[tuple[str, str], ...]) -> str:
    names = (
        at_station(code, f'<text class="name" y="98">{escape(shorten(name, LONGEST_NAME))}</text>')
        for code, name in regions
    )
    return f'<g aria-hidden="true">{"".join(names)}</g>'


_SYMBOLS = (
    '<g id="peak"><path d="M-27 18 0-28 27 18z" fill="#fbf5e4" stroke="#54432c" stroke-width="4"/>'
    '<path d="M0-28 27 18H6L9 2z" fill="#7d6848"/></g>'
    '<g id="capital" stroke="#7a1216" stroke-width="7" fill="#fffdf5">'
    '<path d="M0-46 12-15 46-14 20 7 29 40 0 21-29 40-20 7-46-14-12-15z"/></g>'
    '<g id="dagger"><circle r="38" fill="#1d1715" stroke="#fffaf0" stroke-width="6"/>'
    '<path d="M-4-28h8v13h12v7H7v20L0 31-7 12V-8h-9v-7h12z" fill="#fffaf0" '
    'transform="rotate(35)"/></g>'
)
