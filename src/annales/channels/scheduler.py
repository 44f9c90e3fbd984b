"""A round of the post: read the mail, do what has fallen due, and send what is waiting.

What is slow to import is loaded only when there is work for it, as the server starts this.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from math import inf
from threading import Event, Thread
from time import monotonic

from msgspec import Struct

from annales.channels.errors import logged
from annales.channels.mail import account, files
from annales.club import clock
from annales.club.campaigns import Campaigns
from annales.club.routine import deadlines, waking
from annales.club.step import Step
from annales.engine.errors import RefusalError
from annales.store.post import Fate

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


def read_replies(campaigns: Campaigns, id: str) -> bool:
    """Between rounds, before that campaign closes a stage. False if replies may still wait."""
    report = RoundReport(clock.now())
    if _read_if_possible(campaigns, report):
        return True
    return not (report.problems or campaigns.post.parcels(id, Fate.SENT))  # none could be answered


def _read_if_possible(campaigns: Campaigns, report: RoundReport) -> bool:
    with report.noting("The mail could not be read, so deadlines wait"):
        if saved := account.saved():
            from annales.channels.mail.receiving import read_all

            report.read = read_all(campaigns, saved, report.complain)
            return True
    return False


def _wake(campaigns: Campaigns, id: str, all_read: bool, report: RoundReport) -> None:
    campaign = campaigns.open(id).campaign
    if campaign.addresses and not all_read:
        report.held += 1
    elif deadlines.needs_waking(campaign, report.at):
        campaigns.change(id, lambda _, step: waking.wake(step, report.at))
        report.woken += 1


def _send(campaigns: Campaigns, report: RoundReport) -> None:
    with report.noting("The mail could not be sent"):
        if not campaigns.post.due_parcels(inf, 1):
            return
        from annales.channels.outbox import Delivery

        sending = Delivery(campaigns, account.load(), report.complain)
        sending.run()
        report.sent, report.dropped = sending.fates[Fate.SENT], sending.fates[Fate.DROPPED]
        report.failed, report.postponed = sending.fates[Fate.FAILED], sending.fates[Fate.WAITING]
    if report.sent:
        with report.noting("This report could not be kept"):
            files.write(LAST_SENT, _Sending(clock.now()))


class Scheduler:
    """Does a round every minute while the server runs, and sends new letters without waiting."""

    def __init__(self, campaigns: Campaigns, interval: float = INTERVAL) -> None:
        self._campaigns, self._interval = campaigns, interval
        self._bell, self._stopping = Event(), False
        self._thread = Thread(target=self._work, name="scheduler", daemon=True)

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
