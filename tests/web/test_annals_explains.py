"""What the screen of Annals has to say is all there, and within a phone's width."""

from playwright.sync_api import expect

from tests.web.browsing import game_at, open_at
from tests.web.test_ruling import reign
from tests.web.test_what_if import left_to_steward

CUT_OFF = """(element) => {
  const { left, right } = element.getBoundingClientRect();
  return left < 0 || right > innerWidth || element.scrollWidth > element.clientWidth;
}"""


def test_every_dialog_fits_a_phone(phone, http):
    reign(phone, http)
    phone.locator("[data-region=SA] circle").first.tap(force=True)
    expect(phone.locator("#ordering [name=general]")).to_be_visible()
    for dialog in phone.locator("dialog").all():
        dialog.evaluate("(dialog) => dialog.open || dialog.showModal()")
        assert not dialog.evaluate(CUT_OFF), dialog.get_attribute("id")
        dialog.evaluate("(dialog) => dialog.close()")


def test_a_phone_shows_the_whole_of_a_long_goal(phone, http):
    open_at(phone, http, lambda view: True, scenario="caesar")
    expect(phone.locator(".goal-line > p")).to_contain_text("Mesopotamia")
    assert not phone.locator(".goal-line > p").evaluate(CUT_OFF)


def test_a_great_change_is_explained_above_the_question(http):
    game = http.post("/api/games", json={"seed": 3}).json()
    assert "Since your last decision" not in http.get(f"/games/{game['id']}").text
    left_to_steward(http, game, 20)
    question = http.get(f"/games/{game['id']}/screen").json()["parts"]["question"]
    assert question.index("more regions") < question.index("<h2")


def test_a_civil_war_says_what_follows_a_dictator(http):
    game = game_at(http, lambda view: view["phase"] == "civil_war", seed=50)
    assert game["regime"] == "republic"
    assert "the Republic returns at his death" in http.get(f"/games/{game['id']}").text


def test_the_last_page_tells_the_moments_of_the_last_step(http):
    game = left_to_steward(http, http.post("/api/games", json={"seed": 49}).json(), 200)
    assert "Points lost: 5,000" in http.get(f"/games/{game['id']}").text
