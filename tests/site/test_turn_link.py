"""An umpire and a player, each with a phone and nothing installed."""

import json
import re

import pytest
from icalendar import Calendar
from playwright.sync_api import expect

from tests.site.hosting import built_site, serving
from tests.web.conftest import PHONE
from tests.web.test_club_desk import Club
from tests.web.test_turn_link_in_browser import link_of, own_scenario

PATIENCE = 120_000  # ms; a first visit has to start Python


@pytest.fixture(scope="module")
def address():
    with serving(built_site()) as address:
        yield address


@pytest.fixture
def visit(chromium):
    """Opens an address on a phone of its own. Gives the tab, and the frame that shows the app."""
    phones, faults = [], []

    def visit(address):
        phones.append(phone := chromium.new_context(reduced_motion="reduce", **PHONE))
        phone.grant_permissions(["clipboard-read", "clipboard-write"])
        phone.set_default_timeout(PATIENCE)
        phone.on("weberror", lambda fault: faults.append(fault.error))
        (tab := phone.new_page()).goto(address)
        return tab, tab.frame_locator("iframe")

    yield visit
    for phone in phones:
        phone.close()
    assert faults == []


def shows(part, text):
    expect(part).to_contain_text(text, timeout=PATIENCE)


def saved(tab, button):
    with tab.expect_download() as download:
        button.click()
    return download.value.path().read_bytes()


def test_a_turn_goes_from_the_desk_to_the_map_and_back(visit, address):
    tab, desk = visit(f"{address}#/campaigns/new/club")
    expect(desk.get_by_label("A site that has Annales")).to_have_value(address, timeout=PATIENCE)
    desk.get_by_label("Paste their names").fill("Ann <ann@example.org>")
    desk.get_by_label("Who plays Pontus").select_option(label="Ann")
    desk.get_by_role("button", name="Draw seats").click()
    desk.get_by_label("Players pick their starting places").uncheck()
    desk.get_by_role("button", name="Begin the campaign").click()
    shows(desk.locator("#next"), "Send the bulletin")
    tab.get_by_role("button", name="OK").click()  # to the warning that the browser may not keep it
    calendar = saved(tab, desk.get_by_role("button", name="Add to my calendar"))
    assert len(Calendar.from_ical(calendar).events) == 2
    bulletin = desk.locator("#bulletin textarea")
    expect(bulletin).to_have_value(re.compile("#/turn/"), timeout=PATIENCE)
    (link,) = re.findall(r"\S+#/turn/\S+", bulletin.input_value())
    assert saved(tab, desk.get_by_role("button", name="Save the map")).startswith(b"\x89PNG")
    desk.get_by_role("button", name="I have sent it").click()
    shows(desk.locator("#next"), "Save a backup")
    saved(tab, desk.get_by_role("button", name="Download a backup"))
    shows(desk.locator("#next"), "Paste in the players' replies")

    phone, player = visit(link)
    player.get_by_label("Your seat").select_option("pontus")
    shows(player.locator("#order"), "hold")
    player.locator('#board [data-place="Amisus"] .hit').tap(force=True)
    shows(player.locator("#order"), "Amisus")
    player.get_by_label("I am ready").check()
    player.get_by_role("button", name="Copy my order").click()
    shows(player.locator("#answering"), "Copied")
    order = phone.evaluate("navigator.clipboard.readText()")

    desk.get_by_label("Who wrote?").select_option("pontus")
    desk.locator("#paste textarea").fill(order)
    desk.locator("#paste-accept").click(timeout=PATIENCE)
    shows(desk.locator("#stage"), "Orders for turn 2")
    desk.locator("summary", has_text="Save a backup").click()
    backup = json.loads(saved(tab, desk.get_by_role("button", name="Download a backup")))
    assert backup["campaign"]["position"]["players"]["pontus"]["at"] == "Amisus"
    tab.reload()
    shows(desk.locator("#now"), "Orders for turn 2")
    assert "backup" not in desk.locator("#now").inner_text()

    desk.get_by_role("link", name="Gazette", exact=True).click()
    expect(desk.locator("html:not(.loading) .gz-page")).to_contain_text("Amisus", timeout=PATIENCE)
    for label in ("Save to share", "Save the whole history"):
        assert b"Amisus" in saved(tab, desk.get_by_role("link", name=label))

    phone.goto(link[:-20])
    shows(player.get_by_role("alert"), "cut short")


def test_the_installed_apps_link_scenario_and_mailbox_campaign(visit, address, http):
    club = Club(http, by_hand=True, scenario=own_scenario(http), site_url=address)
    tab, app = visit(link_of(club))
    shows(app.locator("#file-form"), "Rome, Mithridates and Asia is played on a scenario")
    app.locator("#file").set_input_files(as_file(club.call("GET", "/scenario")))
    app.get_by_label("Your seat").select_option("pontus")
    shows(app.locator("#order"), "hold")
    tab.reload()
    shows(app.locator("#order"), "hold")

    app.get_by_role("link", name="Games").click()
    by_mailbox = Club(http, umpire_plays=False).call("POST", "/departure")
    expect(app.locator("html:not(.loading) #import-campaign")).to_be_attached(timeout=PATIENCE)
    app.locator("#import-campaign").set_input_files(as_file(by_mailbox))
    shows(app.locator("#now"), "at a standstill")
    app.locator("#now").get_by_role("link", name="the installed app").click()
    shows(app.locator("main"), "Moving there")
    tab.wait_for_url("**/installed-app")
    tab.goto(f"{address}#/mail")
    shows(app.locator("main"), "A mailbox needs the installed app")


def as_file(answer):
    return {"name": "file.json", "mimeType": "application/json", "buffer": answer.content}
