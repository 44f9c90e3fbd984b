"""Writing, sending and fetching mail, against real servers."""

import traceback
from contextlib import closing
from datetime import timedelta
from email import message_from_bytes, policy

import pytest
from msgspec.structs import replace

from annales.channels.eml import parsing
from annales.channels.eml.message import as_message
from annales.channels.envelopes import Letter, Ticket
from annales.channels.mail import account, mailbox, sending
from annales.club import clock
from annales.engine.errors import RefusalError
from tests.mail_servers import (
    ADDRESS,
    PASSWORD,
    Smtp,
    free_port,
    imap_server as imap_server,
    mail as mail,
    reply,
    text_of,
)

LETTER = Letter(
    to="ann@example.org",
    campaign_name="The War",
    subject="Turn 1",
    text="Send orders — soon.",
    html='<img src="cid:map">',
    ticket=Ticket("0123456789abcdef", "c" * 24, 3),
    pictures={"map": lambda: b"\x89PNG"},
    calendar=b"BEGIN:VCALENDAR\r\n",
)
SENT = as_message(LETTER, ADDRESS, 5)


def test_a_letter_has_all_its_parts_and_its_ticket_comes_back():
    kinds = [part.get_content_type() for part in SENT.walk() if not part.is_multipart()]
    assert kinds == ["text/plain", "text/html", "image/png", "text/calendar"]
    assert SENT["Message-ID"] == as_message(LETTER, ADDRESS, 5)["Message-ID"]
    assert SENT["Message-ID"] != as_message(LETTER, ADDRESS, 6)["Message-ID"]
    assert parsing.parse(bytes(SENT), clock.now()).automatic
    answer = parsing.parse(bytes(reply(SENT, "hold")), clock.now())
    assert (answer.ticket, answer.body.lines, answer.automatic) == (LETTER.ticket, ["hold"], False)


def test_a_line_that_begins_with_from_arrives_as_written(mail):
    letter = replace(LETTER, text="From now on, reply here.\n")
    with closing(sending.Courier(mail.account)) as courier:
        courier.send(as_message(letter, ADDRESS, 5))
    assert text_of(mail.smtp.messages[0]) == letter.text


@pytest.mark.parametrize("gap", ["\r\n", "\u2028", "=?utf-8?q?=0D=0A?=", '" <x@example.org>, "'])
def test_users_text_adds_no_header(gap):
    text = f"Wär {gap}Bcc: x@example.org"
    raw = bytes(as_message(replace(LETTER, subject=text, campaign_name=text), ADDRESS, 1))
    message = message_from_bytes(raw, policy=policy.default)
    assert message.keys() == SENT.keys()
    assert [one.addr_spec for one in message["From"].addresses] == [ADDRESS]


def test_the_account_is_kept_privately(mail, tmp_path):
    assert account.load() is None
    account.save(mail.account)
    assert account.load() == mail.account
    assert (tmp_path / account.FILE).stat().st_mode & 0o777 == 0o600
    assert PASSWORD not in f"{account.saved()} {mail.account!r}"
    (tmp_path / account.FILE).write_text(PASSWORD)
    with pytest.raises(RefusalError, match="Set up the mail account again"):
        account.load()
    account.forget()
    assert account.load() is None


def test_trying_out_with_tls_and_with_starttls(mail):
    sending.try_out(mail.account, "ann@example.org")
    assert len(mail.smtp.to("ann@example.org")) == 1
    with Smtp(starttls=True) as mail.smtp:
        plain = replace(mail.account, imap_port=mail.imap.starttls_port, imap_security="starttls")
        sending.try_out(plain, "ann@example.org")
    assert len(mail.smtp.messages) == 1


def refusal_of(tried, to="ann@example.org"):
    with pytest.raises(RefusalError) as refusal:
        sending.try_out(tried, to)
    assert tried.password not in "".join(traceback.format_exception(refusal.value))
    return str(refusal.value)


def test_each_fault_names_its_cause(mail):
    good = mail.account
    assert "app password" in refusal_of(replace(good, password="not-the-password"))
    assert "No answer" in refusal_of(replace(good, imap_port=free_port()))
    assert "No answer" in refusal_of(replace(good, smtp_port=free_port()))
    assert "encryption" in refusal_of(replace(good, imap_port=mail.imap.starttls_port))
    assert "accented" in refusal_of(replace(good, password="two\r\nlines"))
    for to in ("", "ann", "ann@", "a@example.org\nBcc: b@example.org"):
        assert "Give an address" in refusal_of(good, to)
    mail.smtp.refusals["ann@example.org"] = f"550 Not with {PASSWORD}"
    assert "550" in refusal_of(good)
    with pytest.raises(RefusalError, match="app password"):
        sending.Courier(replace(good, password="not-the-password")).send(SENT)


def test_an_untrusted_certificate_is_refused(mail, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    assert "certificate" in refusal_of(mail.account)
    for starttls in (False, True):
        with Smtp(starttls) as mail.smtp, pytest.raises(RefusalError, match="certificate"):
            sending.Courier(mail.account).send(SENT)
        assert mail.smtp.logins == 0


def fetch(bookmarks=None):
    seated = {"bob@example.org": ["another campaign"]}
    return mailbox.fetch(account.saved(), bookmarks, lambda one: seated.get(one, []), lambda _: 0)


def words(haul):
    return [one.body.lines[0] for one in haul.mails]


def test_every_folder_is_read_in_order_of_arrival_and_left_as_it_was(mail):
    account.save(mail.account)
    for days, folder in enumerate(["Junk", "INBOX", "Drafts", "Archive", "Sent", "Trash"]):
        mail.imap.append(reply(SENT, folder), clock.now() + timedelta(days * 9), folder)
    mail.imap.append(reply(SENT, "seen"), clock.now() + timedelta(99), seen=True)
    flags = mail.imap.flags()
    assert words(fetch()) == ["Junk", "INBOX", "Archive", "Trash", "seen"]
    assert mail.imap.flags() == flags


def test_other_mail_and_older_mail_are_left_alone(mail):
    account.save(mail.account)
    mail.imap.append(reply(SENT, "old"), clock.now() - timedelta(minutes=5))
    mail.imap.append(b"From: bank@example.org\r\nSubject: About [Annales] \r\n\r\nprivate")
    mail.imap.append(b"From: bob@example.org\r\n\r\nplayer")
    mail.imap.append(b"From: eve@example.org\r\nSubject: AW: Re: [Annales] Turn 1\r\n\r\ntagged")
    assert words(fetch()) == ["player", "tagged"]


def test_mail_is_offered_until_dealt_with_and_then_no_folder_is_opened(mail, monkeypatch):
    account.save(mail.account)
    mail.imap.append(reply(SENT, "first"))
    assert words(fetch()) == ["first"]
    first = fetch().bookmarks
    mail.imap.append(reply(SENT, "second"))
    assert words(fetch(first)) == ["second"]
    second = fetch(first).bookmarks
    monkeypatch.delattr("imaplib.IMAP4.select")
    assert fetch(second) == mailbox.Haul([], second)


def test_beside_all_mail_only_spam_and_the_bin_are_read():
    flags = {"INBOX": (), "Label": (), "All": ("\\All",), "Spam": ("\\Junk",)}
    listed = [mailbox.FolderInfo(name, "/", own) for name, own in flags.items()]
    assert mailbox._folders(listed) == ["All", "Spam"]
