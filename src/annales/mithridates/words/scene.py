"""A line of a report, what is known of the turn so far, and the sentence for each event."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from typing import Any, TypeVar, get_type_hints

from msgspec import Struct

from annales.engine.english import listed
from annales.mithridates.model.board import Board
from annales.mithridates.model.events import BattleDecided, Event, Travelled
from annales.mithridates.model.position import NEUTRAL, Position, Side


class Line(Struct, frozen=True):
    """Plain text. A name may be a state's or a man's, so no line uses a pronoun for one."""

    text: str
    rules: tuple[str, ...] = ()
    players: tuple[str, ...] = ()  # the keys of those concerned
    places: tuple[str, ...] = ()
    headline: bool = False


class Stage(StrEnum):
    ORDERS = "Allegiance, garrisons and loans"
    MARCHES = "Marches"
    ENCOUNTERS = "Encounters"
    BATTLES = "Battles"
    ATTRITION = "Sieges and rest"
    CONQUESTS = "Places and provinces"
    CLOSE = "The close of the turn"


class Scene:
    def __init__(self, board: Board, before: Position, events: Sequence[Event]) -> None:
        self.board = board
        self.before = before
        self.names = {key: player.name for key, player in before.players.items()}
        self.sides = {key: player.side for key, player in before.players.items()}
        self.decided = {event.site for event in events if isinstance(event, BattleDecided)}
        self.paths: dict[str, tuple[str, ...]] = {
            key: (player.at,) for key, player in before.players.items() if player.at
        }
        self.travelled = {e.player: e.path for e in events if isinstance(e, Travelled)}
        self.cautious: set[str] = set()  # of those who marched
        self.diverted: set[str] = set()  # those whose change of course has been told
        self.battles: dict[str, str] = {}  # their names, by site
        self.lot: tuple[str, ...] = ()  # the places among which the next to be named was drawn

    def holder(self, key: str | None) -> str:
        others = {
            Side.ROME.value: self.board.names.power,
            Side.INDEPENDENT.value: self.board.names.rivals,
            NEUTRAL: "the neutrals",
        }
        return (self.names.get(key) or others[key]) if key else "nobody"

    def players(self, holders: Iterable[str | None]) -> tuple[str, ...]:
        """The keys of those who are players, each once."""
        return tuple(key for key in dict.fromkeys(holders) if key and key in self.names)

    def province(self, name: str | None) -> str:
        """Tells the land from a player, or a place, of the same name."""
        shared = name in self.names.values() or name in self.board.places
        return f"the province of {name}" if shared else f"{name}"

    def drawn(self, place: str) -> str:
        """A place, with the others that it might have been if it was drawn by lot."""
        others, self.lot = [other for other in self.lot if other != place], ()
        return f"{place} (by lot, rather than {listed(others, 'or')})" if others else place


Teller = Callable[[Scene, Any], Line | None]
_T = TypeVar("_T", bound=Teller)

SENTENCES: dict[type, tuple[Teller, Stage | None]] = {}


def sentence(stage: Stage | None = None) -> Callable[[_T], _T]:
    """Registers a function for the type of its `event`. With no stage, it stays in the last one."""

    def register(teller: _T) -> _T:
        SENTENCES[get_type_hints(teller)["event"]] = teller, stage
        return teller

    return register
