"""Drawing a position on the campaign's board, as SVG."""

from collections.abc import Collection
from html import escape
from typing import NamedTuple

from annales.atlas.campaign import labels
from annales.atlas.campaign.armies import ROW, counters, stacks, station
from annales.atlas.campaign.backdrop import backdrop, land_id
from annales.atlas.campaign.captions import describe, supreme
from annales.atlas.campaign.colours import colour
from annales.atlas.campaign.initials import initials
from annales.atlas.campaign.label_placement import text_width
from annales.atlas.campaign.layout import ENTRY_BOX, Spot, Survey, middle
from annales.atlas.campaign.signs import BATTLE, SIEGE, place_sign, players_sign
from annales.atlas.projection import Box
from annales.atlas.svg import numbers, open_map, shorten
from annales.mithridates.model.board import Board, Kind
from annales.mithridates.model.names import capital
from annales.mithridates.model.position import Position

HIT = 48  # the radius within which a place answers the pointer
HINT_SIZE = 48  # as in campaign.css


class Layers(NamedTuple):
    """What a position adds to the backdrop, from the bottom up."""

    lands: str
    provinces: str  # their names
    places: str
    names: str
    pieces: str


def draw(
    board: Board,
    survey: Survey,
    position: Position,
    battles: Collection[str] = (),
    view: Box | None = None,
) -> str:
    """The whole board, or `view` of it. The page draws its own marks in the two empty groups."""
    fixed = backdrop(survey, board.names)
    layers = layers_of(board, survey, position, battles)
    parts = (
        open_map(view or survey.frame, fixed.world, "The campaign's board"),
        '<g class="campaign">',
        fixed.underlay,
        layers.lands,
        fixed.terrain,
        layers.provinces,
        '<g data-orders="" aria-hidden="true"/>',
        layers.places,
        '<g data-offers="" aria-hidden="true"/>',
        layers.names,
        layers.pieces,
        "</g></svg>",
    )
    return "".join(parts)


def draw_changes(
    board: Board, survey: Survey, position: Position, battles: Collection[str] = ()
) -> str:
    """The layers of `draw` that depend on the position, for `BoardView.update` in board.js."""
    layers = "".join(layers_of(board, survey, position, battles))
    return f'<svg xmlns="http://www.w3.org/2000/svg">{layers}</svg>'


def layers_of(board: Board, survey: Survey, position: Position, battles: Collection[str]) -> Layers:
    armies, marks, stationed = stacks(position), initials(position), station(survey, position)
    names = labels.clear_of(survey, [box for stack in stationed for box in stack.covers()])
    places = "".join(
        _place(board, position, spot, armies.get(spot.name, []), spot.name in battles, marks)
        for spot in survey.spots
    )
    return Layers(
        _aria_hidden("lands", _lands(board, survey, position)),
        _aria_hidden("provinces", labels.of_provinces(names)),
        f'<g data-layer="places">{places}{_supremacy(board, survey, position)}</g>',
        _aria_hidden("names", labels.of_places(survey, names)),
        _aria_hidden("pieces", counters(stationed, position, board.names)),
    )


def _aria_hidden(layer: str, content: str) -> str:
    """A screen reader is told all of this by the places' captions."""
    return f'<g data-layer="{layer}" aria-hidden="true">{content}</g>'


def _lands(board: Board, survey: Survey, position: Position) -> str:
    return "".join(
        f'<use href="#{land_id(land.outline)}" class="realm" '
        f'fill="{colour(position, position.controller(board, land.province))}"/>'
        for land in survey.lands
    )


def _supremacy(board: Board, survey: Survey, position: Position) -> str:
    return "".join(
        f'<text class="supreme" x="{middle(box)[0]:.0f}" y="{box[1] + 140}">'
        f"{escape(supreme(board.names, position.seas.get(sea)))}</text>"
        for sea, box in survey.seas
    )


def _place(
    board: Board,
    position: Position,
    spot: Spot,
    armies: list[str],
    battle: bool,
    marks: dict[str, str],
) -> str:
    caption = describe(position, board.places[spot.name], armies, battle, board.names)
    is_box = spot.kind is Kind.ENTRY
    sign = _box(board, spot, len(armies)) if is_box else _sign(position, spot, battle, marks)
    return (
        f'<g data-place="{escape(spot.name)}" role="img" transform="translate({numbers(spot.at)})">'
        f'<title>{escape(caption)}</title><circle class="hit" r="{HIT}"/>'
        f'<g class="pin">{sign}</g></g>'
    )


def _sign(position: Position, spot: Spot, battle: bool, marks: dict[str, str]) -> str:
    holder, garrison = position.control.get(spot.name), spot.name in position.garrisons
    fill = colour(position, holder)
    if holder in marks:
        side = position.players[holder].side
        sign = players_sign(spot.kind, fill, side, garrison, marks[holder])
    else:
        sign = place_sign(spot.kind, fill if holder else None, position.side_of(holder), garrison)
    return SIEGE * (spot.name in position.sieges) + (BATTLE if battle else sign)


def _box(board: Board, spot: Spot, armies: int) -> str:
    """The entry box, which grows to hold any number of Romans (MQ73)."""
    left, top, width, height = ENTRY_BOX
    height += ROW * max(0, armies - 1)
    who = capital(board.names.power_people)
    if text_width(who, HINT_SIZE) > 0.6 * width:
        who = "Generals"
    hint = "" if armies else f'<text class="hint" y="80">{escape(who)} enter</text>'
    return (
        f'<rect class="entry" x="{left}" y="{top}" width="{width}" height="{height}" rx="6"/>'
        f'<text class="town capital" y="15" font-size="50">{escape(shorten(spot.name, 11))}</text>'
        f"{hint}"
    )
