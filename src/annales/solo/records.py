"""What is stored of a solo game. A change to any type in here needs a new FORMAT."""

from typing import Annotated

from msgspec import Meta, Raw, Struct

from annales.rome.decisions import Decision
from annales.rome.events import Event
from annales.rome.state import Count, Phase, State
from annales.solo.mandate import Alarm, Mandate, Peril

KIND = "rome"
FORMAT = 1

Title = Annotated[str, Meta(max_length=80)]


class Tally(Struct):
    """Who made the decisions."""

    own: Count = 0
    advised: Count = 0  # the player gave the very answer that the steward advised
    delegated: Count = 0

    def share(self, decisions: int) -> float:
        return decisions / max(1, self.own + self.advised + self.delegated)


class Play(Struct):
    """The game as it stands, and how it is being played."""

    name: Title
    state: State
    mandate: Mandate
    tally: Tally
    reloaded: bool = False
    met: set[Phase] = set()  # the questions that the player has answered before
    peril: Peril = Peril.SAFE  # the worst that the player knows of, so that it is news only once
    recalled_by: Alarm | None = None


class Undo(Struct):
    step: int
    play: Raw


class Present(Struct):
    play: Play
    undos: list[Undo] = []  # back to the last die roll


class Record(Struct):
    """One step: the player's decision, the steward's after it, and all that came of them."""

    decisions: list[Decision]
    events: list[Event]


class Summary(Struct):
    name: str
    year: int
    regions: int
    score: int
    over: bool
    reloaded: bool
    tally: Tally
