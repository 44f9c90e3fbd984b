"""Drawing a position on the map of Annals, as SVG."""

from html import escape
from itertools import pairwise

from annales.atlas.annals.backdrop import Layers, at_station, frame
from annales.atlas.annals.board import board, station
from annales.atlas.annals.captions import describe
from annales.atlas.annals.colours import Palette, palette, tint
from annales.atlas.annals.counters import counters
from annales.atlas.annals.patterns import pattern_fill
from annales.atlas.svg import arc, numbers
from annales.rome.model.position import Position, Rebel, RegionSight
from annales.rome.model.scenario import ROME, Scenario


def draw(scenario: Scenario, position: Position, classic: bool = False) -> str:
    """The whole map. With `classic`, counters show the figures of the 1986 screen."""
    return frame(scenario, "Map of the Roman world", _layers(scenario, position, classic))


def draw_changes(scenario: Scenario, position: Position, classic: bool = False) -> str:
    """The layers of `draw` that depend on the position, for `MapView.update` in map.js."""
    layers = "".join(_layers(scenario, position, classic))
    return f'<svg xmlns="http://www.w3.org/2000/svg">{layers}</svg>'


def _layers(scenario: Scenario, position: Position, classic: bool) -> Layers:
    return Layers(
        _lands(scenario, position), _lines(scenario, position), _pieces(scenario, position, classic)
    )


def _lands(scenario: Scenario, position: Position) -> str:
    regions = "".join(_region(scenario, position, code) for code in position.regions)
    return f'<g data-layer="lands">{regions}</g>'


def _region(scenario: Scenario, position: Position, code: str) -> str:
    """An invisible disc lets an island's offshore counter be hovered over or tapped."""
    sight = position.regions[code]
    colours = palette(scenario)
    x, y = station(code)
    return (
        f'<g data-region="{code}" role="img">'
        f"<title>{escape(describe(scenario, position, code))}</title>"
        f'<use href="#land-{code}" class="paper"/>'
        f'<use href="#land-{code}" class="tint" fill="{tint(colours, sight.holder)}"/>'
        f'{_pattern(colours, code, sight)}<circle cx="{x:.0f}" cy="{y:.0f}" r="115"/></g>'
    )


def _pattern(colours: Palette, code: str, sight: RegionSight) -> str:
    """The holder's pattern or, where he is challenged, stripes in the strongest rival's colour."""
    if not sight.contested:
        return (
            f'<use href="#land-{code}" class="grain" fill="{pattern_fill(colours, sight.holder)}"/>'
        )
    armies = sight.foreigners | ({ROME: sight.romans.men} if sight.romans.men else {})
    challenger = max((side for side in armies if side != sight.holder), key=armies.__getitem__)
    stripe = colours[challenger]
    name = f"hatch-{code}-{stripe[1:]}"
    return (
        f'<pattern id="{name}" width="44" height="44" patternUnits="userSpaceOnUse" '
        f'patternTransform="rotate(45)"><path d="M0 0h24v44H0z" fill="#fffaf0"/>'
        f'<path d="M4 0h16v44H4z" fill="{stripe}"/></pattern>'
        f'<use href="#land-{code}" class="hatch" fill="url(#{name})"/>'
    )


def _lines(scenario: Scenario, position: Position) -> str:
    lines = [_road(rebel) for rebel in position.rebels if rebel.road]
    if position.active:
        lines.insert(0, _ring(position.active, "active"))
    goals = [_ring(code, "goal") for code in scenario.goal.regions] if scenario.goal else []
    return f'<g data-layer="lines" aria-hidden="true">{"".join(goals + lines)}</g>'


def _ring(code: str, kind: str) -> str:
    shape = f'href="#ring-{code}"'
    return f'<use {shape} class="{kind}-edge"/><use {shape} class="{kind}"/>'


def _pieces(scenario: Scenario, position: Position, classic: bool) -> str:
    stacks = "".join(
        at_station(code, counters(scenario, position, code, classic)) for code in position.regions
    )
    return f'<g data-layer="pieces" aria-hidden="true">{stacks}</g>'


def _road(rebel: Rebel) -> str:
    stops = [board().provinces[code].heart for code in (rebel.region, *rebel.road)]
    path = f"M{numbers(stops[0])}" + "".join(arc(*leg, -0.08) for leg in pairwise(stops))
    return f'<path class="road-edge" d="{path}"/><path class="road" d="{path}"/>'
