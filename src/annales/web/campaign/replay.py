"""What a turn's events put on the board."""

from collections.abc import Sequence

from msgspec import Struct

from annales.atlas.campaign import colour
from annales.mithridates.model.event_queries import battles_in
from annales.mithridates.model.events import Event, Travelled
from annales.mithridates.model.position import Position


class Plot(Struct):
    """A route, as the board's script draws it."""

    path: Sequence[str]
    colour: str
    sails: bool
    fight: bool = False


def marches_in(before: Position, events: Sequence[Event]) -> list[Plot]:
    fighters = {key for battle in battles_in(events) for key in battle.forces}
    return [
        Plot(event.path, colour(before, event.player), event.sailed, event.player in fighters)
        for event in events
        if isinstance(event, Travelled)
    ]
