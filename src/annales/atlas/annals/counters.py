"""Drawing a region's armies: a row of counters, and a line of names or marks above it."""

from html import escape
from typing import NamedTuple

from annales.atlas.annals.captions import nation_name, plotters_in
from annales.atlas.annals.colours import Palette, colour, ink, palette
from annales.atlas.svg import shorten
from annales.rome.model.position import TEN_THOUSAND, Position, Rebel, RegionSight, map_figure
from annales.rome.model.scenario import ROME, Scenario

WIDEST_ROW = 380  # stations are placed so that rows this wide never meet
GAP = 10
DIGIT = 33
LONGEST_NAME = 15
LONGEST_LIST = 21  # letters, which are made smaller to fit the room of one name


class Piece(NamedTuple):
    width: int
    drawing: str  # centred on the origin


_CAPITAL = Piece(88, '<use href="#capital"/>')
_PLOT = Piece(80, '<use href="#dagger"/>')


def counters(scenario: Scenario, position: Position, code: str, classic: bool) -> str:
    sight = position.regions[code]
    colours = palette(scenario)
    armies = _armies(colours, position, sight, classic)
    marks = _marks(position, code)
    if sight.foreigners:
        return _caption(scenario, colours, sight) + _row(armies + marks)
    if sight.holder and sight.holder != ROME:
        name = _label(nation_name(scenario, sight.holder), colours[sight.holder])
        return name + _row(armies + marks)
    if not armies:
        return _row(marks)
    return _row(armies) + _row(marks, y=-92, most=0.9)


def _label(name: str, hue: str) -> str:
    text = escape(shorten(name, LONGEST_NAME))
    return f'<text class="nation" y="-60" fill="{ink(hue)}">{text}</text>'


def _caption(scenario: Scenario, colours: Palette, sight: RegionSight) -> str:
    """The foreign armies in the order of their counters or, for want of room, the strongest."""
    names = {nation: nation_name(scenario, nation) for nation in sight.foreigners}
    strongest = max(names, key=sight.foreigners.__getitem__)
    if len(names) == 1:
        return _label(names[strongest], colours[strongest])
    if len(", ".join(names.values())) > LONGEST_LIST:
        names = {strongest: f"{shorten(names[strongest], LONGEST_NAME - 2)} & others"}
    size = min(0.8, LONGEST_NAME / len(", ".join(names.values())))
    spans = ", ".join(
        f'<tspan fill="{ink(colours[nation])}">{escape(name)}</tspan>'
        for nation, name in names.items()
    )
    return f'<text class="nation" transform="translate(0 -54)scale({size:.2f})">{spans}</text>'


def _armies(colours: Palette, position: Position, sight: RegionSight, classic: bool) -> list[Piece]:
    armies = [
        _foreign(nation, colours[nation], men, classic) for nation, men in sight.foreigners.items()
    ]
    if men := sight.romans.men:
        commander = position.officers.get(sight.commander or "")
        figure = map_figure(ROME, men) if classic else str(men)
        armies.append(_roman(figure, commander.ability if commander else None))
    return armies


def _marks(position: Position, code: str) -> list[Piece]:
    marks = [_CAPITAL] if code == position.capital else []
    if plotters_in(position, code):
        marks.append(_PLOT)
    return marks + [_rebel(rebel) for rebel in position.rebels if rebel.region == code]


def _foreign(nation: str, hue: str, men: int, classic: bool) -> Piece:
    rumour = f"{men}+" if men else f"<{TEN_THOUSAND}"
    figure = map_figure(nation, men) if classic else rumour
    width = DIGIT * len(figure) + 38
    return Piece(width, _counter("foreign", width, 43, hue, figure))


def _roman(figure: str, ability: int | None) -> Piece:
    width = max(92, DIGIT * len(figure) + 36)
    counter = _counter("roman", width, 5, colour(ROME), figure)
    if ability is None:
        return Piece(width, counter)
    badge = (
        f'<g class="ability" transform="translate({width // 2 + 19} -18)">'
        f'<circle r="32"/><text y="18">{ability}</text></g>'
    )
    return Piece(width + 44, f'<g transform="translate(-22)">{counter}{badge}</g>')


def _rebel(rebel: Rebel) -> Piece:
    figure = f"†{rebel.legionaries}"
    side = DIGIT * len(figure) // 2
    banner = f"M{-side}-42H{side}l26 42-26 42H{-side}l-26-42z"
    drawing = (
        f'<g class="counter rebel"><path d="{banner}"/><text y="21">{escape(figure)}</text></g>'
    )
    return Piece(2 * side + 52, drawing)


def _counter(kind: str, width: int, corner: int, fill: str, figure: str) -> str:
    return (
        f'<g class="counter {kind}"><rect x="{-width // 2}" y="-43" width="{width}" height="86" '
        f'rx="{corner}" fill="{fill}"/><text y="21">{escape(figure)}</text></g>'
    )


def _row(pieces: list[Piece], y: int = 0, most: float = 1) -> str:
    """Pieces side by side, shrunk if they would otherwise reach into the next region's."""
    if len(pieces) == 1 and not y and pieces[0].width <= WIDEST_ROW:
        return pieces[0].drawing
    if not pieces:
        return ""
    width = sum(piece.width + GAP for piece in pieces) - GAP
    left, placed = -width // 2, []
    for piece in pieces:
        placed.append(f'<g transform="translate({left + piece.width // 2})">{piece.drawing}</g>')
        left += piece.width + GAP
    scale = min(most, WIDEST_ROW / width)
    return f'<g transform="translate(0 {y})scale({scale:.2f})">{"".join(placed)}</g>'
