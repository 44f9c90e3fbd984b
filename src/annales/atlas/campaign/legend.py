"""The key to the board's signs."""

from functools import cache

from annales.atlas.campaign.colours import OTHERS
from annales.atlas.campaign.signs import BATTLE, SIEGE, anchors, counter, place_sign
from annales.atlas.svg import styles
from annales.mithridates.board import Kind
from annales.mithridates.position import NEUTRAL, Side

PIXELS_PER_UNIT = 0.3


@cache
def legend() -> str:
    """An HTML list that brings its own styles."""
    items = "".join(_item(*entry) for entry in _entries())
    return f'<div class="board-key">{styles("campaign", "key")}<ul>{items}</ul></div>'


def _item(meaning: str, sign: str, width: int = 100) -> str:
    return (
        f'<li><svg class="campaign" viewBox="{-width // 2} -50 {width} 100" aria-hidden="true" '
        f'width="{width * PIXELS_PER_UNIT:.0f}">{sign}</svg>{meaning}</li>'
    )


def _entries() -> list[tuple[str, str] | tuple[str, str, int]]:
    def empty(kind: Kind, garrison: bool = False) -> str:
        return place_sign(kind, None, None, garrison)

    def held(holder: str) -> str:
        return place_sign(Kind.CITY, OTHERS[holder], holder, garrison=False)

    def army(name: str, side: Side) -> str:
        return counter(name, 5, side, OTHERS[side])

    return [
        ("Capital", empty(Kind.CAPITAL)),
        ("City", empty(Kind.CITY)),
        ("Stronghold", empty(Kind.STRONGHOLD)),
        ("Transit point", empty(Kind.TRANSIT)),
        ("Port", anchors(1)),
        ("Port on both seas", anchors(2)),
        ("Route, 1 MP", '<path class="route" d="M-45 0h90"/>'),
        ("Route, 2 MP", '<path class="route hard" d="M-45 0h90"/>'),
        ("Limit of Anatolia", '<path class="limit" d="M-42 0h90"/>'),
        ("Held on Rome’s side", held(Side.ROME)),
        ("Held by an independent", held(Side.INDEPENDENT)),
        ("Neutral", held(NEUTRAL)),
        ("Garrison", empty(Kind.CITY, garrison=True)),
        ("Siege", SIEGE + empty(Kind.CITY)),
        ("Battle", BATTLE),
        ("Army on Rome’s side, and its morale", army("Sulla", Side.ROME), 200),
        ("Independent army", army("Pontus", Side.INDEPENDENT), 240),
    ]
