"""Reads the battles and declared sides back from a turn's events."""

from collections.abc import Sequence

from annales.mithridates.model.battles import Battle
from annales.mithridates.model.events import BattleFixed, Event, SideChanged
from annales.mithridates.model.position import Position


def battles_in(events: Sequence[Event]) -> list[Battle]:
    return [event.battle for event in events if isinstance(event, BattleFixed)]


def revealed(before: Position, events: Sequence[Event]) -> Position:
    """The position as the turn began, but with everyone's allegiance declared."""
    position = before.copy()
    for event in events:
        if isinstance(event, SideChanged):
            position.players[event.player].side = event.side
    return position
