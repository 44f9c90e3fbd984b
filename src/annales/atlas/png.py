"""Turning SVG into PNG. Only this module loads resvg and Pillow, and only when asked to paint.

Neither has a WebAssembly wheel, so the static edition brings a painter of its own.
"""

import re
from importlib.resources import files
from io import BytesIO

from annales.atlas.projection import Box
from annales.engine import edition

FONT = "EB Garamond"
COLOURS = 256  # with fewer, eleven armies start to share their colours

_ZOOMED = re.compile(r"calc\(([\d.]+)px \* var\(--pin, 1\)\)")


class Bitmap:
    """An SVG painted once, from which any number of PNGs can be cut."""

    def __init__(self, svg: str, width: int) -> None:
        self._painting = (edition.current().paint or _Pixels)(_without_variables(svg), width)
        self.width, self.height = self._painting.width, self._painting.height

    def png(self, part: Box | None = None, width: int | None = None) -> bytes:
        """All of it or a `part`, in pixels, scaled to `width` if that is given."""
        _, _, across, down = part = part or (0, 0, self.width, self.height)
        width = width or across
        return self._painting.png(part, (width, round(width * down / across)))


class _Pixels:
    """Pillow cuts resvg's picture up and reduces its colours, which makes maps small and quick."""

    def __init__(self, svg: str, width: int) -> None:
        import resvg_py
        from PIL import Image

        png = resvg_py.svg_to_bytes(
            svg_string=svg,
            width=width,
            font_dirs=[str(files("fontpkg_eb_garamond") / "files")],
            skip_system_fonts=True,
            serif_family=FONT,
            sans_serif_family=FONT,
        )
        self._image = Image.open(BytesIO(png)).convert("RGB")
        self.width, self.height = self._image.size

    def png(self, part: Box, size: tuple[int, int]) -> bytes:
        from PIL.Image import Quantize, Resampling

        left, top, across, down = part
        image = self._image.crop((left, top, left + across, top + down))
        image = image.resize(size, Resampling.HAMMING)
        png = BytesIO()
        # An octree keeps rare colours, such as those of the armies, which a median cut muddies.
        image.quantize(COLOURS, Quantize.FASTOCTREE).save(png, "PNG")
        return png.getvalue()


def _without_variables(svg: str) -> str:
    """resvg has no CSS variables, and a picture is never zoomed."""
    return _ZOOMED.sub(r"\1", svg).replace("transform: scale(var(--pin, 1));", "")
