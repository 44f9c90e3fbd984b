"""The gazette as a page, as a file to share, and through the API."""

import re

from fastapi.testclient import TestClient
from playwright.sync_api import expect

from annales.web.app import create_app
from annales.web.campaign import gazette
from tests.web.browsing import faults_of
from tests.web.test_club_desk import Club, campaigns as campaigns
from tests.web.test_every_page import club_at_war

FILES = ("gazette/1/file", "history.html")
MARKUP = "<b>Kneel</b> & <script>document.title = 'run'</script>"


def test_the_files_hold_no_secret_and_do_not_stir_with_one(http, campaigns):
    club = Club(http, by_hand=True)
    club.call("POST", "/moves", turn=1).raise_for_status()

    def saved(bearer):
        club.desk(bearer)
        return [http.get(f"/campaigns/{club.id}/{path}").text for path in FILES]

    club.tokens["spectator"] = campaigns.open(club.id).campaign.spectator_token
    before = saved("spectator")
    for method, path, seat, body in (
        ("PUT", "/orders", "asia", {"turn": 2, "text": "demand troops from Bithynia"}),
        ("PUT", "/orders", "pontus", {"turn": 2, "text": "march to Amnias - Gangra"}),
        ("POST", "/messages", "pontus", {"to": ["asia"], "text": "At dawn."}),
    ):
        club.call(method, path, seat, **body).raise_for_status()
    assert saved("umpire") == saved("pontus") == before
    secrets = [*club.tokens.values(), campaigns.open(club.id).campaign.secret, "example.org"]
    for file in before:
        assert "An uneasy quiet" in file
        assert [secret for secret in [*secrets, club.id] if secret in file] == []
        assert not re.search(r'<script|<link|(?:src|href)="[^#]|url\((?!"data:|#)', file)


def test_a_file_is_made_where_python_has_no_font(database, monkeypatch, tmp_path):
    """As in the static edition."""
    monkeypatch.setattr(gazette, "files", lambda _: tmp_path)
    monkeypatch.setattr(gazette, "_font", gazette._font.__wrapped__)
    with TestClient(create_app(database), base_url="http://localhost") as client:
        file = client.get(f"/campaigns/{Club(client, by_hand=True).id}/history.html").text
    assert "War comes to Anatolia" in file
    assert "data:font" not in file


def test_who_may_write_for_whom(http, campaigns):
    club = Club(http)
    campaign = campaigns.open(club.id).campaign
    club.tokens |= {"asia": campaign.seats["asia"].token, "spectator": campaign.spectator_token}
    for bearer, seat in (("umpire", "pontus"), ("asia", "pontus"), ("spectator", None)):
        assert club.call("POST", "/pieces", bearer, text="I yield.", seat=seat).status_code == 403
    number = club.call("POST", "/pieces", "asia", text="Never.").json()["number"]
    assert club.call("DELETE", f"/pieces/{number}", "spectator").status_code == 403
    (column,) = club.call("GET", "/gazette/0", "spectator").json()["stop_press"]
    assert column["paragraphs"] == ["Never."]


def test_a_piece_is_written_shared_and_removed_on_a_phone(phone, http, tmp_path):
    club, _ = club_at_war(phone, http)
    phone.on("dialog", lambda question: question.accept())
    phone.goto(f"/campaigns/{club.id}")
    phone.get_by_role("link", name="Gazette", exact=True).click()
    phone.get_by_text("Write a proclamation").click()
    phone.get_by_label("Your words").fill(MARKUP)
    phone.get_by_role("button", name="Publish").click()
    expect(phone.locator(".gz-words")).to_have_text(MARKUP)
    expect(phone.get_by_label("Your words")).to_have_value("")
    here = phone.url
    for label in ("Save to share", "Save the whole history"):
        with phone.expect_download() as download:
            phone.get_by_role("link", name=label).click()
        download.value.save_as(file := tmp_path / download.value.suggested_filename)
        phone.goto(file.as_uri())
        expect(phone.locator(".gz-words")).to_have_text(MARKUP)
        assert not faults_of(phone)
        phone.goto(here)
    assert not faults_of(phone)
    phone.get_by_role("button", name="Remove").click()
    expect(phone.locator(".gz-words")).to_have_count(0)
