"""Every form on every page that the router knows: Enter, a visit elsewhere, and a wrong number."""

import re

from playwright.sync_api import expect

from tests.web.browsing import game_at
from tests.web.test_club_desk import Club
from tests.web.test_every_page import SAVED_CHRONICLE, club_at_war, routes  # noqa: F401

TYPED = "input:is(:not([type]), [type=number]), textarea:not([readonly])"
LIBRARY_WORDS = re.compile(r"`|\$\.|Expected|codec|Input should|undefined|NaN|null|openapi")
# Their scripts hold the work and draw the fields from it.
SCRIPTED = "#trial, [data-phase]"

VALUES = "fields => fields.map(({ name, value }) => `${name}: ${value}`)"
SEND_WRONG_NUMBERS = """form => {
  for (const number of form.querySelectorAll("[type=number]")) number.value = -5;
  document.getElementById("problem").replaceChildren();
  form.requestSubmit(form.querySelector(".primary"));
}"""
# Notes each submission in place of making it, and whether the form's main button made it.
WATCH = """() => {
  window.pressed = [];
  const note = (event) => {
    const buttons = [...event.target.elements].filter(({ type }) => type === "submit");
    pressed.push([event.submitter?.textContent, buttons.length < 2 || event.submitter.matches(".primary")]);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("submit", note, true);
}"""  # noqa: E501


def open_forms(page, address):
    """Gives the fields that can be typed in."""
    page.goto(address)
    page.eval_on_selector_all("details", "all => all.forEach((part) => (part.open = true))")
    return page.locator(f"form:not({SCRIPTED}, [method=dialog]) :is({TYPED}):visible")


def faults_of_forms(page, address):
    if not re.search(r"<form.*<(input|textarea)", page.request.get(address).text(), re.S):
        return
    fields = open_forms(page, address)
    page.evaluate(WATCH)
    for field in fields.element_handles():
        is_line = field.evaluate("field => (field.select(), field.focus(), field.matches('input'))")
        page.keyboard.insert_text("12")
        if is_line:
            page.keyboard.press("Enter")
    yield from (f"Enter presses {label}" for label, main in page.evaluate("pressed") if not main)

    typed = fields.evaluate_all(VALUES)
    page.goto("/static/icon.svg")
    if (kept := open_forms(page, address).evaluate_all(VALUES)) != typed:
        yield f"{typed} became {kept}"

    for form in page.locator(f"form:not({SCRIPTED}):has([type=number]:visible)").element_handles():
        form.evaluate(SEND_WRONG_NUMBERS)
        expect(page.locator("#problem")).not_to_be_empty()
        if LIBRARY_WORDS.search(said := page.inner_text("#problem")):
            yield said


def test_enter_is_obvious_typing_is_kept_and_refusals_are_plain(page, http, routes):  # noqa: F811
    page.route("**/mail/**", lambda route: route.abort())  # no settings are tried on a provider
    page.on("dialog", lambda question: question.accept())
    real = {
        "game": game_at(http, lambda view: view["turn"] > 1)["id"],
        "id": club_at_war(page, http, battles="choice")[0].id,
        "number": 1,
        "index": 1,
        "key": "annals",
    }
    ordering = Club(http, by_hand=True)
    for bearer in ("umpire", ordering.seats[0]):
        page.request.post(f"/campaigns/{ordering.id}/enter", headers=ordering.headers(bearer))
    addresses = [route.format(**real) for route in routes if route != SAVED_CHRONICLE]
    addresses += [f"/campaigns/{ordering.id}{path}" for path in ("", "/desk")]

    faults = {address: list(faults_of_forms(page, address)) for address in addresses}
    assert {address: found for address, found in faults.items() if found} == {}
    assert page.evaluate("sessionStorage.length") >= 10  # the walk did find the forms
