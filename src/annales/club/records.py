"""What is stored of a campaign. A change to any type in here needs a new FORMAT."""

from enum import StrEnum

from msgspec import Struct

from annales.atlas.campaign import Survey
from annales.mithridates.board import Board
from annales.mithridates.chance import Sealed
from annales.mithridates.events import Event
from annales.mithridates.orders import Demand, Order
from annales.mithridates.position import Position
from annales.mithridates.quick_battle import Fought
from annales.mithridates.scenario import Scenario
from annales.mithridates.turn import GameOver, Turn
from annales.mithridates.view import Options

KIND = "mithridates"
FORMAT = 1


class Battles(StrEnum):
    """How the campaign's battles are settled."""

    TABLETOP = "tabletop"
    QUICK = "quick"
    CHOICE = "choice"


class Stage(StrEnum):
    ORDERS = "orders"
    BATTLES = "battles"
    OVER = "over"


class Theatre(Struct, frozen=True):
    """The campaign's own copy of all that never changes."""

    scenario: Scenario
    board: Board
    survey: Survey


class Seat(Struct):
    token: str
    person: str = ""
    bot: str | None = None


class Sent(Struct, frozen=True):
    text: str  # as the player wrote it, in case of dispute
    order: Order
    ready: bool  # saved orders count either way; this only lets the turn resolve early


class Campaign(Struct, kw_only=True):
    name: str
    battles: Battles
    options: Options
    one_screen: bool  # its players share a computer, and their pages need no token
    seed: int | None = None  # makes a campaign at one screen repeatable
    umpire_token: str
    seats: dict[str, Seat]

    position: Position  # at the start of the present turn
    secret: str = ""  # of this turn's dice
    demands: list[Demand] = []
    sent: dict[str, Sent] = {}
    turn: Turn | None = None  # once the moves are made, while battles await their results
    battle_secrets: dict[str, str] = {}  # by site, in case it is settled by a quick battle
    outcome: GameOver | None = None

    @property
    def stage(self) -> Stage:
        if self.outcome:
            return Stage.OVER
        return Stage.BATTLES if self.turn else Stage.ORDERS

    @property
    def seal(self) -> str:
        return Sealed(self.secret).seal

    @property
    def people(self) -> list[str]:
        """The seats that no bot plays."""
        return [key for key, seat in self.seats.items() if not seat.bot]

    def awaited(self) -> list[str]:
        """The people with an army on the map who are not ready."""
        return [
            key
            for key in self.people
            if self.position.players[key].at and not (key in self.sent and self.sent[key].ready)
        ]


class QuickBattle(Struct, frozen=True):
    site: str
    fought: Fought
    secret: str


class Entry(Struct, omit_defaults=True):
    """What one step added to one turn's history."""

    events: list[Event] = []
    sent: dict[str, Sent] = {}  # the orders that were carried out
    quick_battles: list[QuickBattle] = []
    secret: str | None = None  # of the turn's dice, after their last roll


class Summary(Struct):
    name: str
    turn: int
    last_turn: int | None
    stage: Stage
    players: int
    one_screen: bool
