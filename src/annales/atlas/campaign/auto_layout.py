"""Laying a board out from its places and routes: its frame, roads, provinces and names."""

from collections.abc import Callable
from itertools import product
from math import dist
from statistics import fmean

from annales.atlas.campaign.captions import sea_name
from annales.atlas.campaign.coordinates import locate
from annales.atlas.campaign.label_placement import (
    LONGEST_NAME,
    arrange,
    landmarks,
    place_choices,
    province_choices,
)
from annales.atlas.campaign.layout import (
    ANCHOR,
    SIGN,
    SPACING,
    Land,
    Road,
    Spot,
    Survey,
    box_about,
    middle,
)
from annales.atlas.campaign.obstacles import Obstacles, around, best
from annales.atlas.campaign.provinces import Country
from annales.atlas.projection import Box, Point, project
from annales.mithridates.model.board import Board, Kind, Sea

IsWater = Callable[[Box], bool]

MARGIN = 1.4 * SPACING
SEA_NAME = (640, 170)
SEA_LETTER = 45  # the width of one, in a sea's name


def lay_out(board: Board) -> Survey:
    points, scale = locate(board)
    frame = _frame(list(points.values()), MARGIN if scale else 1.6 * MARGIN)
    country, roads = Country(board, points, scale, frame), _roads(board, points, scale)
    obstacles = landmarks(
        ((place.kind, points[name]) for name, place in board.places.items()), roads
    )
    anchors = _anchors(board, points, obstacles, country.is_water)
    named = [place for place in board.places.values() if place.kind is not Kind.ENTRY]
    titles = {
        name: choices
        for name in country.provinces
        if [place.name for place in board.places_of[name]] != [name]
        and (choices := province_choices(name, *country.room_for_name(name)))
    }
    names = [place_choices(place.name, place.kind, points[place.name]) for place in named]
    labels = arrange(obstacles, [*names, *titles.values()], len(names))
    of_place = dict(zip((place.name for place in named), labels, strict=False))
    of_land = dict(zip(titles, labels[len(names) :], strict=True))
    frame = _widened(frame, [label.box for label in labels if label])
    return Survey(
        frame=frame,
        scale=scale,
        spots=tuple(
            Spot(name, place.kind, points[name], of_place.get(name), anchors.get(name))
            for name, place in board.places.items()
        ),
        roads=roads,
        lands=tuple(Land(n, country.outline(n), of_land.get(n)) for n in country.provinces),
        washes=country.washes(),
        limit=country.limit(),
        seas=_seas(board, points, frame, obstacles, country.is_water),
    )


def _frame(points: list[Point], margin: float) -> Box:
    xs, ys = zip(*points or [(0, 0)], strict=True)
    centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return box_about(centre, max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin)


def _widened(frame: Box, labels: list[Box]) -> Box:
    """The frame, widened so that no long name is cut off."""
    left = min([frame[0], *(x - SIGN for x, *_ in labels)])
    right = max([frame[0] + frame[2], *(x + width + SIGN for x, _, width, _ in labels)])
    return left, frame[1], right - left, frame[3]


def _roads(board: Board, points: dict[str, Point], scale: float | None) -> tuple[Road, ...]:
    index = {name: number for number, name in enumerate(board.places)}
    roads = []
    for route in board.routes:
        true = (project(*bend) for bend in route.via)
        bends = [(round(x * scale), round(y * scale)) for x, y in true] if scale else []
        course = (points[route.one], *bends, points[route.other])
        roads.append(Road((index[route.one], index[route.other]), route.cost, course))
    return tuple(roads)


def _anchors(
    board: Board, points: dict[str, Point], obstacles: Obstacles, is_water: IsWater
) -> dict[str, Box]:
    """Each port's anchors lie off it, in the water if there is any."""
    anchors = {}
    for port in (place for place in board.places.values() if place.seas):
        size = ANCHOR * len(port.seas), ANCHOR
        boxes = [box for _, box in around(points[port.name], size, SIGN + 1)]
        options = [
            (40 * (not is_water(box)) + dist(middle(box), points[port.name]), box) for box in boxes
        ]
        anchors[port.name] = best(sorted(options), obstacles)[1]
        obstacles.add(anchors[port.name])
    return anchors


def _seas(
    board: Board, points: dict[str, Point], frame: Box, obstacles: Obstacles, is_water: IsWater
) -> tuple[tuple[Sea, Box], ...]:
    """Each sea is named in open water off its own ports, or failing that wherever there is room."""
    left, top, width, height = frame
    letters = min(LONGEST_NAME, max(len(sea_name(board.names, sea)) for sea in Sea))
    across, down = max(SEA_NAME[0], SEA_LETTER * letters), SEA_NAME[1]
    step = max(50, width // 70)
    xs, ys = range(left, left + width - across, step), range(top + height - down, top, -step)
    boxes = [(x, y, across, down) for x, y in product(xs or [left], ys or [top])]
    dry = {box: _dryness(box, is_water) * (width + height) for box in boxes}
    shores = {sea: _own_ports(board, points, sea) for sea in Sea if board.ports[sea]}
    seas = []
    for sea in shores:
        options = [((_remoteness(middle(box), sea, shores) + dry[box]) / 100, box) for box in boxes]
        seas.append((sea, best(sorted(options), obstacles)[1]))
        obstacles.add(seas[-1][1])
    return tuple(seas)


def _dryness(box: Box, is_water: IsWater) -> float:
    """The cost of a sea's name lying on land. It is small if only the edges do."""
    if is_water(box):
        return 0
    return 0.2 if is_water(box_about(middle(box), box[2] / 3, box[3] / 3)) else 1


def _own_ports(board: Board, points: dict[str, Point], sea: Sea) -> list[Point]:
    own = [name for name in board.ports[sea] if len(board.places[name].seas) == 1]
    return [points[name] for name in own or board.ports[sea]]


def _remoteness(at: Point, sea: Sea, shores: dict[Sea, list[Point]]) -> float:
    """How far a point is from a sea's ports, counted many times over if the other's are nearer."""
    nearest = min(shores, key=lambda shore: min(dist(at, port) for port in shores[shore]))
    return fmean(dist(at, port) for port in shores[sea]) * (1 if nearest is sea else 10)
