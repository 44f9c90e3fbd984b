"""What is stored of a solo game. `upgrades` says how older formats become this one."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Raw, Struct, field

from annales.rome.bots.ruling.council import Matter
from annales.rome.bots.ruling.orders import Order
from annales.rome.bots.ruling.reign import Reign
from annales.rome.model.decisions import Decision, Phase
from annales.rome.model.events import Event
from annales.rome.model.officer import Name
from annales.rome.model.scenario import Year
from annales.rome.model.state import Count, State
from annales.solo.mandate import Alarm, Mandate, Peril

KIND = "rome"

LONGEST_TITLE = 80
Title = Annotated[str, Meta(max_length=LONGEST_TITLE)]
Sentence = Annotated[str, Meta(max_length=10_000)]


class Hand(StrEnum):
    """Who made a decision."""

    OWN = "own"
    ADVISED = "advised"  # the player gave the very answer that the steward advised
    DELEGATED = "delegated"


class Tally(Struct):
    """Who made the decisions."""

    own: Count = 0
    advised: Count = 0
    delegated: Count = 0

    def count(self, hand: Hand | None) -> None:
        self.own += hand is Hand.OWN
        self.advised += hand is Hand.ADVISED
        self.delegated += hand is Hand.DELEGATED

    def share(self, decisions: int) -> float:
        return decisions / max(1, self.own + self.advised + self.delegated)


class Origin(Struct, frozen=True):
    """The game that a branch left, and the turn at whose start it did."""

    game: Annotated[str, Meta(pattern=r"^[0-9a-f]{16}$")]
    name: Title
    turn: Count
    year: Year


class Edition(Struct, frozen=True):
    """A scenario other than the standard one. Only games of one edition are ranked together."""

    name: Name
    fingerprint: Title = ""  # of a scenario that this version does not ship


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
    origin: Origin | None = None
    edition: Edition | None = None
    imported: bool = False
    reign: Reign = field(default_factory=Reign)
    councils_met: set[Matter] = set()


class Undo(Struct):
    step: int
    play: Raw


class Present(Struct):
    play: Play
    undos: list[Undo] = []  # back to the last die roll


class Wording(Struct, frozen=True):
    """A decision as it was put when it was made."""

    words: Sentence
    advised: Sentence | None  # what the steward would have done, where the player did otherwise
    routine: bool  # advised or delegated, and only to do nothing or to shift a garrison


class Record(Struct):
    """One step: the player's decision, the steward's after it, and all that came of them."""

    decisions: list[Decision]
    events: list[Event]
    wordings: list[Wording | None]  # one for each decision; None where an old game left none
    opened_by: Hand | None = None  # who made the first decision; older games do not say
    orders: list[Order] = []  # the standing orders, as the player left them

    def hands(self) -> list[Hand | None]:
        return [Hand.DELEGATED if n else self.opened_by for n in range(len(self.decisions))]
