"""The adapter for an umpire who carries the mail himself: he pastes replies and sends letters."""

from typing import Literal

from msgspec import Struct

from annales.channels import carrying
from annales.channels.envelopes import Body, Incoming, Letter
from annales.channels.letters.staleness import is_outdated, is_superseded
from annales.channels.letters.subjects import LABELS, PRIVATE, by_importance
from annales.channels.replies import acts, codes
from annales.channels.replies.quotes import copies, quoting
from annales.club import clock
from annales.club.campaigns import Campaigns, Opened
from annales.club.records.notices import PUBLIC, Notice, Topic
from annales.club.step import Step
from annales.engine.codec import unpack
from annales.engine.errors import (
    ForbiddenError,
    IllegalError,
    RefusalError,
    StaleError,
    StorageError,
)
from annales.store.post import Arrival, Fate, Parcel

_ANSWERS = (Topic.RECEIPT, Topic.PROPOSAL)
_MENDABLE = (acts.UnclearError, IllegalError)  # unlike a mere “Thanks!”, they earn a letter


class Handled(Struct):
    outcome: Literal["taken", "proposed", "refused", "skipped", "whose"]
    lines: list[str]
    seat: str | None = None
    text: str = ""  # of a refused file, so that the umpire can correct it


class Waiting(Struct):
    bulletin: int | None  # its number
    letters: dict[str, tuple[int, str]]  # each reader's own: its number, and what it holds
    private: list[str]  # the readers for whom the bulletin is not enough


