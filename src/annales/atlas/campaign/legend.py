"""The key to the board's signs."""

from collections.abc import Iterator
from html import escape

from annales.atlas.campaign.colours import OTHERS, colour
from annales.atlas.campaign.initials import initials
from annales.atlas.campaign.signs import (
    BATTLE,
    SIEGE,
    anchors,
    counter,
    counter_width,
    place_sign,
    players_sign,
)
from annales.atlas.svg import styles
from annales.mithridates.model.board import Board, Kind
from annales.mithridates.model.names import capital
from annales.mithridates.model.position import NEUTRAL, Position, Side

PIXELS_PER_UNIT = 0.3
_STANDARD = Board({}, {}, (), pontus_province="Pontus")  # only its names are read


def legend(board: Board = _STANDARD, position: Position | None = None) -> str:
    """An HTML list that brings its own styles. With a position, it begins with the players."""
    entries = [*(_holders(position) if position else ()), *_entries(board)]
    items = "".join(_item(*entry) for entry in entries)
    return f'<div class="board-key">{styles("campaign", "key")}<ul>{items}</ul></div>'


def _item(meaning: str, sign: str, width: int = 100) -> str:
    return (
        f'<li><svg class="campaign" viewBox="{-width // 2} -50 {width} 100" aria-hidden="true" '
        f'width="{width * PIXELS_PER_UNIT:.0f}">{sign}</svg>{escape(meaning)}</li>'
    )


def _holders(position: Position) -> Iterator[tuple[str, str]]:
    for key, mark in initials(position).items():
        player = position.players[key]
        yield player.name, players_sign(Kind.CITY, colour(position, key), player.side, False, mark)


def _entries(board: Board) -> list[tuple[str, str] | tuple[str, str, int]]:
    def empty(kind: Kind, garrison: bool = False) -> str:
        return place_sign(kind, None, None, garrison)

    def held(holder: str) -> str:
        return place_sign(Kind.CITY, OTHERS[holder], holder, garrison=False)

    def lettered(side: Side) -> str:
        return players_sign(Kind.CITY, OTHERS[side], side, garrison=False, initials="A")

    def army(name: str, side: Side) -> tuple[str, int]:
        return counter(name, 5, side, OTHERS[side]), counter_width(name, 5) + 12

    names = board.names
    general = next(iter(board.generals), names.power)
    rivals = names.rivals if names.rivals_are_a_nation else names.an_independent
    return [
        ("Capital", empty(Kind.CAPITAL)),
        ("City", empty(Kind.CITY)),
        ("Stronghold", empty(Kind.STRONGHOLD)),
        ("Transit point", empty(Kind.TRANSIT)),
        ("Port", anchors(1)),
        ("Port on both seas", anchors(2)),
        ("Route, 1 MP", '<path class="route" d="M-45 0h90"/>'),
        ("Route, 2 MP", '<path class="route hard" d="M-45 0h90"/>'),
        (f"Limit of {names.heartland}", '<path class="limit" d="M-42 0h90"/>'),
        (f"Initials of a holder on {names.power}’s side", lettered(Side.ROME)),
        ("Initials of a holder on the other side", lettered(Side.INDEPENDENT)),
        (f"Otherwise held for {names.power}", held(Side.ROME)),
        (f"Otherwise held by {rivals}", held(Side.INDEPENDENT)),
        ("Neutral", held(NEUTRAL)),
        ("Garrison", empty(Kind.CITY, garrison=True)),
        ("Siege", SIEGE + empty(Kind.CITY)),
        ("Battle", BATTLE),
        (f"Army on {names.power}’s side, and its morale", *army(general, Side.ROME)),
        (
            f"{capital(names.rivals_adjective)} army",
            *army(board.pontus_province or "King", Side.INDEPENDENT),
        ),
    ]
