"""A moment stops the game once, and keeps the player's keys from the question."""

from playwright.sync_api import expect

from annales.rome.model.scenario import ROME
from tests.web.browsing import assert_usable, stop_the_clock, wait

MOMENT = "dialog.moment[open]"
READING_MS = 700


def after_an_absence(page, http, ruling=True, seed=3):
    """Long enough for several moments. The page's clock moves only when a test moves it."""
    mandate = {"ruling": ruling, "alarms": []}
    view = http.post("/api/games", json={"seed": seed, "mandate": mandate}).json()
    order = {"step": view["step"], "absence": {"turns": 20}}
    view = http.post(f"/api/games/{view['id']}/steward", json=order).raise_for_status().json()
    stop_the_clock(page)
    page.goto(f"/games/{view['id']}")
    page.wait_for_selector("html:not(.loading)")
    return view


def read(page):
    wait(page, READING_MS)


def title(page):
    return page.locator(f"{MOMENT} h2")


def test_moments_come_in_order_and_no_key_reaches_the_question(page, http):
    view = after_an_absence(page, http)
    titles = page.locator(".moment h2").all_text_contents()
    assert len(titles) > 1
    assert_usable(page)
    for expected in titles:
        expect(title(page)).to_have_text(expected)
        page.keyboard.press("Enter")  # meant for what came before
        expect(title(page)).to_have_text(expected)
        read(page)
        page.keyboard.press("Enter")
    expect(page.locator("#question h2:focus")).to_be_visible()
    page.keyboard.press("Enter")  # the second half of a double press
    assert page.evaluate("document.body.ariaBusy") != "true"
    assert http.get(f"/api/games/{view['id']}").json()["step"] == view["step"]


def test_steady_tapping_does_not_pass_a_moment(page, http):
    after_an_absence(page, http)
    first = title(page).text_content()
    for _ in range(8):
        wait(page, 200)
        page.keyboard.press("Enter")
    expect(title(page)).to_have_text(first)


def test_skipped_moments_do_not_come_back(page, http):
    after_an_absence(page, http)
    read(page)
    page.keyboard.press("Escape")
    expect(page.locator("#question h2:focus")).to_be_visible()
    page.reload()
    expect(page.locator("#question h2:focus")).to_be_visible()
    expect(page.locator(f"{MOMENT}, .spotlight")).to_have_count(0)


def test_a_phone_shows_the_place_above_the_moment_and_a_tap_goes_on(phone, http):
    after_an_absence(phone, http)
    first, code = title(phone).text_content(), phone.get_attribute(MOMENT, "data-region-code")
    place = phone.locator(f'[data-region="{code}"] circle').first.bounding_box()
    assert 0 < place["y"] < phone.locator(MOMENT).bounding_box()["y"]
    assert 0 < place["x"] < phone.viewport_size["width"]
    assert_usable(phone)
    read(phone)
    phone.tap(f"{MOMENT} .tale")
    expect(title(phone)).not_to_have_text(first)


def test_a_victory_says_so_if_its_prize_is_since_lost(phone, http):
    view = after_an_absence(phone, http, seed=1)
    victories = phone.locator(".moment.good").all()
    codes = [victory.get_attribute("data-region-code") for victory in victories]
    lost = [view["regions"][code]["holder"] != ROME for code in codes]
    assert sorted(lost) == [False, True]
    assert ["Rome has since lost" in victory.text_content() for victory in victories] == lost


def test_the_other_ways_of_playing_are_not_stopped(page, http):
    after_an_absence(page, http, ruling=False)
    expect(page.locator(".moment")).to_have_count(0)
