"""Asking the strategist, through the API and in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import assert_usable
from tests.web.test_campaign_api import bearing
from tests.web.test_campaign_in_browser import set_up


def test_only_a_seats_token_gets_advice_and_asking_again_changes_nothing(http):
    keys = http.post("/api/campaigns", json={"players": 4}).json()
    path = f"/api/campaigns/{keys['id']}/advice"
    once, again = (http.get(path, headers=bearing(keys, "pontus")).json() for _ in range(2))
    assert once == again
    assert once.keys() == {"best", "reason", "alternatives", "trials"}
    assert http.get(path, headers=bearing(keys, "umpire")).status_code == 403
    assert http.get(path).status_code == 403


@pytest.mark.parametrize("device", ["page", "phone"])
def test_one_click_puts_an_alternative_in_the_order_box(request, device):
    page = request.getfixturevalue(device)
    set_up(page)
    page.click("text=Ask the strategist")
    cards = page.locator("#advice li")
    expect(cards.first).to_contain_text("trial", timeout=30_000)
    assert_usable(page)
    text = cards.nth(1).locator("code").inner_text()
    cards.nth(1).get_by_role("button").click()
    expect(page.locator("[name=text]")).to_have_value(text)
    page.click("text=Send the orders")
    page.wait_for_url("**/turns/1")


def test_advice_can_be_turned_off_at_set_up(page):
    page.goto("/campaigns/new")
    page.get_by_label("Who plays Armenia").select_option("strategist")
    page.click("text=Name, length and options")
    page.uncheck("[name=advice]")
    page.click("text=Begin the campaign")
    expect(page.locator("[name=text]")).to_have_value("hold")
    expect(page.locator("#advice")).to_have_count(0)
