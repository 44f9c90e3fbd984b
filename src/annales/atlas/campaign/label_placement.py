"""Measuring the names of places and provinces, and choosing where each one goes."""

from collections.abc import Iterable
from math import cos, dist, fsum, sin

from annales.atlas.campaign.layout import SIGN, SPACING, Label, Road, box_about, footprint, middle
from annales.atlas.campaign.obstacles import SOLID, Obstacles, Option, around, best
from annales.atlas.projection import Box, Point
from annales.atlas.svg import shorten
from annales.mithridates.model.board import Kind

Choices = dict[Box, tuple[float, tuple[str, ...], int]]  # a name's cost, lines and size in each box

LONGEST_NAME = 24
LEADING = 0.88
TRACKING = 0.07  # of a province's name, in ems
PROVINCE_SIZES = (46, 38)
SIZES = {Kind.CAPITAL: 54, Kind.CITY: 50, Kind.STRONGHOLD: 50, Kind.TRANSIT: 45}
PASSES = 6
VICINITY = 2 * SIGN + 56  # a name inside this square about another place seems to be its name

# EB Garamond semibold, in ems.
_WIDTHS = {
    letter: width
    for letters, width in (
        (" ijl.,'’-", 0.28),
        ("frstI", 0.37),
        ("acezJ", 0.44),
        ("bdghknopquvxyS0123456789", 0.53),
        ("BEFLPZ", 0.6),
        ("wACKRTVXY", 0.71),
        ("mDGHNOQU", 0.81),
        ("MW", 0.96),
    )
    for letter in letters
}


def text_width(text: str, size: float, tracking: float = 0) -> float:
    # Not sum, whose rounding changed in Python 3.12: a board is laid out alike on every version.
    return size * fsum(_WIDTHS.get(letter, _guess(letter)) + tracking for letter in text)


def _guess(letter: str) -> float:
    return 0.58 if letter.islower() else 0.85 if letter.isupper() else 1


def _line_breaks(name: str) -> list[tuple[str, ...]]:
    """On one line, and on two if it has a space to break at."""
    name = shorten(name, LONGEST_NAME)
    spaces = [index for index, letter in enumerate(name) if letter == " "]
    if not spaces:
        return [(name,)]
    cut = min(spaces, key=lambda index: abs(2 * index - len(name)))
    return [(name,), (name[:cut], name[cut + 1 :])]


def _extent(lines: tuple[str, ...], size: int, tracking: float = 0) -> Point:
    widest = max(text_width(line, size, tracking) for line in lines)
    return widest + 10, LEADING * size * len(lines)


def landmarks(places: Iterable[tuple[Kind, Point]], roads: Iterable[Road]) -> Obstacles:
    """The signs and roads that names keep clear of."""
    obstacles = Obstacles()
    for kind, at in places:
        obstacles.add(footprint(kind, at))
        obstacles.add(box_about(at, VICINITY, VICINITY), 22)
    for road in roads:
        obstacles.add_road(road.course)
    return obstacles


def place_choices(name: str, kind: Kind, at: Point) -> Choices:
    """Best beside its sign or squarely over or under it; smaller or farther off if it must be."""
    choices: Choices = {}
    near, usual = (SIGN - 9 if kind is Kind.TRANSIT else SIGN + 1), SIZES[kind]
    for cost, gap, size in ((0, near, usual), (45, near, usual - 8), (130, near + 26, usual - 8)):
        for lines in _line_breaks(name):
            for bearing, box in around(at, _extent(lines, size), gap, 24):
                askew = 16 * abs(sin(2 * bearing)) + 2 * abs(sin(bearing)) + 1 - cos(bearing)
                choices[box] = (cost + askew + 3 * len(lines), lines, size)
    return choices


def province_choices(name: str, heart: Point, room: Iterable[tuple[float, Point]]) -> Choices:
    """`room` has the points on which it may be centred, each with its cost."""
    settings = [
        (lines, size, _extent(lines, size, TRACKING))
        for lines in _line_breaks(name.upper())
        for size in PROVINCE_SIZES
    ]
    choices: Choices = {}
    for cost, point in room:
        remote = cost + 14 * dist(point, heart) / SPACING
        for lines, size, extent in settings:
            cramped = 4 * (PROVINCE_SIZES[0] - size)
            choices[box_about(point, *extent)] = (remote + cramped, lines, size)
    return choices


def arrange(obstacles: Obstacles, names: list[Choices], needed: int) -> list[Label | None]:
    """Each name moves in turn to its best box. After the first `needed`, one may be left out."""
    options: list[list[Option]] = [
        sorted((cost, box) for box, (cost, *_) in choices.items()) for choices in names
    ]
    boxes: dict[int, Box] = {}
    for done in range(PASSES):
        for index, ranked in enumerate(options):
            if index in boxes:
                obstacles.remove(boxes[index])
            if done < 2 or obstacles.cost(boxes[index]) >= SOLID:
                boxes[index] = best(ranked, obstacles)[1]
            obstacles.add(boxes[index])
    labels: list[Label | None] = [Label(*names[i][box][1:], box) for i, box in boxes.items()]
    for index in range(needed, len(names)):
        obstacles.remove(boxes[index])
        if obstacles.cost(boxes[index]) >= SOLID:
            labels[index] = None
        else:
            obstacles.add(boxes[index])
    return labels


def baselines(label: Label) -> list[tuple[str, Point]]:
    x, top = middle(label.box)[0], label.box[1]
    step = LEADING * label.size
    return [(line, (x, top + step * (row + 0.77))) for row, line in enumerate(label.lines)]
