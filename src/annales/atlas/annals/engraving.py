"""The die-cutter's craft: curves, relief and lettering on a coin 200 units across.

Points are complex numbers. Nothing here needs a font or an id, so a coin may be put anywhere.
"""

import cmath
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import pi
from typing import NamedTuple

CENTRE = 100 + 100j
LONGEST_LEGEND = 22

# Each letter's strokes, as points on a grid 4 wide and 6 high.
_LETTERS = {
    "A": "062046 1434", "B": "06003041321343453606", "C": "41301002041636 3645",
    "D": "06002042442606", "E": "40000646 0333", "F": "400006 0333", "G": "413010020416364543",
    "H": "0006 4046 0343", "I": "2026", "K": "0006 400346", "L": "000646", "M": "0600254046",
    "N": "06004640", "O": "103042443616040210", "P": "060030414313", "Q": "103042443616040210 2557",
    "R": "06003041422346", "S": "4130100102444536 361605", "T": "0040 2026", "V": "002640",
    "X": "0046 4006", "Y": "002340 2326", "Z": "00400646", " ": "2323",
}  # fmt: skip
_AS_IN_LATIN = str.maketrans("UWJ", "VVI")


class Metal(NamedTuple):
    field: str
    raised: str
    light: str
    dark: str


def _at(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"


def curve(points: Sequence[complex], closed: bool = False) -> str:
    """Path data that rounds off each corner. A point given twice stays sharp."""
    if closed:
        start = (points[-1] + points[0]) / 2
        points = [start, *points, start]
    middles = [(a + b) / 2 for a, b in pairwise(points[1:-1])]
    bends = zip(points[1:-1], [*middles, points[-1]], strict=True)
    rest = " ".join(f"{_at(corner)} {_at(end)}" for corner, end in bends)
    return f"M{_at(points[0])}Q{rest}{'Z' if closed else ''}"


def line(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width:g}" opacity="{opacity:.2f}"/>'


def shade(path: str, colour: str, width: float, opacity: float) -> str:
    """A soft-edged stroke, for the swell of a cheek or the hollow under a jaw."""
    return "".join(line(path, colour, round(width * k), opacity / 3) for k in (1, 0.7, 0.4))


def _moved(markup: str, by: float) -> str:
    return f'<g transform="translate({by * 0.7:.1f} {by:.1f})">{markup}</g>'


def ridge(path: str, metal: Metal, width: float) -> str:
    """A raised line, lit from above."""
    return _moved(line(path, metal.dark, width + 1, 0.85), 1) + line(path, metal.light, width)


def boss(path: str, metal: Metal, height: float, fill: str = "") -> str:
    """A raised shape, lit from above."""
    shadow = f'<path d="{path}" fill="{metal.dark}" stroke="{metal.dark}" stroke-width="{height}"/>'
    face = f'<path d="{path}" fill="{fill or metal.raised}" stroke="{metal.light}"/>'
    return _moved(shadow, height * 0.4) + face


def beads(points: Iterable[complex]) -> str:
    return "".join(f"M{_at(point)}h0" for point in points)


def legend(words: str) -> str:
    """Path data for an inscription that runs clockwise over the head."""
    plain = unicodedata.normalize("NFKD", words).upper().translate(_AS_IN_LATIN)
    letters = [letter for letter in plain if letter in _LETTERS][:LONGEST_LEGEND]
    step = min(0.27, 4.7 / max(1, len(letters)))
    strokes = []
    for n, letter in enumerate(letters):
        turn = cmath.rect(1, (n - (len(letters) - 1) / 2) * step)
        for stroke in _LETTERS[letter].split():
            grid = zip(map(int, stroke[::2]), map(int, stroke[1::2]), strict=True)
            points = (CENTRE + complex((x - 2) * 2.3, y * 2 - 82) * turn for x, y in grid)
            strokes.append("M" + " ".join(f"{p.real:.1f} {p.imag:.1f}" for p in points))
    return "".join(strokes)


def ring(radii: Sequence[float]) -> list[complex]:
    return [CENTRE + cmath.rect(r, 2 * pi * n / len(radii)) for n, r in enumerate(radii)]
