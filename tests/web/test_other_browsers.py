"""The main flow of each game, in Firefox and in WebKit."""

import pytest

from tests.web import other_browsers
from tests.web.browsing import SEED
from tests.web.other_browsers import ENTER, SHIFT

STEP = "document.querySelector('[data-step]')?.dataset.step"
ORDERS = "document.querySelector('[name=text]').value"


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def browser(request, tmp_path_factory):
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


def test_annals_is_played_by_keyboard_and_reopened(browser, server, http):
    browser.goto(server.url)
    browser.click("label:has([name=way][value=quiet])")
    browser.click("summary", "seed")
    browser.fill("[name=seed]", f"{SEED}{ENTER}")
    browser.find("h1", "273")
    browser.find(".panzoom > svg")
    game, phases = "/api" + browser.evaluate("location.pathname"), set()
    while (view := http.get(game).json())["turn"] < 3:
        phases.add(view["phase"])
        browser.wait_for(f"{STEP} == arguments[0]", view["step"])
        browser.find("h2:focus")
        browser.press(SHIFT)  # so that the next is no doubled Enter
        browser.press(ENTER)
        browser.wait_for(f"{STEP} > arguments[0]", view["step"])
    assert phases >= {"tax", "march"}
    browser.goto(browser.evaluate("location.href"))
    assert browser.wait_for(STEP) == str(view["step"])
    browser.click("a", "Chronicle")
    browser.find("h2", "The Republic")


def test_a_campaigns_turn_is_plotted_played_and_tried_again(browser, server):
    browser.goto(f"{server.url}/campaigns/new?players=4")
    browser.click("#plan summary", "Name, length")
    browser.fill("[name=seed]", "1")
    browser.click("#plan .primary")
    browser.find(".receipt", "Sinope")
    browser.point_at("[data-place=Amisus] .hit")
    browser.wait_for(f"{ORDERS}.includes('Amisus')")
    browser.fill("[name=text]", "march to Amisus, cautious")
    browser.wait_for("document.querySelector('[data-part=cautious]').checked")
    browser.click("button", "Send the orders")
    browser.find(".report li", "Amisus")
    browser.click(".answering .primary")
    browser.find(".era", "Turn 2")
    browser.click("nav a", "What if")
    browser.find("#trial .receipt", "Amisus")
    browser.fill("[name=text]", "march to Sinope")
    browser.find("#outcome li", "Sinope")
    browser.click("nav a", "Rules")
    browser.wait_for("location.pathname.endsWith('/rules')")
    browser.evaluate("history.back()")
    assert browser.wait_for(f"{ORDERS}.includes('Sinope')")
    browser.find("#outcome li", "Sinope")
