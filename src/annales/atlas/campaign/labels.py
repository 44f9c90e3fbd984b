"""Drawing the names of places and provinces, moved clear of the armies' counters."""

from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from annales.atlas.campaign.label_placement import baselines, landmarks, place_choices
from annales.atlas.campaign.layout import ANCHOR, Label, Spot, Survey, middle
from annales.atlas.campaign.obstacles import SOLID, Obstacles, best
from annales.atlas.campaign.signs import anchors
from annales.atlas.projection import Box, Point
from annales.atlas.svg import pin


class Labels(NamedTuple):
    places: list[Label | None]  # by the survey's spots
    provinces: list[Label | None]  # and by its lands


def clear_of(survey: Survey, covered: Sequence[Box]) -> Labels:
    """A place's name moves to another side of it. A province's is left out, rather than cut."""
    taken = Obstacles()
    for box in covered:
        taken.add(box, 3 * SOLID)
    places = [spot.label for spot in survey.spots]
    hidden = [index for index, label in enumerate(places) if label and taken.cost(label.box)]
    for index, label in enumerate(places):
        if label and index not in hidden:
            taken.add(label.box)
    for index in hidden:
        places[index] = moved = _elsewhere(survey.spots[index], _fixtures(survey), taken)
        taken.add(moved.box)
    titles = (land.label for land in survey.lands)
    return Labels(places, [None if title and taken.cost(title.box) else title for title in titles])


@lru_cache(maxsize=16)
def _fixtures(survey: Survey) -> Obstacles:
    obstacles = landmarks(((spot.kind, spot.at) for spot in survey.spots), survey.roads)
    for spot in survey.spots:
        if spot.anchors:
            obstacles.add(spot.anchors)
    for _, box in survey.seas:
        obstacles.add(box)
    for box in (land.label.box for land in survey.lands if land.label):
        obstacles.add(box, SOLID / 10)
    return obstacles


def _elsewhere(spot: Spot, *layers: Obstacles) -> Label:
    choices = place_choices(spot.name, spot.kind, spot.at)
    _, box = best(sorted((cost, box) for box, (cost, *_) in choices.items()), *layers)
    return Label(*choices[box][1:], box)


def of_places(survey: Survey, labels: Labels) -> str:
    return "".join(map(_of_place, survey.spots, labels.places))


def of_provinces(labels: Labels) -> str:
    return "".join(
        pin(middle(label.box), _text("province", label, middle(label.box)))
        for label in labels.provinces
        if label
    )


@lru_cache(maxsize=2048)
def _of_place(spot: Spot, label: Label | None) -> str:
    """Pinned to its place, so that it stays beside it at any zoom."""
    content = _text(f"town {spot.kind}", label, spot.at) if label else ""
    if spot.anchors:
        x, y = middle(spot.anchors)
        content += anchors(spot.anchors[2] // ANCHOR, x - spot.at[0], y - spot.at[1])
    return pin(spot.at, content, f' data-at="{escape(spot.name)}"')


def _text(kind: str, label: Label, origin: Point) -> str:
    return "".join(
        f'<text class="{kind}" x="{x - origin[0]:.0f}" y="{y - origin[1]:.0f}" '
        f'font-size="{label.size}">{escape(line)}</text>'
        for line, (x, y) in baselines(label)
    )
