"""The second half of a doubled key or tap answers nothing, and steady tapping is not slowed."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import asked, open_at, stop_the_clock, wait

DOUBLED_MS = 120


def steps_taken(page, http, view, press, gaps):
    """By one press after each gap. Each finds the screen at rest, as on a fast machine."""
    for gap in gaps:
        wait(page, gap)
        press()
        page.wait_for_selector("body:not([aria-busy=true])")
    return http.get(f"/api/games/{view['id']}").json()["step"] - view["step"]


@pytest.mark.parametrize(
    ("gaps", "steps"),
    [
        ([0, DOUBLED_MS], 1),
        ([0, DOUBLED_MS, 400, DOUBLED_MS], 2),
        ([0, 300, 300, 300], 4),
        ([0, 150, 150, 150, 150], 4),
    ],
)
def test_only_the_second_enter_of_a_quick_run_is_dropped(page, http, gaps, steps):
    stop_the_clock(page)
    view = open_at(page, http, asked("march"))
    assert steps_taken(page, http, view, lambda: page.keyboard.press("Enter"), gaps) == steps


def test_a_doubled_digit_takes_one_course(page, http):
    stop_the_clock(page)
    view = open_at(page, http, lambda view: True, mandate={"ruling": True})
    assert steps_taken(page, http, view, lambda: page.keyboard.press("1"), [0, DOUBLED_MS]) == 1


def test_a_doubled_enter_saves_and_collects_no_tax(page, http):
    stop_the_clock(page)
    view = open_at(page, http, asked("tax"))
    page.keyboard.press("s")
    assert steps_taken(page, http, view, lambda: page.keyboard.press("Enter"), [0, DOUBLED_MS]) == 0
    expect(page.locator("#typed")).to_contain_text("Saved")


def test_two_clicks_answer_once_though_the_browser_counts_each_as_single(page, http):
    stop_the_clock(page)
    view = open_at(page, http, asked("tax"))
    box = page.locator("#question .primary").bounding_box()
    place = box["x"] + 20, box["y"] + 20
    assert steps_taken(page, http, view, lambda: page.mouse.click(*place), [0, DOUBLED_MS]) == 1
    assert steps_taken(page, http, view, lambda: page.mouse.click(*place), [400]) == 2
