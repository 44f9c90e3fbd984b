"""The postman's round: read the mail, do what has fallen due, and send what is waiting.

What is slow to import is loaded only when there is work for it, as the server starts this.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from math import inf
from threading import Event, Thread
from time import monotonic

from msgspec import Struct

from annales.channels.envelopes import Incoming
from annales.channels.mail import account, bounces, dispatch, files
from annales.channels.mail.faults import logged
from annales.club import clock, deadlines, umpire
from annales.club.campaigns import Campaigns
from annales.club.step import Step
from annales.engine.codec import pack, unpack
from annales.engine.errors import DamagedError, RefusalError, StorageError
from annales.store.post import Arrival, Fate

REPORT = "mail-report.json"
LAST_SENT = "mail-sent.json"
INTERVAL = 60.0  # seconds between rounds


class RoundReport(Struct):
    at: datetime
    read: int = 0  # mails
    woken: int = 0  # campaigns in which something fell due
    held: int = 0  # campaigns whose deadline waits until the mailbox can be read
    sent: int = 0
    dropped: int = 0  # letters that were outdated
    failed: int = 0  # letters given up
    postponed: int = 0  # letters that will be tried again
    problems: list[str] = []

    def complain(self, problem: str) -> None:
        if problem not in self.problems:
            self.problems.append(problem)

    @contextmanager
    def noting(self, what: str) -> Iterator[None]:
        """Whatever goes wrong in one part of a round, the other parts go on."""
        try:
            yield
        except RefusalError as refusal:
            self.complain(f"{what}. {refusal}")
        except Exception as fault:
            self.complain(f"{what} ({logged(fault)}).")


class _Sending(Struct):
    at: datetime


def do_round(campaigns: Campaigns) -> RoundReport:
    report = RoundReport(clock.now())
    all_read = _read_if_possible(campaigns, report)
    with report.noting("The deadlines could not be looked up"):
        for id in campaigns.post.ringing(clock.now().timestamp()):
            with report.noting(f"Campaign {id} could not go on"):
                _wake(campaigns, id, all_read, report)
    _send(campaigns, report)
    with report.noting("This report could not be kept"):
        _keep(report)
    return report


def last_report() -> RoundReport | None:
    return files.recall(REPORT, RoundReport)


def last_sent() -> datetime | None:
    """When a letter last left. Most leave between rounds, and are in no round's report."""
    sending = files.recall(LAST_SENT, _Sending)
    return sending.at if sending else None


def _keep(report: RoundReport) -> None:
    """Somebody who never plays by mail is spared a write to his disk every minute."""
    if report != RoundReport(report.at) or last_report() or account.saved():
        files.write(REPORT, report)


def read_mail(campaigns: Campaigns, id: str) -> bool:
    """Between rounds, before that campaign closes a stage. False if replies may still wait."""
    report = RoundReport(clock.now())
    if _read_if_possible(campaigns, report):
        return True
    return not (report.problems or campaigns.post.parcels(id, Fate.SENT))  # none could be answered


def _read_if_possible(campaigns: Campaigns, report: RoundReport) -> bool:
    with report.noting("The mail could not be read, so deadlines wait"):
        if saved := account.saved():
            return _read(campaigns, saved, report)
    return False


def _read(campaigns: Campaigns, saved: account.Saved, report: RoundReport) -> bool:
    """The bookmarks are stored last, beside what the mail caused, so they are never ahead of it."""
    from annales.channels.mail import mailbox

    post = campaigns.post
    imports, kept = post.bookmarks()
    old = None
    with suppress(DamagedError):  # the mailbox is simply read again
        old = unpack(kept, mailbox.Bookmarks) if kept else None
    haul = mailbox.fetch(saved, old, post.campaigns_of, post.has_arrived)
    for mail in haul.mails:
        if not post.has_arrived(mail.id):  # it may lie in two folders
            _receive(campaigns, mail, report)
            report.read += 1
    if haul.bookmarks != old:
        post.keep_bookmarks(imports, pack(haul.bookmarks))
    return post.bookmarks()[0] == imports or _read(campaigns, saved, report)


def _receive(campaigns: Campaigns, mail: Incoming, report: RoundReport) -> None:
    """A mail that trips a defect is listed for the umpire, and not tried again for ever."""
    try:
        if not bounces.receive(campaigns, mail):
            dispatch.receive(campaigns, mail)
    except StorageError:
        if not campaigns.post.has_arrived(mail.id):  # or another process has just dealt with it
            raise
    except Exception as fault:
        problem = f"A mail from {mail.sender} could not be dealt with ({logged(fault)})."
        report.complain(problem)
        if not campaigns.post.has_arrived(mail.id):
            arrival = Arrival(mail.id, mail.received.timestamp(), mail.sender, "", problem)
            campaigns.post.file(arrival, next(iter(campaigns.post.campaigns_of(mail.sender)), None))


def _wake(campaigns: Campaigns, id: str, all_read: bool, report: RoundReport) -> None:
    campaign = campaigns.open(id).campaign
    alarm = deadlines.next_alarm(campaign)
    if campaign.addresses and not all_read:
        report.held += 1
    elif alarm and (campaign.all_ready() or alarm <= report.at):
        campaigns.change(id, lambda _, step: umpire.wake(step, report.at))
        report.woken += 1


def _send(campaigns: Campaigns, report: RoundReport) -> None:
    with report.noting("The mail could not be sent"):
        if not campaigns.post.due_parcels(inf, 1):
            return
        from annales.channels.outbox import Dispatch

        sending = Dispatch(campaigns, account.load(), report.complain)
        sending.run()
        report.sent, report.dropped = sending.fates[Fate.SENT], sending.fates[Fate.DROPPED]
        report.failed, report.postponed = sending.fates[Fate.FAILED], sending.fates[Fate.WAITING]
    if report.sent:
        with report.noting("This report could not be kept"):
            files.write(LAST_SENT, _Sending(clock.now()))


class Postman:
    """Does a round every minute while the server runs, and sends new letters without waiting."""

    def __init__(self, campaigns: Campaigns, interval: float = INTERVAL) -> None:
        self._campaigns, self._interval = campaigns, interval
        self._bell, self._stopping = Event(), False
        self._thread = Thread(target=self._work, name="postman", daemon=True)

    def start(self) -> None:
        self._campaigns.watchers.append(self._ring)
        self._thread.start()

    def stop(self) -> None:
        """A round that hangs on a server is left behind: it is safe to cut off at any point."""
        self._campaigns.watchers.remove(self._ring)
        self._stopping = True
        self._bell.set()
        self._thread.join(timeout=3)

    def _ring(self, _: str, step: Step) -> None:
        if step.notices:
            self._bell.set()

    def _work(self) -> None:
        next_round = monotonic()
        while not self._stopping:
            if monotonic() >= next_round:
                do_round(self._campaigns)
                next_round = monotonic() + self._interval
            else:
                _send(self._campaigns, RoundReport(clock.now()))
            self._bell.wait(next_round - monotonic())
            self._bell.clear()
