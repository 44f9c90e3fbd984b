"""The postman's round, against real mail servers."""

import logging
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from msgspec.structs import replace

from annales.channels import outbox
from annales.channels.mail import account, dispatch, sending
from annales.channels.scheduler import Scheduler, do_round, last_report
from annales.club import clock
from annales.club.founding import Plan, SeatPlan
from annales.club.records.notices import PUBLIC, Topic
from annales.store.post import Fate
from tests.club.tables import SEATS
from tests.mail_servers import (
    HOST,
    PASSWORD,
    free_port,
    imap_server as imap_server,
    mail as mail,
    reply,
    text_of,
)

ASIA, PONTUS = "asia@example.org", "pontus@example.org"


class Club:
    def __init__(self, campaigns, mail):
        self.campaigns, self.mail = campaigns, mail
        self.now = datetime(2027, 3, 1, 12, tzinfo=UTC)

    def found(self):
        """Two people and two bots, with their first letters sent."""
        seats = {key: SeatPlan(bot="soldier") for key in SEATS}
        seats |= {"asia": SeatPlan("Ann", ASIA), "pontus": SeatPlan("Bob", PONTUS)}
        account.save(self.mail.account)
        self.id = self.campaigns.create(Plan(4, seats=seats)).id
        assert self.round().problems == []

    @property
    def opened(self):
        return self.campaigns.open(self.id)

    @property
    def campaign(self):
        return self.opened.campaign

    def round(self, **later):
        self.now += timedelta(**later)
        return do_round(self.campaigns)

    def answer(self, address, text, **where):
        message = reply(self.mail.smtp.to(address)[-1], text)
        self.mail.imap.append(message, **where)
        return message

    def tell(self, to, *texts, topic=Topic.RECEIPT, urgent=False):
        for text in texts:
            self.campaigns.change(
                self.id, lambda _, step, text=text: step.notify(to, topic, [text], urgent=urgent)
            )

    def errors(self, fate):
        return [parcel.error for parcel in self.campaigns.post.parcels(self.id, fate)]

    def last_text(self, address):
        return text_of(self.mail.smtp.to(address)[-1])


@pytest.fixture
def club(campaigns, mail, monkeypatch):
    club = Club(campaigns, mail)
    monkeypatch.setattr(clock, "now", lambda: club.now)
    club.found()
    return club


def test_a_reply_delivered_twice_counts_once(club, mail):
    assert mail.smtp.logins == 1
    mail.imap.append(club.answer(ASIA, "hold"), folder="Junk")
    report = club.round(minutes=1)
    assert (report.read, report.sent, report.problems) == (1, 1, [])
    assert club.campaign.sent["asia"].text == "hold"
    assert last_report() == report
    step = club.opened.step
    assert (club.round(minutes=1).read, club.opened.step) == (0, step)


def test_a_letter_that_joins_the_queue_during_a_round_is_not_overtaken(club, mail, monkeypatch):
    post, send = club.campaigns.post, sending.Courier.send
    club.tell("asia", "Older.")
    (older,) = post.parcels(club.id, Fate.WAITING)
    post.settle(older, Fate.BY_HAND)
    club.tell("pontus", "Under way.")

    def meanwhile(courier, message):
        send(courier, message)
        if message["To"] == PONTUS:
            post.settle(older, Fate.WAITING)
            club.tell("asia", "Newer.")

    monkeypatch.setattr(sending.Courier, "send", meanwhile)
    club.round()
    assert [text_of(one)[:6] for one in mail.smtp.to(ASIA)[-2:]] == ["Older.", "Newer."]


def test_after_a_month_asleep_the_mail_is_read_before_the_deadline_is_judged(club):
    due = club.campaign.deadline.due
    club.answer(ASIA, "hold", at=due - timedelta(minutes=1), folder="Archive")
    club.answer(PONTUS, "hold", at=due + timedelta(minutes=1))
    assert club.round(days=30).problems == []
    assert list(club.campaigns.turn_record(club.opened, 1).sent) == ["asia"]


def test_no_deadline_is_judged_while_the_mailbox_cannot_be_read(club, mail):
    unaddressed = club.campaigns.create(Plan(4)).id
    club.answer(ASIA, "hold")
    account.save(replace(mail.account, imap_port=free_port()))
    report = club.round(days=10)
    assert (report.held, club.opened.step) == (1, 0)
    assert "No answer" in report.problems[0]
    assert club.campaigns.open(unaddressed).campaign.last_moved == 1
    account.save(mail.account)
    club.round(minutes=1)
    assert list(club.campaigns.turn_record(club.opened, 1).sent) == ["asia"]


def test_with_smtp_down_play_goes_on_and_mail_waits(club, mail):
    mail.smtp.stop()
    for address in (ASIA, PONTUS):
        club.answer(address, "hold\nready")
    assert "No answer" in club.round(minutes=1).problems[0]
    assert club.campaign.last_moved == 1
    assert "No answer" in club.errors(Fate.WAITING)[0]
    mail.smtp.start()
    waiting = club.round(seconds=10)
    assert (waiting.sent, len(waiting.problems)) == (0, 1)
    assert club.round(minutes=2).sent > 0
    assert club.errors(Fate.WAITING) == []


def test_a_letter_that_must_wait_holds_back_only_its_own_readers(club, mail):
    mail.smtp.refusals[ASIA] = "450 Try later"
    club.tell("asia", "Primus.")
    club.round()
    mail.smtp.refusals.clear()
    club.tell("asia", "Secundus.")
    club.tell("pontus", "Tertius.")
    assert club.round().sent == 1
    assert club.round(minutes=2).sent == 2
    assert "Secundus." in club.last_text(ASIA)


