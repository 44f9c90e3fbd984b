"""Annals of Rome, played in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from annales.rome.model.decisions import DEFAULTS
from annales.rome.model.names import GENS
from tests.web.browsing import asked, assert_usable, begin, game_at, open_at, step


def attacking(view):
    """Against one people, in a turn so long that no other war has used up its battles."""
    if view["advice"].get("legionaries", 0) <= 10 or view["years"] <= 10:
        return False
    target = view["regions"][view["advice"]["to"]]
    return len(target["foreigners"]) == 1 and not any(target["romans"].values())


def test_a_whole_game_through_a_civil_war_and_a_new_capital(page, tmp_path):
    page.goto("/")
    page.click("summary:has-text('seed')")
    page.fill("[name=title]", "<b>Annals</b>")
    page.fill("[name=seed]", "76")  # the shortest of 700 games that meet every question
    begin(page, "quiet")
    expect(page.locator("h1")).to_contain_text("273")
    met, moved = set(), False
    while form := page.query_selector("[data-phase]"):
        phase = form.get_attribute("data-phase")
        assert bool(page.query_selector(".lesson")) == (phase not in met)
        met.add(phase)
        with step(page) as sent:
            page.keyboard.press("Enter")
        moved |= phase == "transfer" and sent[0]["decision"]["region"] is not None
    assert (met, moved) == (set(DEFAULTS), True)

    expect(page.locator(".invitation")).to_contain_text(re.compile("AD 476.*The last", re.S))
    expect(page.locator(".hall .marked")).to_contain_text("<b>Annals</b>")
    expect(page.locator("main")).to_contain_text("Sack of the capital")
    assert_usable(page)
    with page.expect_download() as download:
        page.click("text=Save the chronicle")
    download.value.save_as(tmp_path / "chronicle.html")
    page.goto((tmp_path / "chronicle.html").as_uri())
    page.locator("[data-time-lapse] [type=range]").fill("0")
    expect(page.locator("[data-time-lapse]")).to_contain_text("273 BC")
    expect(page.locator(".history h2").first).to_contain_text("273")


def test_a_new_game_from_within_a_game_is_of_the_same_scenario(page, http):
    view = open_at(page, http, asked("tax"), scenario="ad395")
    page.keyboard.press("N")
    page.wait_for_url(lambda url: view["id"] not in url)
    expect(page.locator("h1")).to_contain_text("395")


def test_a_screen_reader_hears_the_answer_and_its_odds_with_the_question(page, http):
    open_at(page, http, attacking)
    heard = re.compile("The steward would march on .* victory")
    expect(page.locator("h2:focus")).to_have_accessible_description(heard)


def test_a_changed_posting_stays_within_the_panel(phone, http):
    open_at(phone, http, lambda view: view["advice"].get("posts"))
    assert phone.locator(".posts .changed").count()
    assert phone.eval_on_selector(".posts", "posts => posts.scrollWidth <= posts.clientWidth")


@pytest.mark.parametrize("phase", DEFAULTS)
def test_every_question_is_usable_on_a_desk_and_by_touch(page, phone, http, phase):
    view = open_at(page, http, asked(phase))
    assert_usable(page)
    phone.goto(f"/games/{view['id']}")
    expect(phone.locator(".counsel")).to_contain_text(view["reason"])
    assert_usable(phone)
    with step(phone) as sent:
        phone.tap("#question .primary")
    assert sent[0]["decision"] == view["advice"]


def test_the_officers_page_has_the_fields_of_the_original_in_order(page, http):
    view = game_at(http, asked("tax"))
    page.goto(f"/games/{view['id']}/officers")
    man = view["officers"]["A"]
    name = f"{man['forename']} {GENS[man['family']]} {man['family']}"
    row = ["IT Italia", "A", name, man["ability"], man["loyalty"], man["age"], "Commander", 100]
    expect(page.locator("tbody tr").first.locator("td")).to_have_text(list(map(str, row)))


def test_a_typed_tax_rate_is_foretold_before_it_is_answered(page, http):
    open_at(page, http, asked("tax"))
    revenue = page.locator(".outcomes b").first
    base = int(revenue.inner_text().replace(",", ""))
    page.keyboard.type("3")
    expect(page.locator("#forecast")).to_contain_text("from 1 to 2")
    page.keyboard.press("Backspace")
    page.keyboard.type("1,5")
    expect(revenue).to_have_text(f"{base * 3 // 2:,}")
    with step(page):
        page.keyboard.press("Enter")
    page.hover("[aria-label=Treasury]")
    expect(page.locator("#about-Treasury")).to_contain_text(f"+{base * 3 // 2:,}")


def test_a_march_by_the_keys_of_the_original(page, http):
    view = open_at(page, http, attacking)
    to, leader = view["choices"]["regions"][-1], view["choices"]["officers"][-1]
    page.keyboard.type("30")
    page.keyboard.press("Escape")
    page.keyboard.type(f"{to} {leader}7".lower())
    with step(page) as sent:
        page.keyboard.press("Enter")
    order = sent[0]["decision"]
    assert (order["to"], order["officers"], order["legionaries"]) == (to, [leader], 7)


def test_another_destination_leaves_a_guard_and_warns_if_it_is_taken_away(page, http):
    army = open_at(page, http, asked("march"), seed=7)["regions"]["IT"]["romans"]["legionaries"]
    page.keyboard.type("si")
    expect(page.locator("#verb")).to_have_text("March on Sicilia")
    assert int(page.input_value("#legionaries")) < army - 10
    page.keyboard.type(str(army - 1))
    expect(page.locator("#forecast")).to_contain_text("leaves the capital open")


def test_the_wars_show_how_far_the_whole_world_has_moved(page, http):
    open_at(page, http, asked("march"))
    expect(page.locator(".stages [aria-current]")).to_have_text(re.compile(r"Wars · \d+% through"))


def test_the_back_button_shows_the_present_question(page, http):
    open_at(page, http, asked("tax"))
    with step(page):
        page.keyboard.press("Enter")
    page.click("nav >> text=Officers")
    page.go_back()
    expect(page.locator("[data-step]")).to_have_attribute("data-step", "1")


def test_a_conflict_is_one_report_that_opens_into_its_battles(page, http):
    open_at(page, http, attacking)
    expect(page.locator("#forecast")).to_contain_text(re.compile("victory.*defeat.*Expect", re.S))
    with step(page):
        page.keyboard.press("Enter")
    report = page.locator(".fresh details").first
    report.locator("summary").click()
    expect(report.locator("li:has-text('Year 1')")).to_be_visible()


def test_marching_out_the_last_man_needs_a_second_yes(page, http):
    view = open_at(page, http, attacking)
    page.keyboard.type(str(view["regions"][view["active"]]["romans"]["legionaries"]))
    page.keyboard.press("Enter")
    expect(page.locator("#problem")).to_contain_text("empty")
    page.check("[name=abandon]")
    with step(page) as sent:
        page.click("#question .primary")
    assert sent[0]["decision"]["abandon"]


def test_postings_are_typed_as_a_region_and_a_run_of_letters(page, http):
    view = open_at(page, http, asked("postings"))
    region, (first, second) = view["choices"]["regions"][-1], view["choices"]["officers"][-2:]
    page.keyboard.type(region + first + second)
    page.keyboard.press("Enter")
    expect(page.locator(f"[data-post={region}]")).to_have_value(first)
    with step(page):
        page.keyboard.press("Enter")
    now = http.get(f"/api/games/{view['id']}").json()
    assert now["regions"][region]["commander"] == first
    assert now["officers"][second]["region"] == region


@pytest.mark.parametrize("phase", ["civil_war", "postings"])
def test_the_keyboard_goes_down_a_question_as_the_eye_does(page, http, phase):
    page.set_viewport_size({"width": 1440, "height": 2000})
    open_at(page, http, asked(phase))
    bottoms = []
    while not page.locator("#question .primary:focus").count():
        page.keyboard.press("Tab")
        box = page.locator(":focus").bounding_box()
        bottoms.append(box["y"] + box["height"])
    assert len(bottoms) > 2
    assert bottoms == sorted(bottoms)


def test_a_phone_held_sideways_shows_the_map_beside_the_answer(page, http):
    page.set_viewport_size({"width": 844, "height": 390})
    open_at(page, http, attacking)
    for part in ("#board", "#question h2", "#question .primary"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("button", name="Save")).to_be_enabled()
    assert_usable(page)


def test_a_double_click_and_a_second_tab_answer_once(page, http):
    view = open_at(page, http, asked("tax"))
    other = page.context.new_page()
    other.goto(page.url)
    with step(page):
        page.dblclick("#question .primary", delay=120)
    other.click("#question .primary")
    expect(other.locator("#problem")).to_contain_text("moved on")
    expect(other.locator("[data-step]")).to_have_attribute("data-step", "1")
    assert http.get(f"/api/games/{view['id']}").json()["step"] == 1


def test_undo_returns_to_the_last_question(page, http):
    open_at(page, http, lambda view: view["can_undo"])
    with step(page):
        page.keyboard.press("Control+z")
    expect(page.locator("#problem")).to_be_empty()


def test_the_steward_takes_over_and_calls_the_player_back(page, http):
    open_at(page, http, asked("tax"))
    page.click("text=Leave it to the steward")
    assert_usable(page)
    with step(page):
        page.click("text=Until he calls")
    expect(page.locator(".alarm").first).to_contain_text("The capital")


def test_save_load_and_new_by_their_keys(page, http):
    view = open_at(page, http, lambda view: view["turn"] == 3)
    page.keyboard.press("s")
    page.keyboard.type("Snl <i>ides</i>\n")
    expect(page.locator("#typed")).to_contain_text("Saved")
    page.keyboard.press("n")
    expect(page.locator("h1")).to_contain_text("273")
    page.wait_for_selector("h2:focus")
    page.keyboard.press("l")
    page.click("li:has-text('Snl <i>ides</i>') [data-load]")
    expect(page.locator("h1")).to_contain_text(str(-view["year"]))


def test_export_and_import(page, http, tmp_path):
    view = game_at(http, lambda view: view["turn"] == 3)
    page.goto("/")
    with page.expect_download() as download:
        page.click(f"[href$='/api/games/{view['id']}/file']")
    (tmp_path / "cut.json").write_bytes(download.value.path().read_bytes()[:-9])
    page.set_input_files("#import", tmp_path / "cut.json")
    expect(page.locator("#problem")).to_contain_text("cut short")
    page.set_input_files("#import", download.value.path())
    expect(page.locator(".era h1")).to_contain_text(str(-view["year"]))


def test_the_tax_forecast_says_which_figures_are_estimates(page, http):
    open_at(page, http, asked("tax"))
    estimates = page.locator(".outcomes tr:has(.figure:has-text('about')) th")
    expect(estimates).to_have_text(["Recruits", "Army", "Treasury", "Taxpayers"])
