"""The signs that the board and its key share, each centred on the origin."""

from html import escape

from annales.atlas.campaign.label_placement import text_width
from annales.atlas.campaign.layout import ANCHOR
from annales.atlas.svg import shorten
from annales.mithridates.model.board import Kind
from annales.mithridates.model.position import Side

COUNTER_HEIGHT = 66
LONGEST_NAME = 14
NAME_SIZE = 46
DIGIT = 28
PAPER = "#fffaf0"

_SHAPES = {
    Kind.CAPITAL: "M-23-23h46v46h-46z",
    Kind.CITY: "M-24 0a24 24 0 1 0 48 0a24 24 0 1 0-48 0z",
    Kind.STRONGHOLD: "M0-33 31 19h-62z",
    Kind.TRANSIT: "M0-16 16 0 0 16-16 0z",
}
_SIDE_MARKS: dict[str | None, str] = {
    Side.ROME: '<path class="mark" d="M-9 0H9M0-9V9"/>',
    Side.INDEPENDENT: '<circle class="mark" r="3"/>',
}
_ANCHOR = "v24m-7-18h14m-19 9q2 9 12 9t12-9"

SIEGE = '<circle class="lines-edge" r="43"/><circle class="siege-lines" r="43"/>'
BATTLE = (
    '<g class="battle"><circle r="33"/>'
    '<path d="M-17-17 18 18M17-17-18 18M5 16 16 5M-5 16-16 5"/></g>'
)


def place_sign(kind: Kind, fill: str | None, side: str | None, garrison: bool) -> str:
    """The mark inside tells the holder's side without the help of colour."""
    sign = f'<path class="sign" d="{_SHAPES[kind]}" fill="{fill or PAPER}"/>'
    return _walls(kind) * garrison + sign + _SIDE_MARKS.get(side, "")


def players_sign(kind: Kind, colour: str, side: Side, garrison: bool, initials: str) -> str:
    """A place's sign with its holder's initials, light on dark for Rome's side."""
    if kind is Kind.TRANSIT:  # too small for lettering
        return place_sign(kind, colour, side, garrison)
    ground, ink = (colour, PAPER) if side is Side.ROME else (PAPER, colour)
    size = (38 if len(initials) == 1 else 30) - 6 * (kind is Kind.STRONGHOLD)
    return (
        f'{_walls(kind) * garrison}<path class="held" d="{_SHAPES[kind]}" fill="{ground}" '
        f'stroke="{colour}"/><text class="initials" y="{size // 3}" font-size="{size}" '
        f'fill="{ink}">{escape(initials)}</text>'
    )


def _walls(kind: Kind) -> str:
    return f'<path class="walls" d="{_SHAPES[kind]}"/><path class="ditch" d="{_SHAPES[kind]}"/>'


def anchors(count: int, x: float = 0, y: float = 0) -> str:
    centres = (x + ANCHOR * (number - (count - 1) / 2) for number in range(count))
    path = "".join(f"M{centre:.0f} {y - 12:.0f}{_ANCHOR}" for centre in centres)
    return f'<path class="anchor" d="{path}"/>'


def counter_width(name: str, morale: int) -> int:
    return round(text_width(shorten(name, LONGEST_NAME), NAME_SIZE)) + _badge_width(morale) + 38


def _badge_width(morale: int) -> int:
    return 22 + DIGIT * len(str(morale))


def counter(name: str, morale: int, side: Side, fill: str) -> str:
    """Square for Rome's side and round for the independents, as on the map of Annals."""
    width, badge = counter_width(name, morale), _badge_width(morale)
    corner, half = (3 if side is Side.ROME else 33), COUNTER_HEIGHT // 2
    right = width // 2 - 8
    return (
        f'<rect class="banner" x="{-width // 2}" y="{-half}" width="{width}" '
        f'height="{COUNTER_HEIGHT}" rx="{corner}" fill="{fill}"/>'
        f'<rect class="badge" x="{right - badge}" y="-25" width="{badge}" height="50" '
        f'rx="{min(corner, 25)}"/>'
        f'<text class="general" x="{-badge // 2}" y="13" font-size="{NAME_SIZE}">'
        f"{escape(shorten(name, LONGEST_NAME))}</text>"
        f'<text class="morale" x="{right - badge // 2}" y="16">{morale}</text>'
    )
