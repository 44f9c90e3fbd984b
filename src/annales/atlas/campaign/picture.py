"""The board as a PNG, for mail."""

import re
from collections.abc import Collection
from functools import lru_cache
from importlib.resources import files
from io import BytesIO
from typing import TYPE_CHECKING

from annales.atlas.campaign.drawing import draw
from annales.atlas.campaign.layout import Survey, box_about
from annales.atlas.projection import Box
from annales.engine.errors import NotFoundError
from annales.mithridates.model.board import Board
from annales.mithridates.model.position import Position

if TYPE_CHECKING:
    from PIL.Image import Image

CLOSE_UP = (1400, 1150)  # names are 14 px high when this is shown 390 px wide
FONT = "EB Garamond"
COLOURS = 256  # with fewer, eleven armies start to share their colours

_ZOOMED = re.compile(r"calc\(([\d.]+)px \* var\(--pin, 1\)\)")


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
    return as_png(painted(svg, width))


def painted(svg: str, width: int) -> "Image":
    import resvg_py  # only mail needs these
    from PIL import Image

    png = resvg_py.svg_to_bytes(
        svg_string=_without_variables(svg),
        width=width,
        font_dirs=[str(files("fontpkg_eb_garamond") / "files")],
        skip_system_fonts=True,
        serif_family=FONT,
        sans_serif_family=FONT,
    )
    return Image.open(BytesIO(png)).convert("RGB")


def as_png(image: "Image") -> bytes:
    """An octree keeps rare colours, such as those of the armies, which a median cut muddies."""
    from PIL.Image import Quantize

    png = BytesIO()
    image.quantize(COLOURS, Quantize.FASTOCTREE).save(png, "PNG")
    return png.getvalue()


def view_of(survey: Survey, around: str | None) -> Box:
    if around is None:
        return survey.frame
    for spot in survey.spots:
        if spot.name == around:
            return box_about(spot.at, *CLOSE_UP)
    raise NotFoundError(f"There is no place called {around} on this board.")


def _without_variables(svg: str) -> str:
    """resvg has no CSS variables, and a picture is never zoomed."""
    return _ZOOMED.sub(r"\1", svg).replace("transform: scale(var(--pin, 1));", "")
