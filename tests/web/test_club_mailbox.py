"""The mailbox settings, against real mail servers on loopback."""

import pytest
from playwright.sync_api import expect

from annales.channels.mail import account
from tests.mail_servers import bounce, mail_servers
from tests.server import running_server
from tests.web.browsing import assert_usable
from tests.web.test_club_desk import Club
from tests.web.test_club_in_browser import open_desk, press

SERVERS = ("imap_host", "imap_port", "smtp_host", "smtp_port")


@pytest.fixture
def provider(tmp_path, monkeypatch):
    with mail_servers(tmp_path, monkeypatch) as servers:
        yield servers


@pytest.fixture
def server(provider, tmp_path):
    with running_server(tmp_path) as server:
        yield server


def settings(provider):
    return {name: getattr(provider.account, name) for name in ("address", "user", *SERVERS)}


def test_a_mailbox_is_tested_checked_and_forgotten(page, provider):
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/mail")
    page.select_option("[name=provider]", label="Another provider")
    for name, value in (settings(provider) | {"to": "me@example.org"}).items():
        page.fill(f"[name={name}]", str(value))
    page.fill("[name=password]", provider.account.password)
    press(page, "Send me a test")
    expect(page.locator("#done")).to_contain_text("It works")
    assert len(provider.smtp.to("me@example.org")) == 1
    assert provider.account.password not in page.content()
    press(page, "Check the mail now")
    expect(page.locator("#round")).to_contain_text("Mails read: 0")
    assert_usable(page)
    press(page, "Forget this account")
    assert account.load() is None


def test_the_owner_checks_the_mail_from_the_desk(page, http, provider):
    account.save(provider.account)
    open_desk(page, Club(http))
    press(page, "Check the mail now")
    expect(page.locator("#round")).to_contain_text("Mails read: 0")
    for _ in range(40):  # the postman may still be sending
        if "The last letter left" in page.locator("#round").inner_text():
            break
        page.wait_for_timeout(250)
        page.reload()
    expect(page.locator("#round")).to_contain_text("The last letter left")


def test_the_desk_says_who_is_not_getting_mail(page, http, provider):
    account.save(provider.account)
    club = Club(http)
    for _ in range(40):  # the postman may still be sending
        if letters := provider.smtp.to("pontus@example.org"):
            break
        page.wait_for_timeout(250)
    provider.imap.append(bounce(letters[0]))
    open_desk(page, club)
    press(page, "Check the mail now")
    expect(page.locator("#unreached")).to_contain_text("Not getting mail: Pontus.")
    expect(page.locator("main")).to_contain_text("the address is not known")
    assert_usable(page)


def test_a_blank_password_is_kept_only_for_the_same_servers(http, provider):
    def save(**changes):
        return http.put("/mail/account", json=settings(provider) | changes).status_code

    assert save() == 422
    assert save(password=" abcd efgh ijkl mnop ") == 200
    assert save(address="other@example.org") == 200
    assert save(user="another") == 422
    assert save(smtp_port=provider.imap.port) == 422
    assert account.load().password == "abcdefghijklmnop"