def test_letters_are_given_up_when_refused_for_good_or_for_days(club, mail):
    mail.smtp.refusals |= {ASIA: "550 No such user", PONTUS: "452 Mailbox full"}
    club.tell("asia", "Primus.")
    club.tell("pontus", "Secundus.")
    assert club.round().failed == 1
    assert club.round(days=3).failed == 0
    for _ in range(outbox.FEWEST_TRIES):
        club.round(hours=1)
    first, second = club.errors(Fate.FAILED)
    assert "No such user" in first
    assert "Mailbox full" in second


def test_a_kill_after_sending_repeats_one_letter_with_its_id(club, mail, monkeypatch):
    club.tell("asia", "Primus.", "Secundus.")
    mail.smtp.messages.clear()
    with monkeypatch.context() as patch:
        patch.setattr(club.campaigns.post, "settle", lambda *_: sys.exit())
        with pytest.raises(SystemExit):
            club.round()
    club.round(minutes=2)
    first, again, second = (message["Message-ID"] for message in mail.smtp.messages)
    assert first == again != second


def test_a_stalled_queue_floods_nobody(club):
    club.tell("asia", *["Primus."] * (outbox.MOST_PER_READER + 2))
    assert [club.round().sent for _ in range(3)] == [outbox.MOST_PER_READER, 2, 0]


def test_an_urgent_letter_that_leaves_late_moves_the_deadline_once(club):
    due = club.campaign.deadline.due
    club.tell("pontus", "Rome demands.", topic=Topic.DEMAND, urgent=True)
    club.now = due - timedelta(hours=5)
    club.round()
    moved = club.campaign.deadline.due
    assert moved > due
    assert "now due" in club.last_text(ASIA)
    club.tell("pontus", "Rome demands.", topic=Topic.DEMAND, urgent=True)
    club.now = moved - timedelta(hours=5)
    club.round()
    assert club.campaign.deadline.due == moved


def test_one_broken_mail_stops_no_other(club, monkeypatch):
    receive = dispatch.receive
    monkeypatch.setattr(dispatch, "receive", lambda to, one: {PONTUS: receive}[one.sender](to, one))
    club.answer(ASIA, "hold")
    club.answer(PONTUS, "hold")
    assert len(club.round().problems) == 1
    assert list(club.campaign.sent) == ["pontus"]
    assert [stray.sender for stray in club.campaigns.post.strays(club.id)] == [ASIA]
    assert club.round().problems == []


def test_one_broken_campaign_stops_no_other(club, monkeypatch):
    other, open_one = club.campaigns.create(Plan(4)).id, club.campaigns.open
    monkeypatch.setattr(club.campaigns, "open", lambda id: open_one({other: other}[id]))
    assert club.id in club.round(days=10).problems[0]
    assert open_one(other).campaign.last_moved == 1


def test_letters_wait_for_an_account(club, mail):
    account.forget()
    club.tell("asia", "Primus.")
    assert club.round().problems == club.errors(Fate.WAITING) == [outbox.NO_ACCOUNT]
    account.save(mail.account)
    assert club.round().sent == 1


@pytest.fixture
def chat():
    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            server.posts.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.send_response(server.status)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer((HOST, 0), Hook) as server:
        server.posts, server.status = [], 500
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


def test_news_needs_no_account_pings_nobody_and_hides_its_address(club, chat, caplog):
    caplog.set_level(logging.DEBUG)
    account.forget()
    urls = [f"json://{HOST}:{chat.server_port}/hook-secret"]
    club.campaigns.change(club.id, lambda _, step: setattr(step.campaign, "news_urls", urls))
    club.tell(PUBLIC, "Hail, @everyone.", topic=Topic.ANNOUNCEMENT)
    (problem,) = club.round().problems
    chat.status = 200
    assert club.round(minutes=2).sent == 1
    assert "Hail" in chat.posts[-1]
    assert "@everyone" not in chat.posts[-1]
    assert "hook-secret" not in problem + caplog.text


def test_the_postman_sends_without_waiting_for_his_next_round(club):
    postman = Scheduler(club.campaigns)
    postman.start()
    for text in ("Primus.", "Secundus."):
        club.tell("asia", text)
        limit = time.monotonic() + 20
        while text not in club.last_text(ASIA):
            assert time.monotonic() < limit
            time.sleep(0.02)
    postman.stop()
    assert club.campaigns.watchers == []


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=60)


def test_tick_says_what_it_did_and_the_password_is_nowhere(mail, tmp_path):
    account.save(mail.account)
    done = python("-m", "annales", "campaign", "tick")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "Mails read: 0")
    account.save(replace(mail.account, password=f"{PASSWORD}-not"))
    failed = python("-m", "annales", "campaign", "tick")
    assert (failed.returncode, "app password" in failed.stderr) == (2, True)
    assert PASSWORD not in failed.stdout + failed.stderr
    holders = [file.name for file in tmp_path.iterdir() if PASSWORD.encode() in file.read_bytes()]
    assert holders == [account.FILE]


def test_an_idle_round_loads_no_mail_library(tmp_path, monkeypatch):
    monkeypatch.setenv("ANNALES_HOME", str(tmp_path))
    script = (
        "import sys; from annales.channels import scheduler as s;"
        " from annales.store.database import Database;"
        "s.do_round(s.Campaigns(Database.from_settings())); print(*sys.modules)"
    )
    loaded = set(python("-c", script).stdout.split())
    assert "annales.channels.scheduler" in loaded
    assert not loaded & {"imap_tools", "apprise", "annales.channels.letters"}
