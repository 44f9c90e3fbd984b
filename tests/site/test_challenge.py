"""A challenge in the static edition."""

from playwright.sync_api import expect

from tests.site.visiting import PATIENCE, visit


def test_a_challenge_begins_from_the_ready_made_page_and_a_link_offers_its_seed(visitor, site):
    tab = visit(visitor, site)
    tab.app.click("[data-play=carthage]")
    expect(tab.app.locator(".goal-line > p")).to_contain_text("Africa", timeout=PATIENCE)
    tab.page.goto(f"{site}#/?seed=77&scenario=rhine")
    expect(tab.app.locator("h1")).to_have_text("Hold the Rhine", timeout=PATIENCE)
    expect(tab.app.locator("[name=seed]")).to_have_value("77")
