"""A scenario of one's own, from download to play, in Chromium."""

from playwright.sync_api import expect

from annales.scenarios.tables import export
from annales.scenarios.tables.files import from_files
from tests.spreadsheets import edited
from tests.web.browsing import assert_usable


def upload(page, grids):
    workbook = {"name": "<i>ours.xlsx", "mimeType": "", "buffer": export.workbook(grids)}
    page.set_input_files("#upload", workbook)


def test_a_campaign_is_downloaded_changed_mended_previewed_and_played(phone):
    page = phone
    page.goto("/")
    page.click("text=Make your own")
    with page.expect_download() as download:
        page.click("text=The campaign's workbook")
    grids = from_files({download.value.suggested_filename: download.value.path().read_bytes()})
    ours = edited(grids, "seats", 2, "ruler", "Ann the Great")

    upload(page, edited(edited(ours, "places", 2, "kind", "capitol"), "seats", 3, "role", "<b>"))
    mistakes = page.locator("#mistakes tbody tr")
    expect(mistakes.filter(has_text="capitol")).to_contain_text("capital", timeout=30_000)
    expect(mistakes.filter(has_text="<b>")).to_contain_text("role")
    assert_usable(page)

    upload(page, ours)
    page.wait_for_selector("#preview [data-place]")
    assert_usable(page)
    page.click(".primary:text('Play')")
    expect(page.locator("#plan")).to_contain_text("Ann the Great")
    page.check("[value=balanced]")
    page.click("text=What Balanced changes")
    expect(page.locator(".changes")).to_be_visible()
    assert_usable(page)
    page.click("text=Name, length and options")
    page.fill("[name=seed]", "1")
    page.click("text=Begin the campaign")
    expect(page.locator("[name=text]")).to_have_value("hold", timeout=30_000)
    page.click("text=Send the orders")
    page.wait_for_url("**/turns/1")
    expect(page.locator(".report").first).to_be_visible()


def test_the_home_page_starts_a_shipped_scenario(page):
    page.goto("/")
    page.click("[data-play=ad395]")
    page.wait_for_url("**/games/*")
    file = page.request.get(page.url.replace("/games/", "/api/games/") + "/file").json()
    assert file["scenario"]["opening_year"] == 395


def test_difficulty_follows_the_house_rules(page):
    for path in ("/campaigns/new", "/campaigns/new/club"):
        page.goto(path)
        bithynia = page.locator("tr", has_text="Bithynia").locator("[data-under]:visible")
        expect(bithynia).to_contain_text("Very hard")
        page.check("[value=balanced]")
        expect(bithynia).to_contain_text("Fair")
