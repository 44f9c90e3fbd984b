"""Battles that are carried over to the next turn (MQ80)."""

from annales.engine.english import listed
from annales.mithridates.model import events
from annales.mithridates.model.position import Position
from annales.mithridates.words.scene import Line, Scene, Stage, sentence


@sentence(Stage.BATTLES)
def carried_over(scene: Scene, event: events.CarriedOver) -> Line:
    armies = listed(scene.names[key] for key in event.armies)
    text = f"The battle at {event.site} is carried over to the next turn, with {armies} pinned."
    return Line(text, ("MQ80",), event.armies, (event.site,), headline=True)


@sentence(Stage.CLOSE)
def called_off(scene: Scene, event: events.CalledOff) -> Line:
    text = f"The battle at {event.site} will not be fought, as one of its armies leaves the map."
    return Line(text, ("MQ80",), event.armies, (event.site,), headline=True)


def pinning(position: Position, key: str) -> str:
    """What a pinned player is told as he writes his orders."""
    return (
        f"Your army is pinned this turn, as the battle at {position.players[key].at} was carried "
        "over. It cannot move, change sides, lend, borrow or retire. The battle may be played at "
        "any time, with the same briefing, and is reported once this turn's moves are made."
    )
