"""One turn's events in plain words, in the order of resolution."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import groupby
from typing import Any

from msgspec import Struct

from annales.mithridates.model import events as ev
from annales.mithridates.model.board import Board
from annales.mithridates.model.position import Position
from annales.mithridates.model.reasons import Fate, Part, Pick, Reason, SiegeEnd, Taking
from annales.mithridates.words import encounters, fighting, lands, marches, morale, postponements  # noqa: F401 (each registers its sentences)
from annales.mithridates.words.fates import ending
from annales.mithridates.words.scene import SENTENCES, Line, Scene, Stage

__all__ = ["Line", "Section", "ending", "report"]


class Section(Struct, frozen=True):
    title: str
    lines: list[Line]


_MERGERS: dict[type, Callable[[Scene, Any], Iterator[Line]]] = {
    ev.PlaceChanged: lands.places_changed,
    ev.ProvinceChanged: lands.provinces_changed,
}
"""A run of these is worded as a whole."""

_STAGE_BY_CAUSE: dict[StrEnum, Stage] = {
    Part.MOVE: Stage.MARCHES,
    SiegeEnd.LIFTED: Stage.MARCHES,
    SiegeEnd.ESCAPED: Stage.MARCHES,
    Pick.SHIFT_ORDER: Stage.MARCHES,
    Pick.FIRST_CHECKED: Stage.ENCOUNTERS,
    Pick.NEAREST_ENEMY: Stage.ENCOUNTERS,
    Pick.INTERCEPTION_ORDER: Stage.ENCOUNTERS,
    Pick.TARGET: Stage.ENCOUNTERS,
    Pick.LEADER: Stage.ENCOUNTERS,
    Pick.FALL_BACK_ORDER: Stage.ENCOUNTERS,
    Reason.EVASION: Stage.ENCOUNTERS,
    Reason.BESIEGED: Stage.ATTRITION,
    Reason.REST: Stage.ATTRITION,
    Reason.STORMED_GARRISON: Stage.CONQUESTS,
    **dict.fromkeys(Taking, Stage.CONQUESTS),
    Taking.FORFEITED: Stage.CLOSE,
    Taking.BEQUEATHED: Stage.CLOSE,
    Fate.NO_REFUGE: Stage.CLOSE,
    Pick.RETURN_ORDER: Stage.CLOSE,
}


def report(board: Board, before: Position, events: Sequence[ev.Event]) -> list[Section]:
    """`events` are those of the turn played from `before`, whole or so far."""
    scene, stage = Scene(board, before, events), Stage.ORDERS
    lines: dict[Stage, list[Line]] = defaultdict(list)
    for run in _runs(events):
        stage = _stage(run[0], stage)
        lines[stage].extend(_tell(scene, run))
    sections = [Section(stage.value, lines[stage]) for stage in Stage if lines[stage]]
    return sections or [Section(Stage.MARCHES.value, [Line("Every army stays where it is.")])]


def _runs(events: Iterable[ev.Event]) -> Iterator[list[ev.Event]]:
    """Each event alone, but for the runs that are merged."""
    for (kind, _), group in groupby(events, lambda event: (type(event), _own_stage(event))):
        run = list(group)
        yield from [run] if kind in _MERGERS else ([event] for event in run)


def _tell(scene: Scene, run: list[ev.Event]) -> Iterable[Line]:
    kind = type(run[0])
    if kind in _MERGERS:
        return _MERGERS[kind](scene, run)
    line = SENTENCES[kind][0](scene, run[0])
    return [line] if line else []


def _stage(event: ev.Event, last: Stage) -> Stage:
    """Orders and marches are judged player by player. After them the stages never go back."""
    stage, order = _own_stage(event) or last, list(Stage)
    return stage if last is Stage.MARCHES else max(stage, last, key=order.index)


def _own_stage(event: ev.Event) -> Stage | None:
    cause = _cause(event)
    if cause and cause in _STAGE_BY_CAUSE:
        return _STAGE_BY_CAUSE[cause]
    return SENTENCES[type(event)][1] if type(event) in SENTENCES else None


def _cause(event: ev.Event) -> StrEnum | None:
    match event:
        case ev.MoraleChanged():
            return event.changes[0].reason
        case ev.Refused():
            return event.part
        case ev.Picked():
            return event.what
        case ev.PlaceChanged():
            return event.how
        case ev.SiegeEnded() | ev.Eliminated():
            return event.why
    return None
