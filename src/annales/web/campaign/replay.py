"""What a turn's events put on the board."""

from collections.abc import Sequence

from msgspec import Struct

from annales.atlas.campaign import colour
from annales.mithridates.battles import Battle
from annales.mithridates.events import BattleFixed, Event, SideChanged, Travelled
from annales.mithridates.position import Position


class Plot(Struct):
    """A route, as the board's script draws it."""

    path: Sequence[str]
    colour: str
    sails: bool
    fight: bool = False


def battles_in(events: Sequence[Event]) -> list[Battle]:
    return [event.battle for event in events if isinstance(event, BattleFixed)]


def revealed(before: Position, events: Sequence[Event]) -> Position:
    """The position as the turn began, but with everyone's allegiance declared."""
    position = before.copy()
    for event in events:
        if isinstance(event, SideChanged):
            position.players[event.player].side = event.side
    return position


def marches_in(before: Position, events: Sequence[Event]) -> list[Plot]:
    fighters = {key for battle in battles_in(events) for key in battle.forces}
    return [
        Plot(event.path, colour(before, event.player), event.sailed, event.player in fighters)
        for event in events
        if isinstance(event, Travelled)
    ]
