"""One step's work on a campaign, and all that must be stored with it."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from datetime import datetime
from enum import Enum, auto
from hashlib import sha256
from typing import Any, TypeVar

from msgspec.structs import replace

from annales.club.records import MOST_WRITTEN, Campaign, Entry, Stage, Theatre
from annales.club.records.dice import RecordedDice
from annales.club.records.notices import PUBLIC, UMPIRE, Message, Note, Notice, Topic
from annales.engine.codec import to_json
from annales.engine.errors import StaleError, TooLargeError
from annales.mithridates.model.position import Position
from annales.mithridates.view import View, view_of
from annales.store.post import Arrival, Fate, Parcel

T = TypeVar("T")

_NOT_YET = {
    Stage.STARTS: "The players are still choosing where to start.",
    Stage.ORDERS: "The moves of turn {} have not been made yet.",
    Stage.BATTLES: "The moves of turn {} have been made.",
    Stage.OVER: "The campaign is over.",
}


class Replies(Enum):
    UNREAD = auto()
    READ = auto()
    UNREADABLE = auto()


class UnreadRepliesError(Exception):
    """The step would resolve something. It is taken again once waiting replies have been read."""


def seat_view(theatre: Theatre, campaign: Campaign, seat: str) -> View:
    return view_of(theatre.board, campaign.options, campaign.position, campaign.demands, seat)


class Step:
    def __init__(self, theatre: Theatre, campaign: Campaign, now: datetime) -> None:
        self.theatre = theatre
        self.board = theatre.board
        self.campaign = campaign
        self.now = now
        self.entries: defaultdict[int, Entry] = defaultdict(Entry)  # by turn
        self.snapshots: list[Position] = []
        self.rewinds_to: int | None = None  # history from this turn on is struck out
        self.notices: list[Notice] = []
        self.forwarded: list[tuple[Parcel, Fate]] = []  # older letters, which go another way
        self.journal: list[tuple[int, Note | Message]] = []
        self.arrival: Arrival | None = None  # the reply that this step answers
        self.replies = Replies.UNREAD
        self.worked_out: dict[Hashable, Any] = {}  # kept if the step has to be taken again

    def once(self, key: Hashable, work: Callable[[], T]) -> T:
        if key not in self.worked_out:
            self.worked_out[key] = work()
        return self.worked_out[key]  # type: ignore[no-any-return]

    def read_replies(self) -> bool:
        """Call it before closing a stage. False if replies may be waiting that cannot be read."""
        if self.arrival or not self.campaign.addresses:  # an arrival is read in its order
            return True
        if self.replies is Replies.UNREAD:
            raise UnreadRepliesError
        return self.replies is Replies.READ

    def was_before(self, received: datetime, stamp: datetime | None) -> bool:
        """A stamp in the future was made by a clock that has since been put right."""
        return stamp is not None and received < stamp <= self.now

    def require(self, number: int, stage: Stage) -> None:
        """Whatever a player sends belongs to one turn, and never runs in another."""
        campaign, present = self.campaign, self.campaign.position.turn
        if number != present and not campaign.outcome:
            raise StaleError(f"That was for turn {number}, and it is turn {present}.")
        if campaign.stage is not stage:
            begun = stage is Stage.STARTS and not campaign.outcome
            raise StaleError(
                "Play has begun." if begun else _NOT_YET[campaign.stage].format(number)
            )

    @property
    def entry(self) -> Entry:
        return self.entries[self.campaign.position.turn]

    def dice(self) -> RecordedDice:
        """The turn's own. Their rolls are stored with this step."""
        return RecordedDice(self.campaign.secret, self.entry.rolls)

    def view(self, seat: str) -> View:
        return seat_view(self.theatre, self.campaign, seat)

    def name(self, seat: str) -> str:
        return self.campaign.position.players[seat].name

    def spoken(self, when: datetime) -> str:
        return self.campaign.spoken(when)

    def fresh_secret(self, purpose: str) -> str:
        campaign = self.campaign
        if campaign.seed is None:
            key = campaign.position.turn, campaign.rollbacks, purpose
            return self.once(key, lambda: secrets.token_hex(32))
        term = str(campaign.position.turn) + " again" * campaign.rollbacks
        return sha256(f"{campaign.seed} {term} {purpose}".encode()).hexdigest()

    def notify(
        self,
        to: str,
        topic: Topic,
        lines: Iterable[str] = (),
        *,
        urgent: bool = False,
        asks: bool = False,
        message: Message | None = None,
    ) -> None:
        campaign = self.campaign
        if campaign.can_reach(to):
            notice = Notice(
                to,
                topic,
                campaign.position.turn,
                campaign.round,
                campaign.seats[to].tenure if to in campaign.seats else 0,
                tuple(lines),
                message.number if message else None,
                message.sender if message else None,
                urgent,
                asks,
            )
            self.notices.append(notice)

    def add_to_receipt(self, seat: str, lines: Sequence[str], asks: bool = True) -> None:
        """To the last that this step has written him, so that he gets no second mail."""
        for number, notice in reversed(list(enumerate(self.notices))):
            if (notice.to, notice.topic) == (seat, Topic.RECEIPT):
                asks = notice.asks or (asks and bool(lines))
                self.notices[number] = replace(notice, lines=(*notice.lines, *lines), asks=asks)
                return
        if lines:
            self.notify(seat, Topic.RECEIPT, lines, asks=asks)

    def notify_all(self, topic: Topic, lines: Iterable[str] = ()) -> None:
        campaign, paragraphs = self.campaign, tuple(lines)
        playing = campaign.umpire_address in [seat.address for seat in campaign.seats.values()]
        for to in (*campaign.people, PUBLIC, *([] if playing else [UMPIRE])):
            self.notify(to, topic, paragraphs)

    def log(self, text: str) -> None:
        self.write(Note(self.now, self.campaign.position.turn, text))

    def announce(self, text: str) -> None:
        self.log(text)
        self.notify_all(Topic.ANNOUNCEMENT, [text])

    def write(self, item: Note | Message) -> None:
        campaign = self.campaign
        campaign.journal_length += 1
        self.journal.append((campaign.journal_length, item))
        if isinstance(item, Note):
            campaign.last_note += 1
            return
        for reader in item.parties.keys() - {item.sender}:
            campaign.seats[reader].last_message += 1
        campaign.seats[item.sender].written += len(to_json(item))
        if campaign.seats[item.sender].written > MOST_WRITTEN:
            raise TooLargeError(
                f"A player's messages may come to {MOST_WRITTEN / 1e6:g} MB in a campaign, and "
                "yours have. Write to the other players by your own mail."
            )
