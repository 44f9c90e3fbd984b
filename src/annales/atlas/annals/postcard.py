"""One picture that sums up a game, in the shape that chats and feeds show whole."""

from collections.abc import Collection, Sequence
from html import escape
from typing import NamedTuple

from annales.atlas.annals.board import board
from annales.atlas.coast import ground, inland_waters
from annales.atlas.svg import shorten, styles
from annales.rome.model.calendar import date, span

WIDTH, HEIGHT = 1200, 630
PANEL, MARGIN, MAP_HEIGHT = 460, 36, 476
MIDDLE, MEASURE = PANEL // 2, PANEL - 2 * MARGIN
COIN = 104
LETTER = 0.44  # an average letter's width, in ems
NIGHT, PAPER, INK = "#33211c", "#f6efdc", "#2b1d17"
FADED, GOLD, RED = "#d3c2a0", "#e3b548", "#a3232a"


class Worthy(NamedTuple):
    coin: str  # SVG, COIN wide
    name: str
    title: str


class Postcard(NamedTuple):
    scenario: str
    extent: Sequence[tuple[int, int]]  # years, and Rome's regions from then on
    zenith: int
    widest: Collection[str]  # the regions held then
    headline: str
    fate: str
    rank: str
    caveats: str
    worthies: Sequence[Worthy]
    challenge: str


def postcard(card: Postcard) -> str:
    """The map spills over its place, and the panels cover it: clipping costs a phone dear."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
        f'font-family="EB Garamond" text-anchor="middle">{styles("atlas")}'
        f"{_map(card)}{_rise_and_fall(card)}{_panel(card)}</svg>"
    )


def _text(words: str, x: float, y: float, size: float, fill: str, room: int = MEASURE) -> str:
    """Long words are set smaller, down to two thirds, and then cut."""
    words = shorten(words, int(room / (LETTER * size * 2 / 3)))
    size = min(size, room / (LETTER * max(1, len(words))))
    style = f'font-size="{size:.1f}" fill="{fill}"'
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escape(words)}</text>'


def _box(x: float, y: float, width: float, height: float, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>'


def _map(card: Postcard) -> str:
    left, top, across, _ = board().view
    provinces = board().provinces
    lands = "".join(
        f'<path d="{provinces[code].outline}" '
        + (f'fill="{RED}" stroke="#e9b9a0"/>' if roman else 'fill="#e2d5b2" stroke="#b3a17c"/>')
        for roman in (False, True)
        for code in provinces
        if (code in card.widest) == roman
    )
    place = f"translate({PANEL} 0)scale({(WIDTH - PANEL) / across:.5f})translate({-left} {-top})"
    count = f"{len(card.widest)} region{'' if len(card.widest) == 1 else 's'}"
    return (
        f'<g class="atlas" transform="{place}">{ground(board().beyond)}'
        f'<g stroke-width="6" fill-rule="evenodd">{lands}</g>{inland_waters()}</g>'
        + _box(WIDTH - 262, 18, 244, 66, NIGHT)
        + _text("At her greatest", WIDTH - 140, 44, 19, FADED)
        + _text(f"{count} in {date(card.zenith)}", WIDTH - 140, 71, 25, PAPER, 228)
    )


def _rise_and_fall(card: Postcard) -> str:
    (first, _), (last, _) = card.extent[0], card.extent[-1]
    left, right, top, floor = PANEL + 28, WIDTH - 28, MAP_HEIGHT + 20, HEIGHT - 36
    most = max(1, len(card.widest), len(board().provinces) // 3)

    def x(year: int) -> float:
        return left + (right - left) * (year - first) / max(1, last - first)

    steps = "".join(
        f"H{x(year):.1f}V{floor - (floor - top) * count / most:.1f}" for year, count in card.extent
    )
    dates = [(first, left + 26), (last, right - 30)] if last > first else [(first, left + 26)]
    if left + 120 < x(card.zenith) < right - 120:
        dates.append((card.zenith, round(x(card.zenith))))
    return (
        _box(PANEL, MAP_HEIGHT, WIDTH - PANEL, HEIGHT - MAP_HEIGHT, PAPER)
        + _box(PANEL, MAP_HEIGHT, WIDTH - PANEL, 2, NIGHT)
        + f'<path d="M{left} {floor}{steps}H{right}V{floor}z" fill="{RED}"/>'
        + _box(left, floor, right - left, 2, INK)
        + "".join(_text(date(year), at, floor + 24, 19, INK) for year, at in dates)
    )


def _panel(card: Postcard) -> str:
    first, last = card.extent[0][0], card.extent[-1][0]
    return "".join(
        (
            _box(0, 0, PANEL, HEIGHT, NIGHT),
            _box(PANEL - 3, 0, 3, HEIGHT, GOLD),
            f'<g letter-spacing="7">{_text("ANNALES", MIDDLE + 3, 54, 25, GOLD)}</g>',
            _text(card.scenario, MIDDLE, 80, 19, FADED),
            _text(span(first, last) if last > first else date(first), MIDDLE, 150, 54, PAPER, 360),
            _text(card.headline, MIDDLE, 194, 31, PAPER),
            _text(card.fate, MIDDLE, 226, 21, FADED),
            _box(MIDDLE - 40, 246, 80, 1, GOLD),
            _text(card.rank, MIDDLE, 282, 25, GOLD),
            _text(card.caveats, MIDDLE, 308 if card.rank else 282, 18, FADED),
            *(_worthy(man, place, len(card.worthies)) for place, man in enumerate(card.worthies)),
            _box(0, HEIGHT - 84, PANEL - 3, 84, RED),
            _text("Can your Rome do better?", MIDDLE, HEIGHT - 52, 22, PAPER),
            _text(card.challenge, MIDDLE, HEIGHT - 18, 32, "#ffffff"),
        )
    )


def _worthy(man: Worthy, place: int, count: int) -> str:
    room = 138
    x, top = MIDDLE + room * (place - (count - 1) / 2), 336
    forename, _, rest = man.name.partition(" ")
    return (
        f'<g transform="translate({x - COIN / 2:.0f} {top})">{man.coin}</g>'
        + _text(forename, x, top + COIN + 25, 18, PAPER, room - 10)
        + _text(rest, x, top + COIN + 45, 18, PAPER, room - 10)
        + _text(man.title, x, top + COIN + 67, 16, FADED, room - 10)
    )
