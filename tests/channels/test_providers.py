"""Whole rounds with providers that rewrite ids, bounce, hang up and refuse logins for a while."""

from contextlib import ExitStack
from datetime import timedelta

import pytest
from icalendar import Calendar

from annales.channels.eml import parsing
from annales.channels.mail import account, sending
from annales.channels.scheduler import do_round
from annales.club.founding import Plan, SeatPlan
from annales.club.records.notices import Notice
from annales.engine.codec import unpack
from annales.store.post import Fate
from tests.mail_servers import (
    ADDRESS,
    bounce,
    imap_server as imap_server,
    mail as mail,
    reply,
    text_of,
    trust,
)

ASIA, PONTUS = "asia@example.org", "pontus@example.org"


@pytest.fixture
def begin(campaigns, mail, time):
    def begin(asia=ASIA):
        seats = {key: SeatPlan(bot="soldier") for key in ("bithynia", "cappadocia")}
        seats |= {"asia": SeatPlan("Ann", asia), "pontus": SeatPlan("Bob", PONTUS)}
        account.save(mail.account)
        return campaigns.create(Plan(4, seats=seats)).id

    return begin


def test_replies_count_when_the_provider_rewrites_message_ids(begin, campaigns, mail):
    mail.smtp.rewrites_ids = True
    id = begin()
    do_round(campaigns)
    for text in ("hold", "ready"):  # the second answers the receipt
        mail.imap.append(reply(mail.smtp.to(ASIA)[-1], text))
        do_round(campaigns)
    sent = campaigns.open(id).campaign.sent["asia"]
    assert (sent.text, sent.ready) == ("hold", True)


def test_a_forwarded_letter_hands_over_no_seat(begin, campaigns, mail):
    mail.smtp.rewrites_ids = True
    id = begin()
    do_round(campaigns)
    mail.imap.append(reply(mail.smtp.to(ASIA)[-1], "hold", sender=PONTUS))
    do_round(campaigns)
    assert campaigns.open(id).campaign.sent == {}
    assert "nothing in it was applied" in text_of(mail.smtp.to(PONTUS)[-1])


def test_an_accented_domain_gets_its_letters_and_gives_orders(begin, campaigns, mail):
    id = begin("jo@müller.example")
    assert do_round(campaigns).problems == []
    mail.imap.append(reply(mail.smtp.to("jo@xn--mller-kva.example")[-1], "hold"))
    do_round(campaigns)
    assert list(campaigns.open(id).campaign.sent) == ["asia"]


@pytest.mark.parametrize("address", [ASIA, f"jo@{'ü' * 70}.example"])
def test_one_bad_letter_holds_up_no_other(begin, campaigns, mail, address):
    mail.smtp.hangs_up_on = address
    id = begin(address)
    assert do_round(campaigns).problems
    left = campaigns.post.parcels(id, Fate.WAITING, Fate.FAILED)
    assert len(mail.smtp.to(PONTUS)) == len(left) > 0


def test_a_login_refused_for_a_while_is_no_wrong_password(begin, campaigns, mail, time):
    mail.smtp.login_refusal = "454 4.7.0 Cannot authenticate just now"
    id = begin()
    (problem,) = do_round(campaigns).problems
    assert "try again later" in problem
    assert "password" not in problem
    mail.smtp.login_refusal = None
    time.now += timedelta(minutes=2)
    assert do_round(campaigns).problems == []
    assert campaigns.post.parcels(id, Fate.WAITING, Fate.FAILED) == []


def test_the_calendar_file_names_its_organizer(begin, campaigns, mail):
    begin()
    do_round(campaigns)
    (file,) = mail.smtp.to(ASIA)[-1].iter_attachments()
    assert Calendar.from_ical(file.get_content()).events[0]["organizer"] == f"mailto:{ADDRESS}"


def test_too_many_connections_is_no_wrong_password(begin, campaigns, mail):
    begin()
    with ExitStack() as others:
        for _ in range(10):  # Dovecot's limit
            others.enter_context(mail.imap.client())
        (problem,) = do_round(campaigns).problems
    assert "try again later" in problem
    assert "password" not in problem


def test_a_computer_with_no_authorities_of_its_own_sends_mail(mail, monkeypatch, tmp_path):
    monkeypatch.delenv("SSL_CERT_FILE")
    monkeypatch.setattr("certifi.where", lambda: trust(tmp_path))
    sending.try_out(mail.account, ASIA)
    assert len(mail.smtp.to(ASIA)) == 1


@pytest.mark.parametrize("rewrites_ids", [False, True])
def test_a_letter_that_bounces_fails_and_gets_no_answer(begin, campaigns, mail, rewrites_ids):
    mail.smtp.rewrites_ids = rewrites_ids
    id = begin()
    do_round(campaigns)
    mail.imap.append(bounce(mail.smtp.to(ASIA)[0], status="5.2.2"))
    assert do_round(campaigns).sent == 0
    (parcel,) = campaigns.post.parcels(id, Fate.FAILED)
    assert unpack(parcel.body, Notice).to == "asia"
    assert "the mailbox is full" in parcel.error


def test_a_flood_of_large_mails_costs_little_and_loses_no_order(
    begin, campaigns, mail, monkeypatch
):
    id = begin()
    do_round(campaigns)
    for address, sender in [(ASIA, "eve@example.org"), (PONTUS, PONTUS)] * 6 + [(ASIA, ASIA)]:
        message = reply(mail.smtp.to(address)[-1], "hold", sender)
        message.add_attachment(bytes(2**20), "image", "png")
        mail.imap.append(message)
    mail.imap.append(b"From: eve@example.org\nSubject: [Annales] " + b"x" * 2**21 + b"\n\nhold")
    sizes, parse = [], parsing.parse
    monkeypatch.setattr(parsing, "parse", lambda raw, at: sizes.append(len(raw)) or parse(raw, at))
    assert do_round(campaigns).read == 14
    assert sorted(campaigns.open(id).campaign.sent) == ["asia", "pontus"]
    assert sum(sizes) < 5 * 2**20


def test_past_the_limit_strangers_are_listed_by_their_headers(begin, campaigns, mail, monkeypatch):
    monkeypatch.setattr("annales.channels.mail.intake.MOST_STRAYS", 2)
    id = begin()
    do_round(campaigns)
    for sender in ["eve@example.org"] * 3 + [ASIA]:
        mail.imap.append(reply(mail.smtp.to(ASIA)[-1], "hold", sender))
    do_round(campaigns)
    assert sorted(stray.text for stray in campaigns.post.strays(id)) == ["", "hold", "hold"]
    assert list(campaigns.open(id).campaign.sent) == ["asia"]


def test_an_accented_domain_may_be_registered_in_ascii(begin, campaigns, mail):
    id = begin("jo@xn--mller-kva.example")
    do_round(campaigns)
    mail.imap.append(reply(mail.smtp.to("jo@xn--mller-kva.example")[-1], "hold"))
    do_round(campaigns)
    assert list(campaigns.open(id).campaign.sent) == ["asia"]
