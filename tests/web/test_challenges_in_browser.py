"""The home page, and a challenge from its card to its verdict."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import assert_usable, game_at


def exported(page):
    page.wait_for_url("**/games/*")
    return page.request.get(page.url.replace("/games/", "/api/games/") + "/file").json()


def won_game(http, key):
    for seed in range(30):
        view = http.post("/api/games", json={"seed": seed, "scenario": key}).json()
        order = {"step": view["step"], "mandate": {"alarms": []}, "absence": {"turns": 200}}
        http.post(f"/api/games/{view['id']}/steward", json=order).raise_for_status()
        latest = next(game for game in http.get("/api/games").json() if game["id"] == view["id"])
        if latest["summary"]["medal"]:
            return latest
    raise AssertionError("The steward never wins")


def test_a_friends_link_begins_his_scenario_on_his_seed(phone, http):
    game_at(http, lambda view: True)
    phone.goto("/?seed=77&scenario=rhine")
    expect(phone.locator("h1")).to_have_text("Hold the Rhine")
    assert_usable(phone)
    phone.check("[name=way][value='1986']")
    phone.get_by_role("button", name="Take up the challenge").tap()
    file = exported(phone)
    assert (file["scenario"]["opening_year"], file["play"]["state"]["seed"]) == (406, 77)
    assert not file["play"]["mandate"]["ruling"]
    expect(phone.locator(".goal-line > p")).to_contain_text("105 years left")
    phone.tap(".goal-line")
    expect(phone.locator("#about-goal")).to_be_visible()
    assert_usable(phone)
    phone.goto("/")
    expect(phone.locator("#continue")).to_contain_text("AD 406")
    expect(phone.locator(".front .lead")).to_contain_text("Honorius")


@pytest.mark.parametrize(
    "query", ["seed=-1", "seed=" + "9" * 16, "scenario=<b>", "scenario=hannibal"]
)
def test_a_faulty_link_is_explained_on_a_page_that_still_works(http, query):
    page = http.get(f"/?{query}").raise_for_status().text
    assert "That link" in page
    assert "New game" in page


def test_a_won_challenge_has_a_verdict_a_medal_and_a_sequel(page, http):
    game = won_game(http, "crisis")
    medal = ["Bronze", "Silver", "Gold"][game["summary"]["medal"] - 1]
    file = http.get(f"/api/games/{game['id']}/file").content
    copy = http.post("/api/imports", content=file).raise_for_status().json()
    page.goto(f"/games/{copy['id']}")
    expect(page.locator("h1")).to_have_text(medal)
    expect(page.locator(".hall tbody tr").first).to_contain_text("Won")
    assert_usable(page)
    page.click("text=Read the chronicle")
    page.wait_for_url("**/chronicle")
    page.go_back()
    page.click("text=Next: Hold the Rhine")
    expect(page.locator(".challenge", has_text="third century")).to_contain_text(medal)
    page.go_back()
    page.click("text=Try again")
    expect(page.locator(".goal-line > p")).to_contain_text("Survive the third century")
