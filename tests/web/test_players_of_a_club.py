"""A club's campaign as its players see it in a browser, each through a private link."""

import pytest
from playwright.sync_api import expect

from tests.club.tables import INTO_BATTLE, SEATS
from tests.web.browsing import assert_usable


@pytest.fixture
def club(http):
    def found(**plan):
        plan = {"players": 4, "calendar": {"zone": "Europe/London"}, **plan}
        return http.post("/api/campaigns", json=plan).raise_for_status().json()

    return found


def sit(page, keys, seat):
    page.goto(keys["seats"][seat]["link"])
    page.wait_for_selector("[aria-label=Morale]")


def test_a_player_chooses_his_start_and_then_sends_orders_by_phone(phone, club):
    keys = club(
        choose_starts=True,
        seats={key: {"bot": "soldier"} for key in SEATS[2:]} | {"asia": {"start": "Ephesus"}},
    )
    sit(phone, keys, "pontus")
    assert_usable(phone)
    phone.check("[value=Amasia]")
    phone.click("text=Start here")
    expect(phone.locator(".asking")).to_contain_text("Your army is at Amasia")
    expect(phone.locator(".due")).to_contain_text("20:00")
    phone.click("text=Send, but wait")
    expect(phone.locator("#saved")).to_have_text("Your orders are saved.")
    expect(phone.locator(".asking")).to_contain_text("Orders have come from Pontus.")


def test_a_deadline_is_shown_in_the_readers_zone_too(chromium, club):
    context = chromium.new_context(timezone_id="Asia/Tokyo")
    sit(page := context.new_page(), club(), "pontus")
    expect(page.locator(".due")).to_contain_text("for you")
    context.close()


def test_one_player_reports_a_battle_and_the_other_confirms(page, phone, http, club):
    keys = club()
    for seat, key in keys["seats"].items():
        body = {"turn": 1, "text": INTO_BATTLE.get(seat, "hold"), "ready": True}
        bearer = {"authorization": f"Bearer {key['token']}"}
        http.put(f"/api/campaigns/{keys['id']}/orders", json=body, headers=bearer)
    sit(page, keys, "pontus")
    page.get_by_label("VP of Pontus").first.fill("15")
    page.locator("[name=broke]").first.select_option(label="neither army")
    page.click("button:has-text('Report the result')")
    page.click("dialog .primary")
    expect(page.locator(".battle-card")).to_contain_text("yet to be confirmed")
    sit(phone, keys, "bithynia")
    assert_usable(phone)
    phone.get_by_label("tell the umpire why").fill("It was 14")
    phone.click("button:has-text('Dispute')")
    expect(phone.locator(".battle-card")).to_contain_text("disputed")
    desk = http.get(f"/campaigns/{keys['id']}/desk")
    assert "It was 14" in desk.text
    expect(phone.locator(".battle-card .primary:visible")).to_have_count(0)
    phone.once("dialog", lambda question: question.accept())
    phone.click("text=Withdraw the dispute")
    expect(phone.locator(".era")).to_contain_text("Turn 2")


def test_a_message_is_read_by_its_parties_alone(page, phone, club):
    keys = club()
    sit(page, keys, "pontus")
    page.click("nav >> text=Messages")
    page.check("[value=bithynia]")
    page.fill("[name=text]", "<b>Join me</b>")
    page.click("#message .primary")
    expect(page.locator(".letters")).to_contain_text("<b>Join me</b>")
    for seat, letters in {"asia": 0, "bithynia": 1}.items():
        phone.context.clear_cookies()
        sit(phone, keys, seat)
        phone.click("nav >> text=Messages")
        expect(phone.locator("h1")).to_have_text("Messages")
        expect(phone.locator(".letters li")).to_have_count(letters)
    assert_usable(phone)
    phone.click("text=Answer")
    expect(phone.locator("[value=pontus]")).to_be_checked()
    phone.click("nav >> text=Log")
