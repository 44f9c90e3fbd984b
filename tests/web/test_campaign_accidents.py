"""Enter, Back and a second tab, in a campaign at one screen."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from annales.club.campaigns import Campaigns
from annales.mithridates.model.position import Siege
from annales.store.database import Database
from tests.club.tables import INTO_BATTLE, SEATS
from tests.web.browsing import assert_usable


class Table:
    def __init__(self, http, **plan):
        self.http = http
        self.keys = http.post(
            "/api/campaigns", json={"players": 4, "one_screen": True, "seed": 1, **plan}
        ).json()
        self.here = f"/campaigns/{self.keys['id']}"

    def order(self, seat, text):
        self.http.put(
            f"/api{self.here}/orders",
            json={"turn": 1, "text": text, "ready": True},
            headers={"authorization": f"Bearer {self.keys['seats'][seat]['token']}"},
        ).raise_for_status()


def test_back_and_a_second_tab_show_only_the_curtain(page, http):
    page.goto(Table(http).here)
    page.get_by_label("Give orders for Pontus").click()
    own = page.url
    page.fill("[name=text]", INTO_BATTLE["pontus"])
    page.click("nav >> text=Rules")
    page.go_back()
    expect(page.locator(".receipt")).to_contain_text("Gangra")
    page.click("nav >> text=Board")
    expect(page.get_by_label("Give orders for Pontus")).to_have_attribute(
        "data-confirm", re.compile("secret")
    )
    page.get_by_label("Give orders for Bithynia").click()
    expect(page.locator("[name=text]")).to_have_value("hold")
    page.go_back()
    page.once("dialog", lambda question: question.accept())
    page.get_by_label("Give orders for Pontus").click()
    expect(page.locator("[name=text]")).to_have_value(INTO_BATTLE["pontus"])
    with page.expect_navigation():
        page.click("text=Send, and draw the curtain")
    assert "Gangra" not in page.evaluate("JSON.stringify(sessionStorage)")
    for _ in range(2):
        page.go_back()
        expect(page.locator(".asking")).to_contain_text("Orders are secret")
    tab = page.context.new_page()
    tab.goto(own)
    expect(tab.locator(".asking")).to_contain_text("Orders are secret")


def test_back_does_not_show_the_last_players_what_if_plan(page, http):
    page.goto(Table(http).here)
    page.click("nav >> text=What if")
    page.wait_for_selector(".receipt")
    page.fill("[name=text]", "hold, cautious")
    expect(page.locator("[data-part=cautious]")).to_be_checked()
    page.click("nav >> text=Rules")
    page.go_back()
    expect(page.locator("[data-part=cautious]")).to_be_checked()
    page.click("nav >> text=Board")
    page.wait_for_url(lambda url: not url.endswith("what-if"))
    page.go_back()
    expect(page.locator("[name=text]")).to_have_value("hold")


def test_the_curtain_is_the_same_with_a_demand_or_without(http):
    def curtain(text):
        table = Table(http)
        for seat in ("bithynia", "pontus", "cappadocia"):
            table.order(seat, "hold")
        table.order("asia", text)
        return re.search("<main>.*</main>", http.get(table.here).text, re.S)[0].replace(
            table.here, ""
        )

    demanded = curtain("demand 50 AP from Bithynia")
    assert "Give orders for Bithynia" in demanded
    assert demanded == curtain("hold")


@pytest.mark.parametrize("device", ["page", "phone"])
def test_enter_shows_the_typed_result_which_can_be_amended(request, device, http):
    page, table = request.getfixturevalue(device), Table(http, battles="choice")
    for seat in SEATS:
        table.order(seat, INTO_BATTLE.get(seat, "hold"))
    page.goto(table.here)
    page.click("text=Enter the result from the table")
    page.select_option("[name=broke]", label="Bithynia")
    page.get_by_label("VP of Pontus").fill("30")
    page.keyboard.press("Enter")
    expect(page.locator("#problem")).to_have_text(
        "“VP of Pontus” must be a whole number from 0 to 25."
    )
    page.get_by_label("VP of Pontus").fill("22")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_contain_text("major victory for Pontus")
    assert_usable(page)
    page.keyboard.press("Escape")
    page.reload()
    page.get_by_label("VP of Pontus").press("Enter")
    page.wait_for_selector("dialog[open]")
    page.keyboard.press("Enter")
    expect(page.locator(".battle-card")).to_contain_text("A major victory for Pontus, 22–3")

    page.click("text=Amend the result")
    page.select_option("[name=broke]", label="neither army")
    page.get_by_label("VP of Pontus").fill("12")
    page.keyboard.press("Enter")
    page.click("dialog .primary")
    expect(page.locator(".battle-card")).to_contain_text("A minor victory for Bithynia, 13–12")
    page.click("nav >> text=Log")
    expect(page.locator("main")).to_contain_text("amended the result at Gangra")


def test_entering_one_result_keeps_what_is_typed_for_another(page, http):
    table = Table(http)
    umpire = {"authorization": f"Bearer {table.keys['umpire']['token']}"}
    for player, at, side in [("cappadocia", "Tyana", "independent"), ("asia", "Mazaca", None)]:
        correction = {"reason": "A test", "player": player, "at": at, "side": side}
        http.post(f"/api{table.here}/corrections", json=correction, headers=umpire)
    for seat in SEATS:
        table.order(seat, (INTO_BATTLE | {"asia": "march to Tyana"}).get(seat, "hold"))
    page.goto(table.here)
    page.get_by_label("VP of Cassius").fill("14")
    page.select_option("[data-site=Gangra] [name=broke]", label="Bithynia")
    page.get_by_label("VP of Pontus").fill("22")
    page.keyboard.press("Enter")
    page.click("dialog .primary")
    expect(page.locator(".asking")).to_contain_text("A major victory for Pontus")
    expect(page.get_by_label("VP of Cassius")).to_have_value("14")
    expect(page.get_by_label("VP of Cappadocia")).to_have_value("11")


def test_a_besieged_army_stays_behind_its_walls(phone, http, server):
    table = Table(http, seats={key: {"bot": "soldier"} for key in SEATS if key != "bithynia"})

    def besiege(_, step):
        position = step.campaign.position
        city = position.players["pontus"].at = position.players["bithynia"].at
        position.sieges[city] = Siege("pontus", "bithynia")

    database = Database.in_folder(Path(server.home))
    Campaigns(database).change(table.keys["id"], besiege)
    database.engine.dispose()
    phone.goto(table.here)
    expect(phone.locator(".asking")).to_contain_text("You are besieged")
    expect(phone.locator("[data-part=cautious]")).to_be_checked()
    with phone.expect_request("**/orders") as sending:
        phone.click("text=Send the orders")
    assert "cautious" in sending.value.post_data_json["text"]


def test_names_outlast_a_change_in_the_number_of_seats(page):
    page.goto("/campaigns/new?players=6")
    page.get_by_label("Who plays Bithynia").select_option("")
    page.get_by_label("The player of Bithynia").fill("Ann")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Where Bithynia starts")).to_be_focused()
    page.click(".turns >> text='4'")
    page.wait_for_url("**?players=4")
    expect(page.get_by_label("The player of Bithynia")).to_have_value("Ann")
    page.click("text=Begin the campaign")
    expect(page.locator(".shelf")).to_contain_text("Ann")
    page.goto("/campaigns/new")
    expect(page.get_by_label("The player of Bithynia")).to_have_value("")


def test_a_late_script_changes_nothing_in_the_orders_box(page, http):
    held = []
    page.goto(Table(http).here)
    page.route("**/campaign/page.js", lambda route: held.append(route))
    page.get_by_label("Give orders for Pontus").click(no_wait_after=True)
    box = page.locator("[name=text]")
    expect(box).to_have_value("hold")
    box.fill(INTO_BATTLE["pontus"])
    held.pop().continue_()
    expect(page.locator(".receipt")).to_contain_text("Gangra")
    expect(box).to_have_value(INTO_BATTLE["pontus"])
