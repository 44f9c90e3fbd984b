"""A civil war is fought on the map: by mouse, touch and keyboard, and from the list of armies."""

import json

from playwright.sync_api import expect

from tests.web.browsing import asked, assert_usable, game_at, open_at, step


def open_war(page, http, ruling=False):
    """Gives the view, with an army that is on the rebels' road and a place where it may go."""

    def army_on_the_road(view):
        road = [code for rebel in view["rebels"] for code in rebel["road"]]
        return next((code for code in road if code in view["choices"].get("moves", {})), None)

    view = game_at(http, lambda view: view["phase"] == "civil_war" and army_on_the_road(view))
    if ruling:
        order = {"step": view["step"], "mandate": {"ruling": True}, "absence": {}}
        view = http.post(f"/api/games/{view['id']}/steward", json=order).raise_for_status().json()
    page.goto(f"/games/{view['id']}")
    page.wait_for_selector("h2:focus")
    origin = army_on_the_road(view)
    advised = [move["to"] for move in view["advice"].get("moves", [])]
    return view, origin, next(to for to in view["choices"]["moves"][origin] if to not in advised)


def counter(page, code):
    return page.locator(f"[data-region={code}] circle")


def middle(page, code):
    box = counter(page, code).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def order_of(page, code):
    return page.locator(f"[name=army-{code}]:checked")


def moves_sent(page):
    with step(page) as sent:
        page.click("#question .primary")
    return sent[0]["decision"]["moves"]


def test_a_civil_war_is_played_on_the_map(page, http):
    _, origin, to = open_war(page, http)
    expect(page.locator("#forecast")).to_contain_text("chance of stopping")
    expect(page.locator("[data-notes] .rebel").first).to_contain_text("round")
    expect(page.locator("#question select")).to_have_count(0)
    for code in (origin, to):
        counter(page, code).click(force=True)
    assert {"origin": origin, "to": to} in moves_sent(page)


def test_an_army_is_dragged_and_its_order_taken_back(page, http):
    _, origin, to = open_war(page, http, ruling=True)
    frame = page.get_attribute("svg.atlas", "viewBox")
    page.mouse.move(*middle(page, origin))
    page.mouse.down()
    page.mouse.move(*middle(page, to), steps=4)
    expect(page.locator("[data-notes] :is(.good, .bad)").first).to_be_visible()
    assert page.get_attribute("svg.atlas", "viewBox") == frame
    page.mouse.up()
    expect(order_of(page, origin)).to_have_value(to)
    expect(page.locator("[data-orders] .arrow")).to_have_count(1)
    page.click(f"[data-army={origin}] >> text=Take back")
    expect(page.locator("[data-orders] .arrow")).to_have_count(0)
    assert moves_sent(page) == []


def test_an_army_is_tapped_on_a_phone(phone, http):
    _, origin, to = open_war(phone, http, ruling=True)
    for code in (origin, to):
        phone.touchscreen.tap(*middle(phone, code))
    expect(order_of(phone, origin)).to_have_value(to)
    assert_usable(phone)


def test_the_list_gives_an_order_by_keyboard_alone(page, http):
    view, origin, _ = open_war(page, http, ruling=True)
    page.focus(f"[data-army={origin}] summary")
    for key in ("Enter", "Tab", "ArrowDown"):
        page.keyboard.press(key)
    assert_usable(page)
    assert moves_sent(page) == [{"origin": origin, "to": view["choices"]["moves"][origin][0]}]


def test_escape_puts_an_army_down_and_keeps_the_other_orders(page, http):
    view, origin, to = open_war(page, http)
    page.keyboard.type(origin + to)
    counter(page, origin).click(force=True)
    page.keyboard.press("Escape")
    offered = page.eval_on_selector_all("[data-offer]", "all => all.map(g => g.dataset.offer)")
    assert sorted(offered) == sorted(view["choices"]["moves"])
    expect(order_of(page, origin)).to_have_value(to)


def test_a_ruler_must_choose_and_his_choice_outlasts_a_reload(page, http):
    view, *_ = open_war(page, http, ruling=True)
    for keys in (["Enter"], ["2", "Escape", "Enter"]):
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator("#problem")).to_contain_text("Choose a course")
        expect(page.locator("[name=course]:checked, [data-orders] .arrow")).to_have_count(0)
    assert http.get(f"/api/games/{view['id']}").json()["step"] == view["step"]
    plan = json.loads(page.get_attribute("[value=stop]", "data-plan"))
    page.click(".course.stop")
    odds = page.text_content(".course.stop .ahead b")
    expect(page.locator("#forecast p:visible").first).to_contain_text(f"rebels is {odds}")
    page.reload()
    page.wait_for_selector("h2:focus")
    assert moves_sent(page) == plan["moves"]


def test_the_map_is_cleared_when_the_war_is_over(page, http):
    open_at(page, http, asked("civil_war"))
    while page.query_selector("[data-phase=civil_war]"):
        page.keyboard.press("2")
        with step(page):
            page.keyboard.press("Enter")
    expect(page.locator("[data-notes] *")).to_have_count(0)
