"""From the umpire's letter to the player's order, and back to the desk."""

import re
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import expect

from annales.scenarios import catalogue
from annales.scenarios.tables import export
from tests.club.test_turn_link import SENT_BY_VERSION_1
from tests.web.browsing import assert_usable
from tests.web.test_club_desk import Club
from tests.web.test_club_in_browser import unfold
from tests.web.test_club_letters import waiting


def link_of(club):
    text = club.call("GET", waiting(club)["pontus"][0]).json()["text"]
    (link,) = re.findall(r"\S+#/turn/\S+", text)
    return link


def test_a_player_clicks_his_order_and_the_desk_takes_it(phone, http, server):
    club = Club(http, by_hand=True, site_url=server.url, house_rules="balanced", name="<i>Ours</i>")
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.goto(link_of(club))
    expect(phone.locator("h1")).to_contain_text("<i>Ours</i>")
    phone.get_by_label("Your seat").select_option("pontus")
    expect(phone.locator("#order")).to_have_text("(Pontus, turn 1) hold")
    phone.locator('#board [data-place="Amisus"] .hit').tap(force=True)
    expect(phone.locator("#order")).to_contain_text("Amisus")
    assert_usable(phone)

    phone.reload()
    expect(phone.locator("#order")).to_contain_text("Amisus")
    phone.get_by_label("I am ready").check()
    phone.get_by_role("button", name="Copy my order").click()
    expect(phone.get_by_role("button", name="Copied")).to_be_visible()
    order = phone.evaluate("navigator.clipboard.readText()")
    assert order == "(Pontus, turn 1)\nsail to Amisus\nready"
    assert (
        club.call("POST", "/pastes", turn=1, seat="pontus", text=order).json()["outcome"] == "taken"
    )


def test_a_cut_link_is_mended_by_pasting_it(page):
    page.goto(f"/turn/{SENT_BY_VERSION_1[:60]}")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    broken = f"> https://a.example/#/turn/{SENT_BY_VERSION_1[:60]}\n> {SENT_BY_VERSION_1[60:]}"
    page.get_by_label("Paste the link").fill(broken)
    page.get_by_role("button", name="Open it").click()
    expect(page.get_by_label("Your seat").locator("option")).to_have_count(12)


def own_scenario(http):
    """The standard one, with another name for some troops."""
    grids = catalogue.grids_of("mithridates")
    next(row for row in grids["scenario"].rows if row[0] == "legionaries")[1] = "drilled foot"
    files = {"own.zip": b64encode(export.archive(grids)).decode()}
    return http.post("/api/scenarios", json={"files": files}).raise_for_status().json()["key"]


def test_a_clubs_own_scenario_is_opened_once(page, http, server, tmp_path):
    key = own_scenario(http)
    club = Club(http, by_hand=True, scenario=key)
    http.delete(f"/api/scenarios/{key}")
    page.goto(f"/campaigns/{club.id}/desk")
    unfold(page.get_by_text("The map's link in each letter"))
    page.get_by_label("The site's address").fill(server.url)
    page.get_by_role("button", name="Save the address").click()
    expect(page.locator("#done")).to_contain_text("The address is saved")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the scenario's file").click()

    page.goto(link_of(club))
    expect(page.get_by_text("is played on a scenario of its own")).to_be_visible()
    (wrong := tmp_path / "wrong.json").write_bytes(Club(http).call("GET", "/scenario").content)
    page.set_input_files("#file", wrong)
    expect(page.get_by_role("alert")).to_contain_text("not played on the scenario in that file")
    page.set_input_files("#file", Path(download.value.path()))
    page.get_by_label("Your seat").select_option("pontus")

    club.call("POST", "/moves", turn=1).raise_for_status()
    page.goto(link_of(club))
    expect(page.locator("h1")).to_contain_text("Turn 2")
    expect(page.locator("#order")).to_have_text("(Pontus, turn 2) hold")