class ByHand:
    """It shows secrets, so no other kind of campaign may use it."""

    def __init__(self, campaigns: Campaigns, opened: Opened) -> None:
        if not opened.campaign.by_hand:
            raise ForbiddenError("Annales carries this campaign's mail, and shows it to nobody.")
        self.opened, self._campaigns, self._post = opened, campaigns, campaigns.post

    def paste(self, turn: int, seat: str, text: str) -> Handled:
        def act(opened: Opened, step: Step) -> Handled:
            step.require(turn, step.campaign.stage)
            return self._pass_on(opened, step, seat, quoting.split(text))

        try:
            return self._campaigns.change(self.opened.id, act)[1]
        except _MENDABLE as refusal:
            self._ask_back(seat, refusal)
            raise

    def _ask_back(self, seat: str, refusal: RefusalError) -> None:
        if seat in self.opened.campaign.people:
            self._campaigns.change(self.opened.id, lambda _, s: ask_back(s, seat, str(refusal)))

    def take_file(self, raw: bytes, seat: str | None) -> Handled:
        """One .eml file. `seat` says whose it is, if its sender's address does not."""
        from annales.channels.eml.parsing import parse

        mail = parse(raw, clock.now())
        # Named by campaign, so that a file dropped on the wrong desk is not used up.
        arrival = Arrival(f"{self.opened.id} {mail.id}", mail.received.timestamp(), mail.sender, "")
        if mail.automatic:
            return Handled("skipped", ["It is an automatic mail, not a player's."])
        if self._post.has_arrived(arrival.id):
            return Handled("skipped", ["It has been taken already, and counts once."])
        if not mail.sender:
            return Handled("refused", ["It is not a mail. Save the mail as an .eml file."])
        if not (seat := seat or codes.sole_sender(self._campaigns, self.opened, mail)):
            return Handled("whose", [f"It is from {mail.sender}."])
        return self._take_mail(seat, mail, arrival)

    def _take_mail(self, seat: str, mail: Incoming, arrival: Arrival) -> Handled:
        def act(opened: Opened, step: Step) -> Handled:
            _require_player(step, seat)
            codes.require_genuine(self._campaigns, opened, seat, mail)
            step.arrival = arrival
            return self._pass_on(opened, step, seat, mail.body, mail.thread)

        try:
            return self._campaigns.change(self.opened.id, act)[1]
        except StorageError:
            raise
        except RefusalError as refusal:
            if isinstance(refusal, _MENDABLE) and not mail.forged:
                self._ask_back(seat, refusal)
            words = copies.own_words(self._campaigns, self.opened, seat, mail.body)
            return Handled("refused", [str(refusal)], seat, "\n".join(words.lines))

    def _pass_on(
        self, opened: Opened, step: Step, seat: str, body: Body, thread: int | None = None
    ) -> Handled:
        """The umpire vouches for whose words these are, and that they came in time."""
        _require_player(step, seat)
        acts.receive(self._campaigns, opened, step, seat, body, thread, step.now)
        step.log(f"The umpire passed on a mail from {step.name(seat)}.")
        answers = [one for one in step.notices if one.to == seat and one.topic in _ANSWERS]
        lines = [line for notice in answers for line in notice.lines]
        if any(notice.topic is Topic.PROPOSAL for notice in answers):
            return Handled("proposed", lines, seat)
        return Handled("taken", lines or ["The answer is among the letters to send."], seat)

    def waiting(self) -> Waiting:
        """What is to be sent. Outdated notices are dropped.

        A letter has the number of its latest notice, so one that comes afterwards is no part of it.
        """
        parcels = self._post.parcels(self.opened.id, Fate.BY_HAND)
        current = self._current(parcels)
        for parcel in parcels:
            if parcel.id not in current:
                self._post.settle(parcel, Fate.DROPPED)
        latest = {notice.to: number for number, notice in current.items()}
        letters = {
            reader: (number, self._label([one for one in current.values() if one.to == reader]))
            for reader, number in latest.items()
        }
        public = carrying.in_bulletin(self._campaigns, self.opened, current)
        rest = (notice for number, notice in current.items() if number not in public)
        private = dict.fromkeys(one.to for one in rest if not carrying.is_plain_receipt(one))
        return Waiting(max(public, default=None), letters, list(private))

    def bulletin(self, number: int, keep: bool = True) -> Letter:
        """Number 0 is the present stage's in full, to send again."""
        from annales.channels.letters.table_bulletin import table_bulletin

        notices = self._in_bulletin(number) if number else self._sent_already()
        letter = table_bulletin(self._campaigns, self.opened, list(notices.values()))
        if keep:
            copies.keep_bulletin(self._campaigns, max(notices), letter)
        return letter

    def mark_bulletin_sent(self, number: int) -> None:
        notices = self._in_bulletin(number)
        for parcel in self._post.parcels(self.opened.id, Fate.BY_HAND):
            if parcel.id in notices:
                self._post.settle(parcel, Fate.SENT)

    def _in_bulletin(self, number: int) -> dict[int, Notice]:
        parcels = self._post.parcels(self.opened.id, Fate.BY_HAND)
        current = self._current([parcel for parcel in parcels if parcel.id <= number])
        if not (notices := carrying.in_bulletin(self._campaigns, self.opened, current)):
            raise StaleError("That bulletin is no longer waiting. Reload the page.")
        return notices

    def _sent_already(self) -> dict[int, Notice]:
        """Its copy goes with the last letter that left."""
        campaign, sent = self.opened.campaign, self._post.parcels(self.opened.id, Fate.SENT)
        if not sent:
            raise StaleError("No bulletin has been sent yet. Reload the page.")
        topic = Topic.INVITATION if campaign.round <= 1 else Topic.ORDERS
        return {sent[-1].id: Notice(PUBLIC, topic, campaign.position.turn, campaign.round)}

    @property
    def addresses(self) -> list[str]:
        campaign = self.opened.campaign
        addresses = (campaign.seats[key].address for key in campaign.people)
        return list(dict.fromkeys(filter(None, addresses)))

    def letter(self, number: int, keep: bool = True) -> Letter:
        """A copy is kept of any words that the umpire is given to send."""
        from annales.channels.letters.bundle import bundle

        notices = self._current(self._parcels(number))
        if (letter := bundle(self._campaigns, self.opened, list(notices.values()))) is None:
            raise StaleError("That letter is out of date, and need not be sent. Reload the page.")
        if keep:
            copies.keep(self._campaigns, max(notices), notices[max(notices)], letter)
        return letter

    def draft(self, number: int) -> bytes:
        """An .eml file with its pictures, which a mail program opens ready to send."""
        from annales.channels.eml.message import as_draft

        return as_draft(self.letter(number), self.opened.campaign.umpire_address, number)

    def bulletin_draft(self, number: int) -> bytes:
        from annales.channels.eml.message import as_draft

        sender = self.opened.campaign.umpire_address
        return as_draft(self.bulletin(number), sender, number, self.addresses)

    def mark_sent(self, number: int) -> None:
        for parcel in self._parcels(number):
            self._post.settle(parcel, Fate.SENT)

    def _current(self, parcels: list[Parcel]) -> dict[int, Notice]:
        campaign, notices = self.opened.campaign, [unpack(one.body, Notice) for one in parcels]
        return {
            parcels[n].id: notice
            for n, notice in enumerate(notices)
            if not is_outdated(campaign, notice) and not is_superseded(notice, notices[n + 1 :])
        }

    def _label(self, notices: list[Notice]) -> str:
        hidden = PRIVATE if self.opened.campaign.umpire_plays else ()
        held = dict.fromkeys(notice.topic for notice in notices if notice.topic not in hidden)
        names = ", ".join(LABELS[topic] for topic in sorted(held, key=by_importance))
        return names.capitalize() or "A letter"

    def _parcels(self, number: int) -> list[Parcel]:
        """Those of that letter that still wait. Its latest may have been dropped meanwhile."""
        parcels = self._post.parcels(self.opened.id, Fate.BY_HAND, Fate.DROPPED)
        readers = [unpack(parcel.body, Notice).to for parcel in parcels if parcel.id == number]
        if not readers:
            raise StaleError("That letter is no longer waiting. Reload the page.")
        waiting = (one for one in parcels if one.fate == Fate.BY_HAND and one.id <= number)
        return [one for one in waiting if unpack(one.body, Notice).to in readers]


def ask_back(step: Step, seat: str, question: str) -> None:
    """Leaves a letter about a reply that was refused. It is dropped if he is later understood."""
    step.notify(seat, Topic.REFUSAL, [question, "Nothing in your mail was applied."], asks=True)


def _require_player(step: Step, seat: str) -> None:
    if seat not in step.campaign.people:
        raise IllegalError(f"Choose one of the players: {', '.join(step.campaign.people)}.")
