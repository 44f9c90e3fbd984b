"""Maps for print. A page holds the ground once and each turn once, however many views it shows."""

from collections.abc import Collection, Iterable
from html import escape
from math import atan2, degrees, dist

from annales.atlas.campaign.backdrop import backdrop
from annales.atlas.campaign.colours import colour
from annales.atlas.campaign.drawing import layers_of
from annales.atlas.campaign.layout import Survey
from annales.atlas.campaign.picture import view_of
from annales.atlas.projection import Point
from annales.atlas.svg import numbers, polyline
from annales.mithridates.model.board import Board
from annales.mithridates.model.events import Travelled
from annales.mithridates.model.position import Position

_SHORT_OF = 50  # an arrow stops this far from its goal, clear of the place's sign


def ground(board: Board, survey: Survey) -> str:
    """Unseen: what every plate shares."""
    fixed = backdrop(survey, board.names)
    return _kept({"plate-ground": fixed.underlay, "plate-terrain": fixed.terrain})


def plate(
    name: str,
    board: Board,
    survey: Survey,
    position: Position,
    battles: Collection[str],
    marches: Iterable[Travelled],
) -> str:
    """Unseen: a position, with the marches that led to it."""
    layers = layers_of(board, survey, position, battles)
    spots = {spot.name: spot.at for spot in survey.spots}
    arrows = "".join(
        _arrow([spots[place] for place in march.path], colour(position, march.player))
        for march in marches
    )
    below = f'<use href="#plate-ground"/>{layers.lands}<use href="#plate-terrain"/>'
    above = layers.places + layers.names + layers.pieces
    return _kept({f"plate-{name}": below + layers.provinces + arrows + above})


def view(name: str, survey: Survey, label: str, around: str | None = None) -> str:
    """The whole of a plate, or a close-up `around` a place."""
    return (
        f'<svg class="atlas" viewBox="{numbers(view_of(survey, around))}" role="img" '
        f'preserveAspectRatio="xMidYMid slice" aria-label="{escape(label)}">'
        f'<use href="#plate-{name}"/></svg>'
    )


def _kept(parts: dict[str, str]) -> str:
    """Styles do not reach into a copy from outside it, so each part bears the classes."""
    groups = "".join(
        f'<g id="{id}" class="atlas campaign">{content}</g>' for id, content in parts.items()
    )
    return (
        '<svg width="0" height="0" style="position: absolute" aria-hidden="true">'
        f"<defs>{groups}</defs></svg>"
    )


def _arrow(points: list[Point], fill: str) -> str:
    if len(points) < 2 or not (length := dist(*points[-2:])):
        return ""
    (x0, y0), (x1, y1) = points[-2:]
    share = max(0.3, 1 - (_SHORT_OF + 40) / length)
    neck = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
    line, angle = polyline([*points[:-1], neck]), degrees(atan2(y1 - y0, x1 - x0))
    return (
        '<g fill="none" stroke-linecap="round">'
        f'<path d="{line}" stroke="#fffaf0" stroke-width="34"/>'
        f'<path d="M-8-38L58 0-8 38z" transform="translate({numbers(neck)}) rotate({angle:.0f})" '
        f'fill="{fill}" stroke="#fffaf0" stroke-width="6"/>'
        f'<path d="{line}" stroke="{fill}" stroke-width="22"/></g>'
    )
