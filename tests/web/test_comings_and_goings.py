"""Joining, going away and handing over, on the pages."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import assert_usable
from tests.web.test_club_desk import Club
from tests.web.test_club_in_browser import open_desk, press, unfold, use


@pytest.mark.parametrize("device", ["page", "phone"])
def test_the_umpire_adds_a_player_corrects_another_and_hands_over(request, http, device):
    page, club = request.getfixturevalue(device), Club(http, by_hand=True)
    for turn in (1, 2):
        club.call("POST", "/moves", turn=turn).raise_for_status()
    club.call("PUT", "/orders", "pontus", turn=3, text="hold").raise_for_status()
    open_desk(page, club)
    unfold(page.locator("[data-act=join]")).locator("[value=galatia]").check()
    expect(page.locator("[data-act=join]")).to_contain_text(" starts at")
    assert_usable(page)
    use(page, "Add a player", "Seat him", person="Zoe", address="zoe@example.org")
    expect(page.locator("#players")).to_contain_text("Zoe")
    use(page, "Correct a name", "Save his details", seat="pontus", address="new@example.org")
    expect(page.locator("#players")).to_contain_text("Pontus new@example.org")
    assert club.call("GET", "", "pontus").json()["orders"]["text"] == "hold"
    use(page, "Grace for late", "Save the rule", days="2")

    link = club.call("POST", "/seats/galatia/link").json()
    club.tokens["galatia"] = link["token"]
    page.request.post(f"/campaigns/{club.id}/enter", headers=club.headers("galatia"))
    for path in ("", "/turns/1", "/turns/2", "/standings", "/what-if"):
        assert page.request.get(f"/campaigns/{club.id}{path}").ok, path
    assert "No orders came from" in page.request.get(f"/campaigns/{club.id}/turns/1").text()

    unfold(page.locator("[data-act=handOver]")).locator("[name=person]").fill("Yan")
    page.get_by_role("button", name="Hand over").click()
    expect(page.locator("#handed-over")).to_be_visible()
    assert club.call("GET", "").status_code == 403


@pytest.mark.parametrize("device", ["page", "phone"])
def test_a_player_leaves_standing_orders_and_comes_back(request, http, device):
    page, club = request.getfixturevalue(device), Club(http, seats={})
    page.request.post(f"/campaigns/{club.id}/enter", headers=club.headers("pontus"))
    page.goto(f"/campaigns/{club.id}")
    page.get_by_role("link", name="Going away?").click()
    page.get_by_role("button", name="Leave these orders").click()
    expect(page.locator("#problem")).to_contain_text("last day away")
    page.fill("[name=turns]", "3")
    page.select_option("[name=goal]", "Ephesus")
    press(page, "Leave these orders")
    expect(page.locator("#standing")).to_contain_text("turn 3: your army keeps marching to Ephesus")
    assert_usable(page)
    for other in ("asia", "umpire"):
        view = club.call("GET", "", other).json()
        assert (view["absence"], view["orders"], view["have_sent"]) == (None, None, ["pontus"])
    press(page, "I am back")
    assert club.call("GET", "", "pontus").json()["orders"] is None
