"""Emptying the outbox. A parcel is settled only after it has left, so a kill loses none."""

from collections import Counter
from collections.abc import Callable
from datetime import timedelta
from math import inf

from annales.channels.eml.message import as_message
from annales.channels.errors import LetterError, ServerError, logged
from annales.channels.mail.account import Account
from annales.channels.mail.sending import Courier
from annales.channels.replies.quotes import copies
from annales.club import clock
from annales.club.campaigns import Campaigns, Opened
from annales.club.records.notices import PUBLIC, Notice
from annales.club.routine import deadlines
from annales.club.step import Step
from annales.engine.codec import unpack
from annales.engine.errors import StorageError
from annales.store.post import Fate, Parcel

MOST_PER_ROUND = 100
MOST_PER_READER = 10  # in one round
FIRST_WAIT = timedelta(minutes=2)  # it doubles; no other process tries the parcel meanwhile
LONGEST_WAIT = timedelta(hours=1)
# Both must pass before a letter is given up, since a laptop may have slept through the days.
PATIENCE = timedelta(days=3)
FEWEST_TRIES = 24
_MOST_SEEN = 10_000  # waiting parcels looked at in one round

NO_ACCOUNT = "Letters are waiting, but no mail account is set up. Set one up to send them."


class Delivery:
    """One round's sending."""

    def __init__(
        self, campaigns: Campaigns, account: Account | None, complain: Callable[[str], None]
    ) -> None:
        self.fates: Counter[Fate] = Counter()
        self._campaigns, self._post, self._complain = campaigns, campaigns.post, complain
        self._courier = Courier(account) if account else None
        self._outage: ServerError | None = None
        self._served: Counter[tuple[str, str]] = Counter()  # by campaign and reader

    def run(self) -> None:
        waiting = self._post.due_parcels(inf, _MOST_SEEN)
        try:
            for game in dict.fromkeys(parcel.game for parcel in waiting):
                self._serve(game)
        finally:
            if self._courier:
                self._courier.close()

    def _serve(self, game: str) -> None:
        """A letter that has to wait holds back the later ones to its reader."""
        held: set[str] = set()
        seen: set[int] = set()  # a change of way puts older letters in the queue
        # Sending may move a deadline, and the announcement of that should leave at once.
        while fresh := [p for p in self._post.parcels(game, Fate.WAITING) if p.id not in seen]:
            for parcel in fresh:
                if self.fates[Fate.SENT] >= MOST_PER_ROUND:
                    return
                notice = self._notice(parcel)
                if notice and notice.to not in held and not self._is_done(parcel, notice):
                    held.add(notice.to)
            seen.update(parcel.id for parcel in fresh)

    def _notice(self, parcel: Parcel) -> Notice | None:
        try:
            return unpack(parcel.body, Notice)
        except Exception as fault:
            self._settle(parcel, Fate.FAILED, _unwritable(parcel, fault))
            return None

    def _is_done(self, parcel: Parcel, notice: Notice) -> bool:
        now, reader = clock.now(), (parcel.game, notice.to)
        if now.timestamp() < parcel.due <= (now + LONGEST_WAIT).timestamp():  # or a clock was ahead
            if parcel.error:  # it stays in the report between tries
                self._complain(parcel.error)
            return False
        if self._served[reader] >= MOST_PER_READER:
            return False
        if notice.to != PUBLIC and not self._courier:
            self._await_account(parcel)
            return False
        wait = min(FIRST_WAIT * 2 ** min(parcel.attempts, 10), LONGEST_WAIT)
        if not self._post.claim(parcel, (now + wait).timestamp()):
            return False
        fate, error = self._attempt(parcel, notice)
        self._settle(parcel, fate, error)
        self._served[reader] += fate is Fate.SENT
        return fate is not Fate.WAITING

    def _await_account(self, parcel: Parcel) -> None:
        """It stays due, so that it leaves as soon as there is an account."""
        self._complain(NO_ACCOUNT)
        if parcel.error != NO_ACCOUNT and self._post.claim(parcel, parcel.due):
            self._post.settle(parcel, Fate.WAITING, NO_ACCOUNT)

    def _attempt(self, parcel: Parcel, notice: Notice) -> tuple[Fate, str | None]:
        if self._outage and notice.to != PUBLIC:
            return _after_failure(parcel), str(self._outage)
        try:
            return self._deliver(parcel, notice), None
        except ServerError as outage:
            self._outage = outage
            return _after_failure(parcel), str(outage)
        except LetterError as refusal:
            return Fate.FAILED if refusal.permanent else _after_failure(parcel), str(refusal)
        except StorageError as fault:
            return Fate.WAITING, str(fault)
        except Exception as fault:
            return Fate.FAILED, _unwritable(parcel, fault)

    def _deliver(self, parcel: Parcel, notice: Notice) -> Fate:
        from annales.channels.letters.composing import compose

        opened = self._campaigns.open(parcel.game)
        if notice.to == PUBLIC or not self._courier:
            return self._publish(opened, notice)
        letter = compose(self._campaigns, opened, notice, self._courier.account.address)
        if letter is None:
            return Fate.DROPPED
        if not letter.to:
            return Fate.BY_HAND
        copies.keep(self._campaigns, parcel.id, notice, letter)
        self._courier.send(as_message(letter, self._courier.account.address, parcel.serial))
        if notice.urgent:
            self._warn_fairly(opened, notice)
        return Fate.SENT

    def _publish(self, opened: Opened, notice: Notice) -> Fate:
        from annales.channels import chat
        from annales.channels.letters.chat_news import news, news_map

        story = news(self._campaigns, opened, notice)
        if story is None or not opened.campaign.news_urls:
            return Fate.DROPPED
        chat.publish(opened.campaign.news_urls, *story, news_map(opened, notice))
        return Fate.SENT

    def _warn_fairly(self, opened: Opened, notice: Notice) -> None:
        def warn(_: Opened, step: Step) -> None:
            if step.campaign.round == notice.round:
                deadlines.give_fair_warning(step)

        rehearsal = Step(opened.theatre, opened.campaign, clock.now())
        warn(opened, rehearsal)
        if rehearsal.journal:
            self._campaigns.change(opened.id, warn)

    def _settle(self, parcel: Parcel, fate: Fate, error: str | None) -> None:
        self._post.settle(parcel, fate, error)
        self.fates[fate] += 1
        if error:
            self._complain(error)


def _after_failure(parcel: Parcel) -> Fate:
    old = clock.now().timestamp() - parcel.created >= PATIENCE.total_seconds()
    return Fate.FAILED if old and parcel.attempts + 1 >= FEWEST_TRIES else Fate.WAITING


def _unwritable(parcel: Parcel, fault: Exception) -> str:
    return f"A letter of campaign {parcel.game} could not be written ({logged(fault)})."
