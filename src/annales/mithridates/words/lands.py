"""Steps 12 and 13: places and provinces change hands. A player's gains share a line."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from annales.engine.english import counted, listed
from annales.mithridates.board import Kind
from annales.mithridates.events import GarrisonHeld, PlaceChanged, ProvinceChanged, RhodesTried
from annales.mithridates.position import NEUTRAL
from annales.mithridates.reasons import Taking
from annales.mithridates.words.scene import Line, Scene

_CAPTURES = {
    Taking.SAT_OUT: "The garrison of {place} surrenders to {new}, who has spent the turn there.",
    Taking.STORMED: "{new} takes {place} from {old} by assault.",
    Taking.WON_IN_BATTLE: "{new} has won the storm, and takes {place} from {old} at no more cost.",
}
_GIVEN_UP = (Taking.FORFEITED, Taking.BEQUEATHED)


def garrison_held(scene: Scene, event: GarrisonHeld) -> Line:
    name = scene.names[event.player]
    if event.lacked_supremacy:
        text = f"{name} cannot take {event.place} without supremacy in the Mare Internum."
        return Line(text, ("M178",), (event.player,), (event.place,))
    text = f"{name} waits outside {event.place}, too cautious or too weak to assault its garrison."
    return Line(text, ("MQ64",), (event.player,), (event.place,))


def rhodes_tried(scene: Scene, event: RhodesTried) -> Line:
    text = (
        f"{scene.names[event.player]} needs a {event.needed} to take {event.place}, "
        f"rolls {event.die} and {'succeeds' if event.taken else 'fails'}."
    )
    return Line(text, ("M178",), (event.player,), (event.place,))


def places_changed(scene: Scene, changes: Iterable[PlaceChanged]) -> Iterator[Line]:
    groups = defaultdict(list)
    for change in changes:
        how = Taking.OCCUPIED if change.how is Taking.PASSED else change.how
        groups[how, change.old if how in _GIVEN_UP else change.new].append(change)
    for (how, _), group in groups.items():
        holders = [holder for change in group for holder in (change.new, change.old)]
        places = tuple(change.place for change in group)
        yield Line(_taking(scene, how, group), (how.rule,), scene.players(holders), places)


def _taking(scene: Scene, how: Taking, group: list[PlaceChanged]) -> str:
    first = group[0]
    new, old = (scene.holder(key) if key else "" for key in (first.new, first.old))
    if how in _CAPTURES:
        return _CAPTURES[how].format(place=first.place, new=new, old=old)
    if how in _GIVEN_UP:
        return f"The lands of {old} are given up: {_heirs(scene, group)}."
    if how is Taking.CONTESTED:
        return f"More than one army has passed through {_places(scene, group)}, now held by nobody."
    return f"{new} takes {_places(scene, group)}."


def _heirs(scene: Scene, group: list[PlaceChanged]) -> str:
    shares = defaultdict(list)
    for change in group:
        shares[scene.holder(change.new) if change.new else "nobody"].append(change)
    return "; ".join(f"{_places(scene, share)} to {heir}" for heir, share in shares.items())


def _places(scene: Scene, changes: list[PlaceChanged]) -> str:
    """Walled places by name, with whoever loses them, and the rest by number."""
    walled = [c for c in changes if scene.board.places[c.place].kind is not Kind.TRANSIT]
    names = [c.place + ("" if c.how in _GIVEN_UP else _loser(scene, c.old)) for c in walled]
    roads = len(changes) - len(walled)
    return listed([*names, counted(roads, "transit point")] if roads else names)


def _loser(scene: Scene, holder: str | None) -> str:
    return f" (lost by {scene.holder(holder)})" if holder else ""


def provinces_changed(scene: Scene, changes: Iterable[ProvinceChanged]) -> Iterator[Line]:
    groups = defaultdict(list)
    for change in changes:
        groups[change.new, None if change.new else change.old].append(change)
    for (new, old), group in groups.items():
        players = scene.players([new, *(change.old for change in group)])
        news = new in scene.names or old in scene.names
        yield Line(_control(scene, new, old, group), ("M173",), players, headline=news)


def _control(scene: Scene, new: str | None, old: str | None, group: list[ProvinceChanged]) -> str:
    if new in scene.names:
        gains = listed(scene.province(c.province) + _loser(scene, c.old) for c in group)
        return f"{scene.names[new]} now controls {gains}."
    provinces = listed(scene.province(change.province) for change in group)
    if new:
        return f"Control of {provinces} passes to {scene.holder(new)}."
    if old == NEUTRAL or old is None:
        return f"Nobody now controls {provinces}."
    return f"Control of {provinces} is lost by {scene.holder(old)}, and passes to nobody."
