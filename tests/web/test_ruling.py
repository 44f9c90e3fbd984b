"""The way of playing in which the player rules."""

from playwright.sync_api import expect

from tests.web.browsing import afresh, assert_usable, begin, open_at, step


def reign(page, http, **mandate):
    return open_at(page, http, lambda view: True, mandate={"ruling": True, **mandate})


def test_a_reign_by_the_keys(page, http):
    view = reign(page, http)
    titles = [urged["title"] for urged in view["council"]["courses"]]
    expect(page.locator(".council .aim")).to_contain_text(titles)
    page.keyboard.press("Enter")
    expect(page.locator("#typed")).to_contain_text("The choice is yours")
    page.keyboard.type("si")
    expect(page.locator("#ordering h2:focus")).to_have_text("Orders for Sicilia")
    with step(page):
        page.keyboard.press("1")
    expect(page.locator(".standing li")).to_contain_text("Conquer Sicilia")
    expect(page.locator("[data-flag=SI]")).to_have_text("Conquer")
    expect(page.locator(".order-marks polyline")).to_have_css("stroke", "rgb(122, 18, 22)")
    with step(page):
        page.keyboard.press("Control+z")
    expect(page.locator("[data-flag]")).to_have_count(0)
    with step(page):
        page.keyboard.press("2")
    after = http.get(f"/api/games/{view['id']}").json()
    assert after["step"] == 3
    assert (after["turn"], after["phase"]) != (1, "tax")


def test_the_home_page_begins_a_reign_whose_orders_are_given_by_touch(phone):
    phone.goto("/")
    expect(phone.locator("[name=way][value=rule]")).to_be_checked()
    begin(phone, "rule")
    assert_usable(phone)
    expect(phone.locator("#board")).to_be_in_viewport()
    expect(phone.locator(".council .aim").last).to_be_in_viewport()
    phone.locator("[data-region=SA] circle").first.tap(force=True)
    phone.locator("#ordering [name=general]").select_option(index=1)
    expect(phone.locator("[data-task=conquer]")).to_contain_text("Conquer Sardinia with")
    assert_usable(phone)
    with step(phone):
        phone.tap("[data-task=conquer]")
    phone.reload()
    with step(phone):
        phone.get_by_role("button", name="Cancel: Conquer Sardinia with").tap()
    expect(phone.locator(".standing li")).to_have_count(0)


def test_an_attack_may_be_ordered_at_once(page, http):
    reign(page, http)
    page.keyboard.type("si")
    with step(page):
        page.click("[data-at-once]")
    expect(page.locator(".standing li")).to_contain_text("Attack Sicilia now")


def test_only_a_guided_game_shows_the_stewards_choice(page, http):
    reign(page, http)
    expect(page.locator(".preferred, .lesson")).to_have_count(0)
    page.keyboard.press(">")
    page.check("#steward [name=guided]")
    with step(page):
        page.click("text=Keep these orders")
    expect(page.locator(".preferred, .lesson")).to_have_count(2)


def test_the_full_form_is_one_click_from_the_council(page, http):
    reign(page, http)
    for link in ("text=My own answer", "[data-act=council]", "text=My own answer"):
        afresh(page)
        page.click(link)
    page.fill("#rate", "1.2")
    with step(page) as sent:
        page.keyboard.press("Enter")
    assert sent[0]["decision"] == {"type": "tax", "rate": 1.2}
    expect(page.locator(".council")).to_be_attached()


def test_a_stale_tab_says_why_its_course_was_not_taken(phone, http):
    view = reign(phone, http)
    order = {"step": view["step"], "course": 1}
    now = http.post(f"/api/games/{view['id']}/council", json=order).raise_for_status().json()
    phone.tap("[data-course='2']")
    expect(phone.locator(".council #problem")).to_contain_text("moved on")
    expect(phone.locator("#problem")).to_be_in_viewport()
    expect(phone.locator("[data-step]")).to_have_attribute("data-step", str(now["step"]))
