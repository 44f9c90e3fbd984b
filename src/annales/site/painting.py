"""The browser's side of the seam for SVG to PNG: resvg's WebAssembly build, through painter.js."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from annales.atlas.png import FONT
from annales.atlas.projection import Box
from annales.engine.errors import StorageError
from annales.site.waiting import wait_for

_VIEW = re.compile(r'viewBox="\S+ \S+ (\S+) (\S+)"')


class Painting:
    """It keeps no pixels, as a phone has little memory: each part is painted when it is wanted."""

    def __init__(self, load: Callable[[str], Awaitable[Any]], svg: str, width: int) -> None:
        across, down = map(float, _VIEW.findall(svg)[0])
        self.width, self.height = width, round(width * down / across)
        # To clip it at its own edge, resvg would take 150 MB more.
        sized = f'<svg width="{width}" height="{self.height}" overflow="visible" '
        self._svg = svg.replace("<svg ", sized, 1)
        self._load = load

    def png(self, part: Box, size: tuple[int, int]) -> bytes:
        if not (paint := wait_for("painter", lambda: self._load(FONT))):
            raise StorageError("Maps need a file that has yet to arrive. Go online, and try again.")
        window = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
            f'viewBox="{" ".join(map(str, part))}" preserveAspectRatio="none">{self._svg}</svg>'
        )
        return bytes(paint(window).to_bytes())
