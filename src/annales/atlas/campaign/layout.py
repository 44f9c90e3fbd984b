"""A board's layout, the `Survey`. It is slow to work out, so a campaign stores it.

Signs and lettering have one size on every board. The land is scaled to suit them.
"""

from msgspec import Struct

from annales.atlas.projection import Box, Point
from annales.mithridates.model.board import Kind, Sea

SPACING = 170  # from a typical place to its nearest neighbour
SIGN = 27  # from the centre of a place's sign to its edge
ANCHOR = 34  # the side of a port's anchor
ENTRY_BOX = (-150, -45, 300, 170)  # about its place


class Label(Struct, frozen=True, array_like=True):
    lines: tuple[str, ...]
    size: int
    box: Box


class Spot(Struct, frozen=True, array_like=True):
    name: str
    kind: Kind
    at: Point
    label: Label | None  # the entry box bears its own name
    anchors: Box | None  # one for each of its seas


class Road(Struct, frozen=True, array_like=True):
    ends: tuple[int, int]  # indexes of spots
    cost: int
    course: tuple[Point, ...]


class Land(Struct, frozen=True, array_like=True):
    province: str
    outline: str
    label: Label | None


class Survey(Struct, frozen=True):
    frame: Box
    scale: float | None  # units to the kilometre; None for a schematic board, which has no coast
    spots: tuple[Spot, ...]
    roads: tuple[Road, ...]
    lands: tuple[Land, ...]
    washes: tuple[str, ...]  # the provinces' insides, paler than their edges
    limit: str  # of Anatolia, where it runs over land
    seas: tuple[tuple[Sea, Box], ...]  # room for each one's name


def box_about(centre: Point, width: float, height: float) -> Box:
    return round(centre[0] - width / 2), round(centre[1] - height / 2), round(width), round(height)


def middle(box: Box) -> Point:
    return box[0] + box[2] / 2, box[1] + box[3] / 2


def footprint(kind: Kind, at: Point) -> Box:
    """What a place's sign covers."""
    if kind is Kind.ENTRY:
        left, top, width, height = ENTRY_BOX
        return round(at[0] + left), round(at[1] + top), width, height
    side = SIGN + 6 if kind is Kind.TRANSIT else 2 * SIGN
    return box_about(at, side, side)
