"""The campaign board's script and lettering, in Chromium."""

from itertools import combinations

import pytest

from annales.atlas.campaign import draw, draw_changes, survey
from annales.mithridates.setup import opening
from annales.scenarios import standard_campaign
from tests.atlas.boards import AWKWARD, at_war, lone_army, sandbox, surveyed
from tests.atlas.conftest import DESKTOP, PHONE

START = """async () => {
  const { BoardView } = await import("./board.js");
  window.view = new BoardView(document.querySelector("#board"));
  window.chosen = [];
  document.addEventListener("place", (event) => chosen.push(event.detail));
  await document.fonts.ready;
}"""
VOYAGE = {"path": ["Tius", "Sinope", "Amisus"], "colour": "#444", "sails": True, "fight": True}


@pytest.fixture
def open_board(show):
    def open_board(svg=None, size=DESKTOP, motion="reduce"):
        svg = svg or draw(*surveyed(4), at_war(4), ["Zela"])
        page = show(f'<div id="board" style="height: 100vh">{svg}</div>', size)
        page.emulate_media(reduced_motion=motion)
        page.evaluate(START)
        return page

    return open_board


@pytest.mark.parametrize("players", [4, 11])
def test_no_names_run_into_each_other_in_the_real_font(open_board, players):
    """A line's box is taller than its letters, so only its middle half is tested."""
    lines = open_board(draw(*surveyed(players), at_war(players))).eval_on_selector_all(
        ".town, .province",
        "(all) => all.map((e) => [e.textContent, e.getBoundingClientRect().toJSON()])",
    )
    assert [
        (one, other)
        for (one, a), (other, b) in combinations(lines, 2)
        if a["left"] < b["right"]
        and b["left"] < a["right"]
        and abs(a["top"] + a["bottom"] - b["top"] - b["bottom"]) < (a["height"] + b["height"]) / 2
    ] == []


def test_a_click_on_a_place_or_an_army_names_the_place(open_board):
    page = open_board()
    page.evaluate("view.offer([{ place: 'Gangra', mp: 2 }])")
    page.click('[data-place="Gangra"]')
    page.click('[data-army="pontus"]')
    page.mouse.click(500, 5)
    assert page.evaluate("chosen") == ["Gangra", "Nicomedia"]


def test_a_phone_opens_legibly_and_forgives_a_near_miss(open_board):
    page = open_board(draw(*surveyed(11), at_war(11)), PHONE)
    page.evaluate("view.reveal(['Thospia'])")
    assert page.locator('[data-at="Thospia"] text').bounding_box()["height"] > 15
    box = page.locator('[data-place="Thospia"] .hit').bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] + 5)
    page.wait_for_function("() => chosen[0] === 'Thospia'")


def test_offers_and_routes_are_drawn_and_cleared(open_board):
    page = open_board()
    reach = [
        {"place": "Amisus", "mp": 4, "forced": True, "stop": True},
        {"place": "Zela", "mp": 1, "forced": False, "stop": False},
        {"place": "Nowhere", "mp": 1},
    ]
    page.evaluate("([r, v]) => { view.offer(r); view.showRoutes([v]) }", [reach, VOYAGE])
    assert page.locator("[data-offer]").all_text_contents() == ["4", "1"]
    assert page.get_attribute(".forced", "data-offer") == "Amisus"
    assert page.get_attribute(".passing", "data-offer") == "Zela"
    assert page.locator(".voyage").count() == 1
    page.evaluate("view.offer([]); view.showRoutes([])")
    assert page.locator("[data-offer], .plot").count() == 0


def test_an_update_moves_the_armies(open_board):
    page = open_board()
    changes = draw_changes(*surveyed(4), opening(standard_campaign(), 4))
    page.evaluate("(changes) => view.update(changes)", changes)
    page.click('[data-army="pontus"]')
    assert page.evaluate("chosen") == ["Sinope"]


def test_marches_block_no_click_and_can_be_skipped(open_board):
    page = open_board(motion="no-preference")
    marches = [VOYAGE, {"path": ["Zela"], "colour": "red", "fight": True}, {"path": []}]
    playing = """(marches) => {
      window.played = view.animate(marches);
      document.getAnimations().forEach((animation) => animation.pause());
    }"""
    page.evaluate(playing, marches)
    page.click('[data-place="Tius"]')
    assert page.locator("[data-marches] > g").count() == 2
    page.evaluate("view.skip(); played")
    assert (page.locator("[data-marches] > g").count(), page.evaluate("chosen")) == (0, ["Tius"])


def test_reduced_motion_plays_no_marches(open_board):
    script = "(march) => { view.animate([march]); return document.getAnimations().length }"
    assert open_board().evaluate(script, VOYAGE) == 0


def test_any_name_can_be_offered_and_clicked(open_board):
    board = sandbox(AWKWARD)
    page = open_board(draw(board, survey(board), lone_army(board)))
    page.evaluate("(all) => view.offer(all.map((place) => ({ place, mp: 1 })))", list(AWKWARD))
    page.evaluate("(path) => view.showRoutes([{ path, sails: true }])", list(AWKWARD))
    for index in range(len(AWKWARD)):
        page.locator("[data-place]").nth(index).click()
    assert page.evaluate("chosen") == list(AWKWARD)
