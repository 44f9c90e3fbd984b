"""Stored campaigns. One transaction stores a step, its history and the notices that it causes."""

from collections.abc import Callable, Hashable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import lru_cache
from hmac import compare_digest
from typing import TypeVar

from annales.club import clock
from annales.club.acts import diplomacy
from annales.club.founding import Plan, found
from annales.club.records import Campaign, Entry, Summary, Theatre, TurnRecord
from annales.club.records.notices import PUBLIC, UMPIRE, Message, Note, Notice
from annales.club.routine import deadlines, turns
from annales.club.step import Replies, Step, UnreadRepliesError, seat_view
from annales.club.upgrades import FORMAT
from annales.engine.codec import pack, unpack
from annales.engine.errors import ForbiddenError, IllegalError, NotFoundError, StaleError
from annales.mithridates.model.position import Position
from annales.mithridates.model.scenario import Scenario
from annales.mithridates.view import View
from annales.scenarios.library import Library
from annales.store import games
from annales.store.copies import CopyStore
from annales.store.database import Database
from annales.store.listings import legible
from annales.store.post import Consequences, Fate, PostStore
from annales.store.transfers import LastSeats

T = TypeVar("T")


@dataclass
class Opened:
    id: str
    step: int
    theatre: Theatre
    campaign: Campaign

    def view(self, seat: str) -> View:
        return seat_view(self.theatre, self.campaign, seat)

    def bearer_of(self, token: str) -> str:
        """A seat's key, UMPIRE or PUBLIC."""
        campaign = self.campaign
        tokens = {key: campaign.seats[key].token for key in campaign.people}
        tokens |= {UMPIRE: campaign.umpire_token, PUBLIC: campaign.spectator_token}
        for bearer, known in tokens.items():
            if compare_digest(token.encode(), known.encode()):
                return bearer
        raise ForbiddenError("That link does not open this campaign. Ask the umpire for yours.")


