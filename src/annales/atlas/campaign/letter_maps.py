"""A turn's maps for mail. The board is painted once, large, and the maps are cut from it."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from annales.atlas.campaign.drawing import draw
from annales.atlas.campaign.layout import Survey, box_about, middle
from annales.atlas.campaign.picture import CLOSE_UP, picture, view_of
from annales.atlas.png import Bitmap
from annales.atlas.projection import Box
from annales.engine.codec import pack, unpack
from annales.mithridates.model.board import Board
from annales.mithridates.model.position import Position

CLOSE_UP_WIDTH = 780  # twice a phone's
MAP_WIDTH = 1400  # names can be read once it is opened and enlarged
MOST_PIXELS = 12_000_000  # beyond this it is quicker to paint each map by itself

_SCALE = CLOSE_UP_WIDTH / CLOSE_UP[0]


class _Painting(NamedTuple):
    image: Bitmap
    whole_map: bytes


def close_up(board: Board, survey: Survey, position: Position, place: str) -> bytes:
    """Near the board's edge the place is off centre, so that more of the board shows."""
    if not _fits(survey):
        return picture(board, survey, position, around=place, width=CLOSE_UP_WIDTH)
    image = _painting(pack(board), survey, pack(position)).image
    left, top, width, height = _in_pixels(survey, view_of(survey, place))
    left, top = max(0, min(left, image.width - width)), max(0, min(top, image.height - height))
    return image.png((left, top, width, height))


def whole_map(board: Board, survey: Survey, position: Position, battles: Collection[str]) -> bytes:
    """While battles are being fought nobody gets a close-up, so the map is painted by itself."""
    if battles or not _fits(survey):
        return picture(board, survey, position, battles, width=MAP_WIDTH)
    return _painting(pack(board), survey, pack(position)).whole_map


@lru_cache(maxsize=2)  # each takes some 20 MB
def _painting(board: bytes, survey: Survey, position: bytes) -> _Painting:
    extent = _extent(survey)
    svg = draw(unpack(board, Board), survey, unpack(position, Position), view=extent)
    image = Bitmap(svg, round(extent[2] * _SCALE))
    return _Painting(image, image.png(_in_pixels(survey, survey.frame), MAP_WIDTH))


def _extent(survey: Survey) -> Box:
    """The board's frame, grown if need be to hold a close-up."""
    width, height = map(max, survey.frame[2:], CLOSE_UP)
    return box_about(middle(survey.frame), width, height)


def _fits(survey: Survey) -> bool:
    _, _, width, height = _in_pixels(survey, _extent(survey))
    return width * height <= MOST_PIXELS


def _in_pixels(survey: Survey, box: Box) -> Box:
    x, y, _, _ = _extent(survey)
    left, top, width, height = (round(n * _SCALE) for n in (box[0] - x, box[1] - y, *box[2:]))
    return left, top, width, height
