"""Stored campaigns, each step stored before it is answered."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from hmac import compare_digest
from typing import TypeVar

from annales.club.founding import Plan, found
from annales.club.records import (
    FORMAT,
    KIND,
    Campaign,
    Entry,
    QuickBattle,
    Sent,
    Summary,
    Theatre,
)
from annales.club.umpire import Umpire, seat_view
from annales.engine.codec import pack, unpack
from annales.engine.errors import ForbiddenError, NotFoundError, StaleError
from annales.mithridates.events import Event
from annales.mithridates.position import Position
from annales.mithridates.view import View
from annales.store.database import Database
from annales.store.games import Change, GameStore, Snapshot, Step

T = TypeVar("T")

UMPIRE = "umpire"


@dataclass
class Opened:
    id: str
    step: int
    theatre: Theatre
    campaign: Campaign

    def view(self, seat: str) -> View:
        return seat_view(self.theatre, self.campaign, seat)

    def bearer_of(self, token: str) -> str:
        """A seat's key, or UMPIRE."""
        campaign = self.campaign
        tokens = {key: campaign.seats[key].token for key in campaign.people}
        for bearer, known in {**tokens, UMPIRE: campaign.umpire_token}.items():
            if compare_digest(token.encode(), known.encode()):
                return bearer
        raise ForbiddenError("That link does not open this campaign. Ask the umpire for yours.")


@dataclass
class TurnRecord:
    """One turn as it was played, or as far as it has got."""

    before: Position
    after: Position
    events: list[Event]
    sent: dict[str, Sent]
    quick_battles: list[QuickBattle]
    secret: str | None


class Campaigns:
    def __init__(self, database: Database) -> None:
        self.store = GameStore(database, KIND, FORMAT)
        self._theatre = lru_cache(maxsize=16)(self._read_theatre)

    def create(self, plan: Plan) -> Opened:
        theatre, campaign = found(plan)
        umpire = Umpire(theatre, campaign)
        umpire.open_turn()
        return Opened(self.store.create(pack(theatre), _change(umpire, 0)), 0, theatre, campaign)

    def open(self, id: str) -> Opened:
        stored = self.store.read(id)
        return Opened(
            id, stored.step, self._theatre(stored.scenario), unpack(stored.state, Campaign)
        )

    def change(self, id: str, act: Callable[[Opened, Umpire], T]) -> tuple[Opened, T]:
        """Players act at the same time, so a step that loses the race is simply taken again."""
        while True:
            opened = self.open(id)
            umpire = Umpire(opened.theatre, opened.campaign)
            answer = act(opened, umpire)
            try:
                self.store.advance(id, opened.step, _change(umpire, opened.step + 1))
            except StaleError:
                continue
            opened.step += 1
            return opened, answer

    def turn_record(self, opened: Opened, number: int) -> TurnRecord:
        campaign = opened.campaign
        if not 1 <= number < campaign.position.turn + bool(campaign.turn):
            raise NotFoundError(f"Turn {number} has not been played.")
        steps = self.store.steps(opened.id, number, number)
        entries = [unpack(step.body, Entry) for step in steps if step.step <= opened.step]
        before, *later = self.positions(opened, number, number + 1)
        pending = campaign.turn if number == campaign.position.turn else None
        return TurnRecord(
            before,
            pending.position if pending else later[0],
            [event for entry in entries for event in entry.events],
            {key: sent for entry in entries for key, sent in entry.sent.items()},
            [battle for entry in entries for battle in entry.quick_battles],
            next((entry.secret for entry in entries if entry.secret), None),
        )

    def positions(self, opened: Opened, first: int, last: int) -> list[Position]:
        """As each of those turns began."""
        return [
            unpack(shot.body, Position) for shot in self.store.snapshots(opened.id, first, last)
        ]

    def listed(self) -> list[tuple[str, float, Summary]]:
        return [(id, when, unpack(body, Summary)) for id, when, body in self.store.listings()]

    def _read_theatre(self, digest: str) -> Theatre:
        return unpack(self.store.scenario(digest), Theatre)


def _change(umpire: Umpire, step: int) -> Change:
    campaign = umpire.campaign
    summary = Summary(
        campaign.name,
        campaign.position.turn,
        campaign.options.last_turn,
        campaign.stage,
        len(campaign.seats),
        campaign.one_screen,
    )
    return Change(
        pack(summary),
        pack(campaign),
        [Step(number, step, pack(entry)) for number, entry in umpire.entries.items()],
        [Snapshot(position.turn, pack(position)) for position in umpire.snapshots],
    )
