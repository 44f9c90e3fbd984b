"""Annals on small screens: what matters is in sight, and stays under the finger."""

import pytest
from playwright.sync_api import expect

from annales.rome.model.decisions import DEFAULTS
from tests.web.browsing import asked, assert_usable, open_at, step

ABOVE_KEYBOARD = 420  # pixels, of the phone's 844

# Whether a tap at the element's top and foot would land on it, in the part that the player sees.
_REACHABLE = """element => {
  const { left, width, top, bottom } = element.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => y < visualViewport.offsetTop + visualViewport.height
    && element.contains(document.elementFromPoint(left + width / 2, y)));
}"""


def assert_reachable(page, selector):
    page.wait_for_function(_REACHABLE, arg=page.query_selector(selector), timeout=5000)


def shrink_the_page(phone):
    phone.set_viewport_size({"width": 390, "height": ABOVE_KEYBOARD})


def cover_the_page(phone):
    """Safari and today's Chrome shrink only the visual viewport, which cannot be emulated."""
    phone.evaluate(
        """value => {
          Object.defineProperty(visualViewport, "height", { value });
          visualViewport.dispatchEvent(new Event("resize"));
        }""",
        ABOVE_KEYBOARD,
    )


@pytest.mark.parametrize("raise_keyboard", [shrink_the_page, cover_the_page])
@pytest.mark.parametrize(
    ("phase", "field", "figure"),
    [("tax", "rate", 2), ("bribe", "talents", 10), ("march", "legionaries", 5)],
)
def test_a_field_and_its_button_stay_above_the_keyboard(
    phone, http, raise_keyboard, phase, field, figure
):
    open_at(phone, http, lambda view: view["phase"] == phase and field in view["advice"])
    phone.tap(f"#{field}")
    raise_keyboard(phone)
    phone.keyboard.press("Control+a")
    with phone.expect_response("**/forecast"):
        phone.keyboard.insert_text(str(figure))
    assert_reachable(phone, f"#{field}")
    assert_reachable(phone, "#question .primary")
    box = phone.locator("#question .primary").bounding_box()
    with step(phone) as sent:
        phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert sent[0]["decision"][field] == figure


@pytest.mark.parametrize("raise_keyboard", [shrink_the_page, cover_the_page])
def test_a_save_is_named_above_the_keyboard(phone, http, raise_keyboard):
    open_at(phone, http, asked("tax"))
    phone.tap("[data-open=save]")
    phone.tap("[name=title]")
    raise_keyboard(phone)
    assert_reachable(phone, "[name=title]")
    assert_reachable(phone, "#save .primary")


def test_the_destinations_stay_under_the_finger_and_the_odds_in_sight(phone, http):
    open_at(phone, http, lambda view: view["advice"]["type"] == "stay" and view["turn"] > 3)
    phone.evaluate("scrollTo(0, document.body.scrollHeight)")
    roads = phone.locator(".options label")
    place = roads.first.bounding_box()
    fights = 0
    for road in roads.all():
        box = road.bounding_box()
        with phone.expect_response("**/forecast"):
            phone.touchscreen.tap(box["x"] + 99, box["y"] + 9)
        phone.wait_for_selector("#forecast:not([aria-busy=true])")
        assert roads.first.bounding_box() == place
        if phone.locator("#forecast .odds").count():
            assert_reachable(phone, ".answering .odds")
            fights += 1
    assert fights


def test_a_small_phone_shows_map_headline_and_controls_at_once(phone, http):
    phone.set_viewport_size({"width": 390, "height": 664})
    open_at(phone, http, lambda view: view["advice"]["type"] == "march" and view["turn"] > 1)
    for part in ("#board", ".latest-news", ".options label", "#question .primary"):
        assert_reachable(phone, part)
    phone.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert_reachable(phone, "#board")


def test_the_news_and_the_other_pages_are_a_tap_away(phone, http):
    open_at(phone, http, asked("postings"))
    phone.tap(".latest-news")
    expect(phone.locator("#news .annals > li").last).to_be_in_viewport()
    assert_usable(phone)
    phone.tap("text=Close the news")
    phone.tap("text=Menu")
    phone.tap("nav >> text=Officers")
    phone.wait_for_url("**/officers")


def test_a_first_civil_war_shows_the_courses_before_the_lesson(phone, http):
    phone.set_viewport_size({"width": 390, "height": 664})  # less the browser's own bars
    open_at(phone, http, asked("civil_war"))
    expect(phone.locator(".lesson")).to_be_attached()
    assert_reachable(phone, ".courses")
    assert_reachable(phone, ".answering .odds:visible")


@pytest.mark.parametrize("phase", DEFAULTS)
def test_a_touch_screen_shows_no_keys(phone, http, phase):
    open_at(phone, http, asked(phase))
    expect(phone.locator("kbd:visible")).to_have_count(0)


def test_the_fall_opens_at_its_top(phone, http):
    open_at(phone, http, asked("transfer"))
    phone.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert phone.evaluate("scrollY")
    phone.tap("[data-open=steward]")
    for alarm in phone.locator("[name=alarms]").all():
        alarm.uncheck()
    phone.tap("text=Until he calls")
    phone.wait_for_selector(".invitation")
    phone.wait_for_load_state()
    assert phone.evaluate("scrollY") == 0


@pytest.mark.parametrize("phase", ["postings", "command", "march"])
def test_no_list_of_officers_cuts_off_their_figures(page, http, phase):
    page.set_viewport_size({"width": 1280, "height": 720})
    open_at(page, http, lambda view: view["phase"] == phase, scenario="ad117")
    if phase == "march":
        page.click(".options label")
    cut = page.eval_on_selector_all(
        "[data-post], [name=officer], [name=leader]",
        r"""lists => lists.filter((list) => list.clientWidth).flatMap((list) => {
          const pen = document.createElement("canvas").getContext("2d");
          pen.font = getComputedStyle(list).font;
          const room = list.clientWidth - 36; // less the padding and the arrow
          return [...list.options].map(({ text }) => text.replace(/\D*$/, ""))
            .filter((figures) => pen.measureText(figures).width > room);
        })""",
    )
    assert cut == []