class Campaigns:
    def __init__(self, database: Database) -> None:
        self.store = games.GameStore(database, FORMAT)
        self.post = PostStore(database)
        self.copies = CopyStore(database)
        self.last_seats = LastSeats(database)
        self.read_replies: Callable[[str], bool] = lambda _: True  # `channels` fills this in
        self._library = Library(database)
        self.watchers: list[Callable[[str, Step], None]] = []  # told of each step, once stored
        self._theatre = lru_cache(maxsize=16)(self._read_theatre)

    def create(self, plan: Plan, scenario: Scenario | None = None) -> Opened:
        """A `scenario` from outside the library takes the place of the one that the plan names."""
        now = clock.now()
        step = Step(*found(plan, scenario or self._library.campaign(plan.scenario), now), now)
        turns.begin(step)
        id = self.store.create(pack(step.theatre), as_change(step, 0))
        self._tell_watchers(id, step)
        return Opened(id, 0, step.theatre, step.campaign)

    def open(self, id: str) -> Opened:
        stored = self.store.read(id)
        campaign = unpack(stored.state, Campaign)
        return Opened(id, stored.step, self._theatre(stored.scenario), campaign)

    def change(self, id: str, act: Callable[[Opened, Step], T]) -> tuple[Opened, T]:
        """A step that loses a race is taken again, under a lock, without redoing its slow work."""
        replies, contested = Replies.UNREAD, False
        worked_out: dict[Hashable, object] = {}
        while True:
            try:
                turn = self.store.locked(id) if contested else nullcontext(self.store.advance)
                with turn as advance:
                    opened = self._open_to_change(id)
                    before = _Before.of(opened.campaign)
                    step = Step(opened.theatre, opened.campaign, clock.now())
                    step.replies, step.worked_out = replies, worked_out
                    answer = act(opened, step)
                    try:
                        advance(id, opened.step, as_change(step, opened.step + 1, before))
                    except StaleError:
                        contested = True
                        continue
            except UnreadRepliesError:
                replies = Replies.READ if self.read_replies(id) else Replies.UNREADABLE
                continue
            opened.step += 1
            self._tell_watchers(id, step)
            return opened, answer

    def _open_to_change(self, id: str) -> Opened:
        opened = self.open(id)
        if opened.campaign.moved:
            raise StaleError("This campaign has moved to another computer, and goes on there.")
        return opened

    def delete(self, opened: Opened) -> None:
        self.last_seats.keep(opened.id, pack(opened.campaign.keys_held))
        self.store.delete(opened.id)

    def turn_record(self, opened: Opened, number: int) -> TurnRecord:
        campaign = opened.campaign
        if not 1 <= number <= campaign.last_moved:
            raise NotFoundError(f"Turn {number} has not been played.")
        steps = self.store.steps(opened.id, number, number)
        entries = [unpack(step.body, Entry) for step in steps if step.step <= opened.step]
        before, *later = self.positions(opened, number, number + 1)
        pending = campaign.turn if number == campaign.position.turn else None
        return TurnRecord.of(before, pending.position if pending else later[0], entries)

    def positions(self, opened: Opened, first: int, last: int) -> list[Position]:
        """As each of those turns began."""
        snapshots = self.store.snapshots(opened.id, first, last)
        return [unpack(snapshot.body, Position) for snapshot in snapshots]

    def journal(self, opened: Opened) -> list[Note | Message]:
        return [unpack(body, Note | Message) for body in self.post.journal(opened.id)]  # type: ignore[arg-type]

    def log(self, opened: Opened) -> list[Note]:
        return [item for item in self.journal(opened) if isinstance(item, Note)]

    def messages(self, opened: Opened, seat: str) -> list[Message]:
        messages = (item for item in self.journal(opened) if isinstance(item, Message))
        return [one for one in messages if diplomacy.may_read(opened.campaign, seat, one)]

    def message(self, opened: Opened, number: int) -> Message:
        for item in self.journal(opened):
            if isinstance(item, Message) and item.number == number:
                return item
        raise IllegalError("That message was not written to you.")

    def listed(self, damaged: list[str] | None = None) -> list[tuple[str, float, Summary]]:
        return list(legible(self.store.listings(), Summary, damaged))

    def _read_theatre(self, digest: str) -> Theatre:
        return unpack(self.store.scenario(digest), Theatre)

    def _tell_watchers(self, id: str, step: Step) -> None:
        for watcher in self.watchers:
            watcher(id, step)


@dataclass
class _Before:
    """What the indexes said before a step, so that most steps need not touch them."""

    alarm: float | None = None
    addresses: list[str] | None = None

    @classmethod
    def of(cls, campaign: Campaign) -> "_Before":
        alarm = deadlines.next_alarm(campaign)
        return cls(alarm.timestamp() if alarm else None, campaign.addresses)


def consequences(step: Step, before: _Before | None = None) -> Consequences:
    campaign, was = step.campaign, before or _Before()
    now = _Before.of(campaign)
    return Consequences(
        now=step.now.timestamp(),
        alarm=now.alarm,
        alarm_moved=now.alarm != was.alarm,
        addresses=None if now.addresses == was.addresses else now.addresses,
        journal=[(n, pack(item)) for n, item in step.journal],
        notices=[(_fate(campaign, notice), pack(notice)) for notice in step.notices],
        forwarded=step.forwarded,
        arrival=step.arrival,
        moved=campaign.moved,
    )


def as_change(step: Step, number: int, before: _Before | None = None) -> games.Change:
    campaign = step.campaign
    return games.Change(
        pack(Summary.of(campaign)),
        pack(campaign),
        [games.Step(turn, number, pack(entry)) for turn, entry in step.entries.items()],
        [games.Snapshot(position.turn, pack(position)) for position in step.snapshots],
        rewinds_to=step.rewinds_to,
        also=consequences(step, before).store,
    )


def _fate(campaign: Campaign, notice: Notice) -> Fate:
    return Fate.BY_HAND if campaign.by_hand and notice.to != PUBLIC else Fate.WAITING
