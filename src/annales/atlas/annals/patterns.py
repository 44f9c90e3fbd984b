"""A faint pattern over each foreign nation's land, which tells nations apart without colour."""

from functools import lru_cache

from annales.atlas.annals.colours import HUES, Palette, ink
from annales.rome.model.scenario import ROME

TILE = 76  # in map units; each motif is drawn in a square of 56

# One for each of HUES, in its order. None has slanting rules, which mark a contested region.
_MOTIFS = (
    "M0 14h56M0 42h56",  # rules across
    "M12 12h3v3h-3zM40 40h3v3h-3z",  # dots
    "M14 0v56M42 0v56",  # rules down
    "M0 28q14-20 28 0t28 0",  # waves
    "M16 28h24M28 16v24",  # crosses
    "M18 28a10 10 0 1 0 20 0a10 10 0 1 0-20 0",  # rings
    "M14 36l14-16 14 16",  # peaks
    "M4 14h20M32 42h20",  # dashes across
    "M0 28h56M28 0v56",  # squares
    "M14 4v20M42 32v20",  # dashes down
    "M28 0q-20 14 0 28t0 28",  # waves down
    "M19 19l18 18M37 19L19 37",  # saltires
    "M0 14h56M0 42h56M14 14v28M42 0v14M42 42v14",  # bricks
    "M28 15l13 13-13 13-13-13z",  # lozenges
    "M15 20h26L28 41z",  # triangles
    "M18 18h20v20H18z",  # boxes
    "M0 22h56M0 34h56",  # double rules across
    "M22 0v56M34 0v56",  # double rules down
    "M0 28a28 24 0 0 0 56 0",  # scales
    "M14 18h28M28 18v24",  # tees
)


def pattern_fill(colours: Palette, holder: str | None) -> str:
    """The fill that lies over a holder's tint. Rome's land is the darkest, and needs none."""
    return f"url(#{_name(colours[holder])})" if holder and holder != ROME else "none"


@lru_cache(maxsize=1)
def patterns() -> str:
    return "".join(
        f'<pattern id="{_name(hue)}" class="motif" width="{TILE}" height="{TILE}" '
        f'viewBox="0 0 56 56" patternUnits="userSpaceOnUse">'
        f'<path d="{motif}" stroke="{ink(hue)}"/></pattern>'
        for hue, motif in zip(HUES, _MOTIFS, strict=True)
    )


def _name(hue: str) -> str:
    return f"grain-{hue[1:]}"
