"""The map's scripts and layout, in Chromium."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from annales.atlas.annals import draw, draw_changes, time_lapse
from tests.atlas.conftest import DESKTOP, PHONE
from tests.atlas.positions import SCENARIO, civil_war, crowded, empire, invasions, opening

START = """async () => {
  const { MapView } = await import("./map.js");
  window.view = new MapView(document.querySelector("#map"));
  window.chosen = [];
  document.addEventListener("region", (event) => chosen.push(event.detail));
  await document.fonts.ready;
}"""
MARCH = {"from": "GE", "to": "BE", "colour": "#444", "fight": True}


@pytest.fixture
def open_map(show):
    def open_map(position=opening, size=DESKTOP, motion="reduce"):
        page = show(f'<div id="map" style="height: 100vh">{draw(SCENARIO, position())}</div>', size)
        page.emulate_media(reduced_motion=motion)
        page.evaluate(START)
        return page

    return open_map


def view_box(page):
    return [float(number) for number in page.get_attribute(".atlas", "viewBox").split()]


def centre(page, code):
    box = page.locator(f"[data-region={code}] circle").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def in_view(page, code):
    (x, y), size = centre(page, code), page.viewport_size
    return 0 < x < size["width"] and 0 < y < size["height"]


@pytest.mark.parametrize("position", [opening, invasions, civil_war, crowded])
def test_no_two_regions_labels_collide(open_map, position):
    boxes = open_map(position).eval_on_selector_all(
        ".pin :is(text, rect, circle, use)",
        """(all) => all.map((e) => [
          e.closest(".pin").parentNode.getAttribute("transform"), e.getBoundingClientRect().toJSON()
        ])""",
    )
    collisions = [
        (one, other)
        for (one, a), (other, b) in combinations(boxes, 2)
        if one != other
        and min(a["right"], b["right"]) > max(a["left"], b["left"])
        and min(a["bottom"], b["bottom"]) > max(a["top"], b["top"])
    ]
    assert len(boxes) > 80
    assert collisions == []


def test_counters_keep_off_the_islands(open_map):
    covered = open_map(crowded).evaluate(
        """() => ["SI", "SA", "CR", "CP"].filter((code) => {
          const land = document.getElementById(`land-${code}`);
          return [...document.querySelectorAll(".counter rect")].some((counter) => {
            const { left, right, top, bottom } = counter.getBoundingClientRect();
            const toMap = document.querySelector(".atlas").getScreenCTM().inverse();
            return [left, (left + right) / 2, right].some((x) => [top, bottom].some(
              (y) => land.isPointInFill(new DOMPoint(x, y).matrixTransform(toMap))));
          });
        })"""
    )
    assert covered == []


def test_a_desktop_opens_on_every_region_and_a_click_on_its_counter_names_it(open_map):
    page = open_map()
    for code in SCENARIO.regions:
        page.mouse.click(*centre(page, code))
    assert page.evaluate("chosen") == list(SCENARIO.regions)


def test_a_drag_pans_and_chooses_nothing(open_map):
    page = open_map()
    x, y = centre(page, "HI")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 80, y + 40, steps=8)
    page.mouse.up()
    assert centre(page, "HI") == pytest.approx((x + 80, y + 40), abs=1)
    assert page.evaluate("chosen") == []


def test_the_wheel_zooms_about_the_pointer_and_a_button_shows_all_again(open_map):
    page = open_map()
    whole, graecia = view_box(page), centre(page, "GR")
    page.mouse.move(*graecia)
    page.mouse.wheel(0, -300)
    page.wait_for_timeout(100)
    assert view_box(page)[2] < whole[2] * 0.8
    assert centre(page, "GR") == pytest.approx(graecia, abs=1)
    page.get_by_role("button", name="Show the whole map").click()
    assert view_box(page) == pytest.approx(whole)


def test_a_pinch_zooms_and_a_tap_still_chooses(open_map):
    page = open_map(size=PHONE)
    width, touch = view_box(page)[2], page.context.new_cdp_session(page)
    for kind, spread in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
        fingers = [{"x": 195 + side * spread, "y": 190, "id": side + 1} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.touchscreen.tap(*centre(page, "IT"))
    assert view_box(page)[2] == pytest.approx(width / 2, rel=0.05)
    assert page.evaluate("chosen") == ["IT"]


def test_a_phone_opens_legibly_and_reveals_distant_regions(open_map):
    page = open_map(size=PHONE)
    width = view_box(page)[2]
    assert page.locator(".roman rect").bounding_box()["height"] >= 16
    assert not in_view(page, "ME")
    page.evaluate("view.reveal(['BR', 'ME'])")
    assert in_view(page, "BR")
    assert in_view(page, "ME")
    page.evaluate("view.reveal(['HI'])")
    assert in_view(page, "HI")
    assert view_box(page)[2] == width


@pytest.mark.parametrize("size", [(390, 844), (2400, 400)])
def test_no_edge_of_the_drawing_comes_into_view(open_map, size):
    page = open_map(size=size)
    for _ in range(5):
        page.get_by_role("button", name="Zoom out").click()
    sea = page.locator(".sea").bounding_box()
    assert max(sea["x"], sea["y"]) < 0.5
    assert min(sea["x"] + sea["width"] - size[0], sea["y"] + sea["height"] - size[1]) > -0.5


def test_offers_and_orders_are_drawn_and_cleared(open_map):
    page = open_map()
    page.evaluate("view.offer(['SI', 'GR']); view.showOrders([{from: 'IT', to: 'SI'}])")
    assert page.locator("[data-offer], [data-orders] .arrow").count() == 3
    page.evaluate("view.offer([]); view.showOrders([])")
    assert page.locator("[data-offer], [data-orders] .arrow").count() == 0


def test_an_update_shows_at_once_and_any_number_of_marches_ends_soon(open_map):
    page = open_map(motion="no-preference")
    title, end = page.evaluate(
        """async ([changes, marches]) => {
          const played = view.update(changes, marches);
          const title = document.querySelector("[data-region=GE] title").textContent;
          const ends = document.getAnimations().map((a) => a.effect.getComputedTiming().endTime);
          view.skip();
          await played;
          return [title, Math.max(...ends)];
        }""",
        [draw_changes(SCENARIO, empire()), [MARCH] * 200],
    )
    assert "held by the Germans" in title
    assert 0 < end <= 1500
    assert page.locator("[data-marches] *").count() == 0


def test_nothing_marches_for_a_player_who_prefers_reduced_motion(open_map):
    playing = open_map().evaluate(
        "([changes, marches]) => (view.update(changes, marches), document.getAnimations().length)",
        [draw_changes(SCENARIO, empire()), [MARCH]],
    )
    assert playing == 0


def test_a_time_lapse_without_script_shows_the_greatest_extent(show):
    page = show(time_lapse(SCENARIO, [opening(), empire(), invasions()]))
    expect(page.locator("[data-date]")).to_have_text("AD 117 · Rome holds 25 regions")
    expect(page.locator("button")).to_be_hidden()


def test_a_time_lapse_plays_to_the_end_and_scrubs_back(show):
    figure = time_lapse(SCENARIO, [opening(), empire(), invasions()])
    page = show(f'{figure}<script src="timelapse.js"></script>')
    page.get_by_role("button", name="Play").click()
    expect(page.locator("[data-date]")).to_contain_text("AD 451")
    expect(page.get_by_role("button")).to_have_text("Play")
    page.get_by_role("slider").press("Home")
    expect(page.locator("[data-date]")).to_have_text("273 BC · Rome holds 1 region")
    expect(page.locator(".nation", has_text="Romans")).to_have_count(1)


def test_a_small_time_lapse_shows_codes_and_explains_those_on_the_map(show):
    figure = time_lapse(SCENARIO, [opening(), invasions()])
    page = show(f'<div style="width:360px">{figure}</div><script src="timelapse.js"></script>')
    huns = page.locator(".codes span", has_text="HU Huns")
    page.get_by_role("slider").press("End")
    expect(page.locator(".nation", has_text="Huns").first).to_be_hidden()
    expect(page.locator(".code", has_text="HU").first).to_be_visible()
    expect(huns).to_be_visible()
    page.get_by_role("slider").press("Home")
    expect(huns).to_be_hidden()
