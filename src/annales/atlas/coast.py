"""The land, the sea and the rivers under any board."""

from functools import cache

import msgspec

from annales.atlas.projection import Box
from annales.atlas.svg import data_file


class Coast(msgspec.Struct, frozen=True):
    """SVG path data in the units of `project`."""

    credit: str
    world: Box  # all that is drawn
    land: str
    shallows: tuple[str, ...]  # bands around the land, the widest first
    lakes: str
    rivers: str


@cache
def coast() -> Coast:
    return msgspec.json.decode(data_file("coast.json"), type=Coast)


def ground(land: str) -> str:
    """The sea, and on it `land`: `coast().land`, or as much of it as a board leaves bare."""
    left, top, width, height = coast().world
    shallows = "".join(f'<path class="shallows" d="{band}"/>' for band in coast().shallows)
    return (
        f"<metadata>{coast().credit}</metadata>"
        f'<rect class="sea" x="{left}" y="{top}" width="{width}" height="{height}"/>'
        f'{shallows}<path class="land" d="{land}"/>'
    )


def inland_waters() -> str:
    """Drawn over a board's colours, so that a border can be seen to follow its river."""
    return f'<path class="rivers" d="{coast().rivers}"/><path class="lakes" d="{coast().lakes}"/>'
