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
from annales.mithridates.words import encounters, fates, fighting, lands, marches, morale
from annales.mithridates.words.fates import ending
from annales.mithridates.words.scene import Line, Scene

__all__ = ["Line", "Section", "ending", "report"]


class Section(Struct, frozen=True):
    title: str
    lines: list[Line]


class _Stage(StrEnum):
    ORDERS = "Allegiance, garrisons and loans"
    MARCHES = "Marches"
    ENCOUNTERS = "Encounters"
    BATTLES = "Battles"
    ATTRITION = "Sieges and rest"
    CONQUESTS = "Places and provinces"
    CLOSE = "The close of the turn"


_TELLERS: dict[type, tuple[Callable[[Scene, Any], Line | None], _Stage | None]] = {
    ev.Refused: (marches.refused, _Stage.ORDERS),
    ev.SideChanged: (marches.side_changed, _Stage.ORDERS),
    ev.DemandLapsed: (marches.demand_lapsed, _Stage.ORDERS),
    ev.Garrisoned: (marches.garrisoned, _Stage.ORDERS),
    ev.Lent: (marches.lent, _Stage.ORDERS),
    ev.Plotted: (marches.plotted, _Stage.MARCHES),
    ev.Shifted: (marches.shifted, _Stage.MARCHES),
    ev.Missed: (encounters.missed, _Stage.ENCOUNTERS),
    ev.EvasionTried: (encounters.evasion_tried, _Stage.ENCOUNTERS),
    ev.InterceptionTried: (encounters.interception_tried, _Stage.ENCOUNTERS),
    ev.Met: (encounters.met, _Stage.ENCOUNTERS),
    ev.FellBack: (encounters.fell_back, _Stage.ENCOUNTERS),
    ev.Travelled: (encounters.travelled, _Stage.ENCOUNTERS),
    ev.SiegeBegan: (fighting.siege_began, _Stage.ENCOUNTERS),
    ev.BattleFixed: (fighting.battle_fixed, _Stage.BATTLES),
    ev.BattleDecided: (fighting.battle_decided, _Stage.BATTLES),
    ev.LegionariesEarned: (fighting.legionaries_earned, _Stage.BATTLES),
    ev.WentInside: (fighting.went_inside, _Stage.BATTLES),
    ev.Withdrew: (fighting.withdrew, _Stage.BATTLES),
    ev.Routed: (fighting.routed, _Stage.BATTLES),
    ev.Blockaded: (fighting.blockaded, _Stage.ATTRITION),
    ev.Supplied: (fighting.supplied, _Stage.ATTRITION),
    ev.GarrisonHeld: (lands.garrison_held, _Stage.CONQUESTS),
    ev.RhodesTried: (lands.rhodes_tried, _Stage.CONQUESTS),
    ev.Retired: (fates.retired, _Stage.CLOSE),
    ev.BecameRoman: (fates.became_roman, _Stage.CLOSE),
    ev.TookRefuge: (fates.took_refuge, _Stage.CLOSE),
    ev.Returned: (fates.returned, _Stage.CLOSE),
    ev.SeaChanged: (fates.sea_changed, _Stage.CLOSE),
    ev.GameEnded: (fates.game_ended, _Stage.CLOSE),
    ev.Picked: (encounters.picked, None),
    ev.MoraleChanged: (morale.changed, None),
    ev.SiegeEnded: (fighting.siege_ended, None),
    ev.Eliminated: (fates.eliminated, None),
}
"""Who words each event, and its usual stage. With none, it stays with the event before it."""

_MERGERS: dict[type, Callable[[Scene, Any], Iterator[Line]]] = {
    ev.PlaceChanged: lands.places_changed,
    ev.ProvinceChanged: lands.provinces_changed,
}
"""A run of these is worded as a whole."""

_STAGE_BY_CAUSE: dict[StrEnum, _Stage] = {
    Part.MOVE: _Stage.MARCHES,
    SiegeEnd.LIFTED: _Stage.MARCHES,
    SiegeEnd.ESCAPED: _Stage.MARCHES,
    Pick.SHIFT_ORDER: _Stage.MARCHES,
    Pick.FIRST_CHECKED: _Stage.ENCOUNTERS,
    Pick.NEAREST_ENEMY: _Stage.ENCOUNTERS,
    Pick.INTERCEPTION_ORDER: _Stage.ENCOUNTERS,
    Pick.TARGET: _Stage.ENCOUNTERS,
    Pick.LEADER: _Stage.ENCOUNTERS,
    Pick.FALL_BACK_ORDER: _Stage.ENCOUNTERS,
    Reason.EVASION: _Stage.ENCOUNTERS,
    Reason.BESIEGED: _Stage.ATTRITION,
    Reason.REST: _Stage.ATTRITION,
    Reason.STORMED_GARRISON: _Stage.CONQUESTS,
    **dict.fromkeys(Taking, _Stage.CONQUESTS),
    Taking.FORFEITED: _Stage.CLOSE,
    Taking.BEQUEATHED: _Stage.CLOSE,
    Fate.NO_REFUGE: _Stage.CLOSE,
    Pick.RETURN_ORDER: _Stage.CLOSE,
}


def report(board: Board, before: Position, events: Sequence[ev.Event]) -> list[Section]:
    """`events` are those of the turn played from `before`, whole or so far."""
    scene, stage = Scene(board, before, events), _Stage.ORDERS
    lines: dict[_Stage, list[Line]] = defaultdict(list)
    for run in _runs(events):
        stage = _stage(run[0], stage)
        lines[stage].extend(_tell(scene, run))
    sections = [Section(stage.value, lines[stage]) for stage in _Stage if lines[stage]]
    return sections or [Section(_Stage.MARCHES.value, [Line("Every army stays where it is.")])]


def _runs(events: Iterable[ev.Event]) -> Iterator[list[ev.Event]]:
    """Each event alone, but for the runs that are merged."""
    for (kind, _), group in groupby(events, lambda event: (type(event), _own_stage(event))):
        run = list(group)
        yield from [run] if kind in _MERGERS else ([event] for event in run)


def _tell(scene: Scene, run: list[ev.Event]) -> Iterable[Line]:
    kind = type(run[0])
    if kind in _MERGERS:
        return _MERGERS[kind](scene, run)
    line = _TELLERS[kind][0](scene, run[0])
    return [line] if line else []


def _stage(event: ev.Event, last: _Stage) -> _Stage:
    """Orders and marches are judged player by player. After them the stages never go back."""
    stage, order = _own_stage(event) or last, list(_Stage)
    return stage if last is _Stage.MARCHES else max(stage, last, key=order.index)


def _own_stage(event: ev.Event) -> _Stage | None:
    cause = _cause(event)
    if cause and cause in _STAGE_BY_CAUSE:
        return _STAGE_BY_CAUSE[cause]
    return _TELLERS[type(event)][1] if type(event) in _TELLERS else None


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
