"""Choosing other tabletop rules, and entering a result by them."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import assert_usable
from tests.web.test_club_desk import Club
from tests.web.test_club_in_browser import open_desk, press, unfold


def test_a_rule_set_is_chosen_at_set_up(phone):
    phone.goto("/campaigns/new")
    phone.select_option("[name=rule_set]", "elements")
    expect(phone.locator("[data-rule-set=elements]")).to_be_visible()
    assert_usable(phone)
    press(phone, "Begin the campaign")
    phone.get_by_role("link", name="Twelve elements").first.click()
    expect(phone.locator(".variant")).to_contain_text("12 elements at morale 5")


@pytest.mark.parametrize("rules", ["elements", "points"])
def test_the_umpire_enters_a_result(page, http, rules):
    club = Club(http, by_hand=True, rule_set=rules)
    club.bring_to_battle()
    open_desk(page, club)
    if rules == "points":
        unfold(page.locator("[name=graded]"))
        page.get_by_role("button", name="Enter this result").click()
        expect(page.locator(".problem:visible")).to_contain_text("Choose how the battle ended")
        page.select_option("[name=graded]", label="Pontus: a narrow victory")
    else:
        unfold(page.locator("[data-score=asia]")).fill("3")
        page.fill("[data-score=pontus]", "4")
    page.get_by_role("button", name="Enter this result").click()
    expect(page.locator("dialog[open]")).to_contain_text("narrow victory for Pontus")
    page.click("dialog[open] .primary")
    expect(page.locator("#done")).to_contain_text("settled")
    page.goto(f"/campaigns/{club.id}/turns/1")
    expect(page.locator(".battle-card")).to_contain_text("A narrow victory for Pontus")
    page.get_by_role("link", name="Briefing").click()
    expect(page.locator(".briefing")).to_contain_text("Narrow victory")
    expect(page.locator(".briefing")).not_to_contain_text("DBMM")
