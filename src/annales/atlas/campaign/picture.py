"""The board as a PNG, for mail."""

from collections.abc import Collection
from functools import lru_cache

from annales.atlas.campaign.drawing import draw
from annales.atlas.campaign.layout import Survey, box_about
from annales.atlas.png import Bitmap
from annales.atlas.projection import Box
from annales.engine.errors import NotFoundError
from annales.mithridates.model.board import Board
from annales.mithridates.model.position import Position

CLOSE_UP = (1400, 1150)  # names are 14 px high when this is shown 390 px wide


def picture(
    board: Board,
    survey: Survey,
    position: Position,
    battles: Collection[str] = (),
    around: str | None = None,
    width: int = 1200,
) -> bytes:
    """The whole board, or a close-up `around` a place."""
    return _png(draw(board, survey, position, battles, view_of(survey, around)), width)


@lru_cache(maxsize=8)  # every letter of a turn carries the same whole map
def _png(svg: str, width: int) -> bytes:
    return Bitmap(svg, width).png()


def view_of(survey: Survey, around: str | None) -> Box:
    if around is None:
        return survey.frame
    for spot in survey.spots:
        if spot.name == around:
            return box_about(spot.at, *CLOSE_UP)
    raise NotFoundError(f"There is no place called {around} on this board.")
