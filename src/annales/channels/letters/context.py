"""What a letter is written from."""

from datetime import datetime
from typing import NamedTuple

from annales.club.campaigns import Campaigns, Opened
from annales.club.gazette import Issue, issue
from annales.club.records import TurnRecord
from annales.club.records.notices import Notice, Topic
from annales.engine.codec import unpack
from annales.mithridates.model.battles import Battle
from annales.store.post import Fate


class Wording(NamedTuple):
    """All that a letter says differently when the umpire carries it."""

    reply: str  # opens a sentence
    how_to_play: str
    how_to_answer_a_message: str
    what_the_umpire_sees: str


_BY_MAILBOX = Wording(
    "Reply to this mail",
    "You play by replying to the latest mail, from this address and in plain English. "
    "A receipt says how your reply was read.",
    "A reply to this mail goes to everyone in the conversation, and is not read for orders.",
    "The desk shows no pending orders or private messages, but the umpire could still read them by "
    "opening the campaign's mailbox or its database. You are trusting the umpire not to.",
)
_BY_HAND = Wording(
    "Send the umpire a note",  # by mail or by chat
    "Your orders go in plain English to the umpire, who passes on the answers.",
    "The umpire passes on answers. Begin yours with “tell NAME:”.",
    "Everything goes through the umpire, who can read all your orders and private messages.",
)


class Context:
    def __init__(self, campaigns: Campaigns, opened: Opened, notice: Notice) -> None:
        self._campaigns = campaigns
        self.opened = opened
        self.notice = notice
        self.campaign = opened.campaign
        self.board = opened.theatre.board
        self.position = opened.campaign.position
        self.wording = _BY_HAND if self.campaign.by_hand else _BY_MAILBOX
        # None for the umpire and the public, who are told only what everyone knows.
        self.seat = notice.to if notice.to in opened.campaign.seats else None

    def latest_record(self) -> TurnRecord | None:
        number = self.campaign.last_moved
        return self._campaigns.turn_record(self.opened, number) if number else None

    def was_sent_last_round(self, topic: Topic) -> bool:
        """To every player."""
        parcels = self._campaigns.post.parcels(self.opened.id, Fate.SENT)
        sent, last = (unpack(one.body, Notice) for one in parcels), self.campaign.round - 1
        readers = {one.to for one in sent if (one.topic, one.round) == (topic, last)}
        return readers.issuperset(self.campaign.people)

    def latest_issue(self) -> Issue:
        return issue(self._campaigns, self.opened, self.campaign.last_moved)

    @property
    def own_battle(self) -> Battle | None:
        return self.campaign.battle_of(self.seat)

    def name(self, key: str) -> str:
        return self.position.players[key].name

    def named_with_player(self, key: str) -> str:
        seat = self.campaign.seats[key]
        player = "a bot" if seat.bot else seat.person
        return f"{self.name(key)} ({player})" if player else self.name(key)

    def spoken(self, when: datetime) -> str:
        return self.campaign.spoken(when, self.seat)

    def label_if_earlier(self, announcement: Notice) -> str:
        current = announcement.round == self.campaign.round
        return "" if current else f"Earlier, in turn {announcement.turn}"

    @property
    def demands_close(self) -> datetime | None:
        deadline = self.campaign.deadline
        return deadline.demands if deadline and not self.campaign.paused else None

    @property
    def by_when(self) -> str:
        """Ends a sentence that says what is due."""
        if self.campaign.paused:
            return " once play resumes (the campaign is paused)"
        deadline = self.campaign.deadline
        return f" by {self.spoken(deadline.due)}" if deadline else ""
