"""The fall, its rank among the steward's, and the picture to share."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from annales.rome.bots.yardstick import GAMES, play_more
from annales.scenarios import catalogue
from annales.solo.rank import Rank, Yardsticks
from tests.web.browsing import assert_usable
from tests.web.test_what_if import left_to_steward


def test_a_rank_counts_only_the_romes_that_fell_sooner():
    rank = Rank(500, [100, 499, 500, 900, None])
    assert (rank.outlasted, rank.middle, rank.known) == (2, 500, False)
    assert Rank(3000, [None, None, 100]).middle is None


def test_the_stewards_games_are_kept_for_each_scenario(database):
    late = catalogue.shipped("ad395")
    falls = play_more(late, [None] * (GAMES - 2))
    Yardsticks(database).keep(late, falls)
    Yardsticks(database).keep(late, falls[:10])
    assert Yardsticks(database).falls(late) == falls
    assert len(falls) == GAMES
    assert Yardsticks(database).falls(catalogue.standard_annals()) == []


def test_a_game_in_progress_has_a_picture_and_has_not_fallen(http):
    game = http.post("/api/games", json={"seed": 7}).json()
    picture = http.get(f"/games/{game['id']}/picture.png").content
    assert Image.open(BytesIO(picture)).size == (1200, 630)
    chronicle = http.get(f"/games/{game['id']}/chronicle").text
    assert 'data-invitation="/?seed=7"' in chronicle
    assert "Rome fell" not in chronicle


def test_the_fall_is_staged_ranked_and_shared(phone, http):
    game = http.post("/api/games", json={"seed": 3, "scenario": "ad395"}).json()
    left_to_steward(http, game, 200)
    phone.goto(f"/games/{game['id']}")
    for role in ("The conqueror", "The last ", "The greatest Roman"):
        expect(phone.locator(".last-page")).to_contain_text(role)
    expect(phone.locator(".caveats")).to_have_text("This game was mostly played by the steward.")
    expect(phone.locator("#ranked")).to_contain_text(f"in {GAMES} of the", timeout=180_000)
    boast = phone.locator("#boast").input_value()
    assert "Longer than" in boast
    assert "seed 3 of" in boast
    assert_usable(phone)
    with phone.expect_download() as download:
        phone.click("text=Save the picture")
    assert Image.open(download.value.path()).size == (1200, 630)
