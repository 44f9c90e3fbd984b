"""Steps 12 and 13: places and provinces change hands. A player's gains share a line."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from annales.engine.english import counted, listed
from annales.mithridates.model.board import Kind
from annales.mithridates.model.events import (
    GarrisonHeld,
    PlaceChanged,
    ProvinceChanged,
    RhodesTried,
)
from annales.mithridates.model.reasons import Taking
from annales.mithridates.words.scene import Line, Scene, Stage, sentence

_CAPTURES = {
    Taking.SAT_OUT: "The garrison of {place} surrenders to {new}, who has spent the turn there.",
    Taking.STORMED: "{new} takes {place} from {old} by assault.",
    Taking.WON_IN_BATTLE: "{new} has won the storm, and takes {place} from {old} at no more cost.",
}
_GIVEN_UP = (Taking.FORFEITED, Taking.BEQUEATHED)

Change = TypeVar("Change", PlaceChanged, ProvinceChanged)
Key = TypeVar("Key")


@sentence(Stage.CONQUESTS)
def garrison_held(scene: Scene, event: GarrisonHeld) -> Line:
    name = scene.names[event.player]
    if event.lacked_supremacy:
        sea = scene.board.names.internum
        text = f"{name} cannot take {event.place} without supremacy in the {sea}."
        return Line(text, ("M178",), (event.player,), (event.place,))
    why = "cautious" if event.player in scene.cautious else "weak"
    text = f"{name} waits outside {event.place}, too {why} to assault its garrison."
    return Line(text, ("MQ64",), (event.player,), (event.place,))


@sentence(Stage.CONQUESTS)
def rhodes_tried(scene: Scene, event: RhodesTried) -> Line:
    needed = "a 6" if event.needed == 6 else f"{event.needed} or more"
    text = (
        f"{scene.names[event.player]} needs {needed} to take {event.place}, "
        f"rolls {event.die} and {'succeeds' if event.taken else 'fails'}."
    )
    return Line(text, ("M178",), (event.player,), (event.place,))


def places_changed(scene: Scene, changes: Iterable[PlaceChanged]) -> Iterator[Line]:
    for (how, _), group in _grouped(changes, _story).items():
        holders = [holder for change in group for holder in (change.new, change.old)]
        places = tuple(change.place for change in group)
        yield Line(_taking(scene, how, group), (how.rule,), scene.players(holders), places)


def _story(change: PlaceChanged) -> tuple[Taking, str | None]:
    """The changes that share a line: one player's gains, or one holder's losses."""
    if change.how in (*_GIVEN_UP, Taking.CONTESTED):
        return change.how, change.old
    return Taking.OCCUPIED if change.how is Taking.PASSED else change.how, change.new


def _taking(scene: Scene, how: Taking, group: list[PlaceChanged]) -> str:
    first = group[0]
    new, old = scene.holder(first.new), scene.holder(first.old)
    if how in _CAPTURES:
        return _CAPTURES[how].format(place=first.place, new=new, old=old)
    if how is Taking.CONTESTED:
        why = "when more than one army passed through"
        return f"Nobody now holds {_places(scene, group)}, lost by {old} {why}."
    if how in _GIVEN_UP:
        shares = _grouped(group, lambda change: scene.holder(change.new)).items()
        heirs = "; ".join(f"{_places(scene, share)} to {heir}" for heir, share in shares)
        return f"The lands of {old} are given up: {heirs}."
    return f"{new} {_gains(scene, group, ('occupies', 'takes'), _places)}."


def _places(scene: Scene, changes: list[PlaceChanged]) -> str:
    """Walled places by name, and the rest by number."""
    names = [c.place for c in changes if scene.board.places[c.place].kind is not Kind.TRANSIT]
    roads = len(changes) - len(names)
    return listed([*names, counted(roads, "transit point")] if roads else names)


def provinces_changed(scene: Scene, changes: Iterable[ProvinceChanged]) -> Iterator[Line]:
    for (new, old), group in _grouped(changes, lambda c: (c.new, None if c.new else c.old)).items():
        if new in scene.names:
            gains = _gains(scene, group, ("wins control of", "takes control of"), _provinces)
            text = f"{scene.holder(new)} {gains}."
        elif new:
            text = f"Control of {_provinces(scene, group)} passes to {scene.holder(new)}."
        else:
            text = f"Nobody now controls {_provinces(scene, group)}, lost by {scene.holder(old)}."
        players = scene.players([new, *(change.old for change in group)])
        yield Line(text, ("M173",), players, headline=new in scene.names or old in scene.names)


def _provinces(scene: Scene, changes: list[ProvinceChanged]) -> str:
    return listed(scene.province(change.province) for change in changes)


def _gains(
    scene: Scene,
    changes: list[Change],
    verbs: tuple[str, str],
    named: Callable[[Scene, list[Change]], str],
) -> str:
    """What was nobody's, and then what was taken from each holder, with a verb for each."""
    shares = _grouped(changes, lambda change: change.old)
    deeds = [f"{verbs[0]} {named(scene, shares.pop(None))}"] if None in shares else []
    if taken := [f"{named(scene, s)} from {scene.holder(old)}" for old, s in shares.items()]:
        deeds.append(f"{verbs[1]} {', and '.join(taken)}")
    return ", and ".join(deeds)


def _grouped(changes: Iterable[Change], by: Callable[[Change], Key]) -> dict[Key, list[Change]]:
    groups = defaultdict(list)
    for change in changes:
        groups[by(change)].append(change)
    return groups
