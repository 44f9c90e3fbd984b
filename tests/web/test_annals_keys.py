"""Annals in Chromium: keys do what their buttons say, and accidents lose nothing."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import asked, game_at, open_at, step


def staying(view):
    army = view["regions"][view["active"]]["romans"] if view["phase"] == "march" else {}
    return view["advice"]["type"] == "stay" and army.get("legionaries", 0) > 12


def answer_elsewhere(http, view):
    answer = {"step": view["step"], "decision": view["advice"]}
    http.post(f"/api/games/{view['id']}/decisions", json=answer).raise_for_status()


def press(page, key):
    """What a key sent to the server."""
    with step(page) as sent:
        page.keyboard.press(key)
    return sent[0]


@pytest.mark.parametrize(
    ("phase", "keys", "refrain"),
    [
        ("bribe", "900", {"type": "bribe", "talents": 0}),
        ("tax", "1.9", {"type": "tax", "rate": 1}),
        ("march", "9", {"type": "stay"}),
        ("march", "si9", {"type": "stay"}),
        ("march", "si ", {"type": "stay"}),
    ],
)
def test_space_refrains_whatever_was_typed(page, http, phase, keys, refrain):
    open_at(page, http, asked(phase), **({"seed": 7} if phase == "march" else {}))
    page.keyboard.type(keys)
    expect(page.locator("[data-act=default] kbd")).to_be_visible()
    assert press(page, "Space")["decision"] == refrain


def test_no_button_claims_space_while_it_parts_a_region_from_its_officers(page, http):
    open_at(page, http, asked("march"), seed=7)
    page.keyboard.type("si")
    expect(page.locator("[data-act=default] kbd")).to_be_hidden()


@pytest.mark.parametrize(
    "clicks",
    [
        [".options label >> nth=-1"],
        ["[data-mirrors=legionaries]"],
        ["#board button >> nth=0"],
        ["[data-open=keys]", "#keys .primary"],
    ],
)
def test_space_refrains_whatever_was_clicked(page, http, clicks):
    open_at(page, http, asked("march"), seed=7)
    for control in clicks:
        page.click(control)
    assert press(page, "Space")["decision"] == {"type": "stay"}


@pytest.mark.parametrize("tick", [None, "[value=new_ruler]", "[value=interior]"])
def test_enter_in_the_stewards_dialog_only_keeps_the_orders(page, http, tick):
    view = open_at(page, http, asked("tax"))
    page.keyboard.type("1.7>")
    if tick:
        page.check(tick)
    assert press(page, "Enter")["absence"] == {}
    now = http.get(f"/api/games/{view['id']}").json()
    assert (now["turn"], now["phase"]) == (view["turn"], "tax")
    assert (now["mandate"] != view["mandate"]) == bool(tick)
    expect(page.locator("#rate")).to_have_value("1.7")


def test_enter_closes_the_help(page, http):
    open_at(page, http, asked("tax"))
    page.keyboard.press("?")
    page.keyboard.press("Enter")
    expect(page.locator("#keys")).to_be_hidden()


def test_enter_posts_the_subordinate_who_was_chosen(page, http):
    view = open_at(page, http, asked("postings"))
    man, region = view["choices"]["officers"][-1], view["choices"]["regions"][-1]
    page.click("#juniors summary")
    page.select_option("[name=junior]", man)
    page.select_option("[name=duty]", region)
    page.press("[name=duty]", "Enter")
    posts = press(page, "Enter")["decision"]["posts"]
    assert {"officer": man, "region": region, "commands": False} in posts


def test_a_number_typed_before_the_destination_is_the_number_that_marches(page, http):
    view = open_at(page, http, staying)
    to = view["choices"]["regions"][0]
    page.keyboard.type("12")
    expect(page.locator("#legionaries")).to_be_visible()
    page.keyboard.type(to)
    order = press(page, "Enter")["decision"]
    assert (order["to"], order["legionaries"], order["auxiliaries"]) == (to, 12, 0)


def test_a_typed_number_is_the_whole_column_of_a_mixed_army(page, http):
    def mixed(view):
        army = view["regions"][view["active"]]["romans"] if view["phase"] == "march" else {}
        return army.get("legionaries", 0) > 2 and army.get("auxiliaries", 0) > 2

    view = open_at(page, http, mixed, scenario="ad117")
    page.keyboard.type(view["choices"]["regions"][0])
    page.eval_on_selector("#auxiliaries", "field => field.value = 2")  # as if it were advised
    page.keyboard.type("1")
    order = press(page, "Enter")["decision"]
    assert (order["legionaries"], order["auxiliaries"]) == (1, 0)


def test_undo_works_from_a_number_field_but_not_from_a_dialog(page, http):
    view = open_at(page, http, lambda view: view["can_undo"] and view["phase"] == "march")
    page.keyboard.press(">")
    page.keyboard.press("Control+z")
    page.keyboard.press("Escape")
    page.keyboard.type(view["choices"]["regions"][0] + "9")
    expect(page.locator("#legionaries")).to_be_focused()
    assert press(page, "Control+z") == {"step": view["step"]}


@pytest.mark.parametrize("phase", ["tax", "postings", "march"])
def test_an_unsent_answer_outlasts_a_look_at_something_else(page, http, phase):
    view = open_at(page, http, asked(phase))
    choices = view["choices"]
    if phase == "tax":
        page.keyboard.type("1.7")
    else:
        page.keyboard.type(choices["regions"][-1] + choices["officers"][-1] + "3")
    fields = "#question :is(input, select):not([name=junior])"
    read = "fields => fields.map(field => [field.value, field.checked])"
    typed = page.eval_on_selector_all(fields, read)
    page.click("nav >> text=Officers")
    page.click("nav >> text=Map")
    page.wait_for_selector("h2:focus")
    assert page.eval_on_selector_all(fields, read) == typed
    page.keyboard.press("?")
    with page.expect_response("**/screen"):
        page.check("[name=classic]")
    page.wait_for_selector("body[aria-busy=false]")
    assert page.eval_on_selector_all(fields, read) == typed


def test_a_stale_tab_neither_saves_nor_exports_and_keeps_the_name(page, http):
    view = open_at(page, http, asked("tax"))
    answer_elsewhere(http, view)
    page.keyboard.type("sStale name\n")
    expect(page.locator("#problem")).to_contain_text("moved on")
    assert "Stale name" not in http.get("/api/saves").text

    answer_elsewhere(http, http.get(f"/api/games/{view['id']}").json())
    page.click("[data-open=save]")
    expect(page.locator("[name=title]")).to_have_value("Stale name")
    page.click("text=Export as a file")
    expect(page.locator("[data-step]")).to_have_attribute("data-step", "2")
    expect(page.locator("#problem")).to_contain_text("moved on")
    page.click("[data-open=save]")
    with page.expect_download():
        page.click("text=Export as a file")


def test_orders_for_the_steward_that_were_refused_stay_ticked(page, http):
    answer_elsewhere(http, open_at(page, http, asked("tax")))
    page.keyboard.press(">")
    page.check("[value=new_ruler]")
    page.click("text=Keep these orders")
    expect(page.locator("#problem")).to_contain_text("moved on")
    page.keyboard.press(">")
    expect(page.locator("[value=new_ruler]")).to_be_checked()


def test_a_script_may_save_without_a_step(http):
    url = f"/api/games/{game_at(http, asked('tax'))['id']}/saves"
    statuses = [http.post(url, json=body).status_code for body in ({}, {"step": 0}, {"step": 1})]
    assert statuses == [200, 200, 409]


def test_l_puts_the_focus_on_load(page, http):
    view = open_at(page, http, asked("tax"))
    http.post(f"/api/games/{view['id']}/saves", json={}).raise_for_status()
    page.keyboard.press("l")
    page.wait_for_url("**/#saves")
    expect(page.locator("[data-load]").first).to_be_focused()
