"""Players' own words, on the desk and in the orders box."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import assert_usable
from tests.web.test_club_desk import Club
from tests.web.test_club_in_browser import open_desk, press, unfold

READING = "march Sinope - Amnias - Gangra"


def open_seat(page, club):
    page.request.post(f"/campaigns/{club.id}/enter", headers=club.headers("pontus"))
    page.goto(f"/campaigns/{club.id}")
    page.wait_for_selector(".receipt")


def move_of(club):
    orders = club.call("GET", "", "pontus").json()["orders"]
    return orders and orders["order"]["move"]


@pytest.mark.parametrize("device", ["page", "phone"])
def test_the_umpire_confirms_a_reading_with_one_click(request, http, device):
    page, club = request.getfixturevalue(device), Club(http, by_hand=True)
    open_desk(page, club)
    unfold(page.locator("#paste"))
    page.select_option("#paste [name=seat]", "pontus")
    page.fill("#paste textarea", "Off to Gangar <b>")
    expect(page.locator(".paste-row")).to_contain_text(f"Read as: {READING}")
    expect(page.locator(".paste-words")).to_have_text("Off to Gangar <b>")
    assert move_of(club) is None
    assert_usable(page)
    press(page, "Accept")
    assert move_of(club) == ["Amnias", "Gangra"]


def test_the_player_confirms_on_his_page(page, http):
    club = Club(http, by_hand=True)
    club.call("POST", "/pastes", turn=1, seat="pontus", text="Off to Gangar")
    assert club.call("GET", "", "asia").json()["proposal"] is None
    open_seat(page, club)
    press(page, "Yes, I meant that")
    assert move_of(club) == ["Amnias", "Gangra"]


def test_the_box_sends_only_a_reading_that_has_been_seen(page, http):
    club = Club(http, by_hand=True)
    assert club.call("PUT", "/orders", "pontus", turn=1, text="Off to Gangar").is_client_error
    open_seat(page, club)
    page.evaluate("""() => {
      const form = document.getElementById("orders");
      form.elements.text.value = "Off to Gangar";
      form.elements.text.dispatchEvent(new Event("input"));
      form.querySelector(".answering button").click();
    }""")
    expect(page.locator("#problem")).to_contain_text("If that is right, send again")
    expect(page.locator("#read-as")).to_contain_text(READING)
    assert move_of(club) is None
    press(page, "Send, but wait")
    assert move_of(club) == ["Amnias", "Gangra"]
