"""A game is arranged on a player's page, and the desk deals with it when it is late."""

from datetime import date, timedelta

from playwright.sync_api import expect

from tests.club.tables import INTO_BATTLE
from tests.web.browsing import assert_usable
from tests.web.test_club_desk import Club, campaigns  # noqa: F401
from tests.web.test_club_in_browser import open_desk, press, unfold


def test_a_player_arranges_his_game_and_the_umpire_gives_it_time(phone, page, http):
    club = Club(http, by_hand=True, overdue="carry", calendar={"december_break": False})
    site, day = club.bring_to_battle()["site"], date.today() + timedelta(20)
    phone.request.post(f"/campaigns/{club.id}/enter", headers=club.headers("pontus"))
    phone.goto(f"/campaigns/{club.id}")
    phone.get_by_label("Day", exact=True).fill(str(day))
    phone.get_by_label("Time", exact=True).fill("19:30")
    phone.get_by_label("Stand-in for you").fill("<b>Tom</b>")
    phone.get_by_label("Give my address").check()
    assert_usable(phone)
    press(phone, "Save the arrangements")
    expect(phone.locator(".battle-card")).to_contain_text("19:30. <b>Tom</b> stands in for Pontus")
    expect(phone.locator(".battle-card")).to_contain_text("too late for the deadline")
    with phone.expect_download() as saved:
        unfold(phone.locator("[data-games]")).click()
    assert f"{day:%Y%m%d}T193000Z" in saved.value.path().read_text()
    seen = {to: club.call("GET", "", to).json()["opponents_address"] for to in club.tokens}
    assert {to: one for to, one in seen.items() if one} == {"asia": "pontus@example.org"}

    open_desk(page, club)
    expect(page.locator("#now")).to_contain_text(f"Give more time for the game at {site}")
    unfold(page.locator("[data-night=choose]"))
    with page.expect_navigation():
        unfold(page.locator("#now [data-act=extend] button")).click()
    expect(page.locator("#now")).not_to_contain_text("Give more time")
    unfold(page.locator("[name=overdue][value=dice]")).check()
    press(page, "Save my choice")
    assert club.call("GET", "").json()["overdue"] == "dice"


def test_a_lender_names_his_troops_for_the_briefing(phone, http):
    club = Club(http, by_hand=True)
    for seat, text in (INTO_BATTLE | {"asia": "lend 50 to Bithynia"}).items():
        club.call("PUT", "/orders", seat, turn=1, text=text).raise_for_status()
    club.call("POST", "/moves", turn=1)
    phone.request.post(f"/campaigns/{club.id}/enter", headers=club.headers("asia"))
    phone.goto(f"/campaigns/{club.id}")
    phone.get_by_label("I will command them").check()
    phone.get_by_label("The troops that you send").fill("4 Bd(O)")
    assert_usable(phone)
    with phone.expect_navigation():
        phone.keyboard.press("Enter")
    phone.get_by_role("link", name="Briefing").click()
    expect(phone.locator(".briefing")).to_contain_text("is “4 Bd(O)”")
    expect(phone.locator(".briefing")).to_contain_text("led by its own player")


def test_only_those_concerned_may_arrange_a_game(http):
    club = Club(http, by_hand=True)
    battle = {"turn": 1, "site": club.bring_to_battle()["site"]}
    refusals = [
        club.call("PUT", "/night", "bithynia", when="tomorrow", **battle),
        club.call("PUT", "/night", "asia", stand_ins={"pontus": "Tom"}, **battle),
        club.call("PUT", "/night", when="soon", **battle),
        club.call("PUT", "/contingent", "bithynia", turn=1, troops="2 Cv"),
        club.call("PUT", "/overdue", "asia", overdue="dice"),
        club.call("POST", "/overdue-battles", turn=1),
    ]
    assert [answer.status_code for answer in refusals] == [422, 422, 422, 409, 403, 409]


def test_by_hand_an_overdue_battle_is_the_next_thing(page, http, campaigns):  # noqa: F811
    club = Club(http, by_hand=True, overdue="carry", umpire_plays=False)
    site = club.bring_to_battle()["site"]
    club.call("PUT", "/night", turn=1, site=site, when="tomorrow", stand_ins={"asia": "Tom"})

    def expire(_, step):
        step.campaign.deadline.due = step.now - timedelta(hours=1)

    campaigns.change(club.id, expire)
    open_desk(page, club)
    unfold(page.locator("[data-night=overdue]"))
    press(page, "Carry it over")
    expect(page.locator("#stage")).to_contain_text("Orders for turn 2")
    page.request.post(f"/campaigns/{club.id}/enter", headers=club.headers("pontus"))
    page.goto(f"/campaigns/{club.id}")
    expect(page.locator("#orders")).to_contain_text("Your army is pinned")
    page.get_by_role("link", name="The briefing and the date").click()
    expect(page.locator(".battle-card")).to_contain_text("Tom stands in")
    page.goto(f"/campaigns/{club.id}/what-if")
    expect(page.locator("main")).to_contain_text(f"open battle at {site}")

    file = club.call("GET", "/file").content
    club.call("DELETE", "").raise_for_status()
    imported = http.post("/api/campaign-imports", content=file)
    assert imported.is_success, imported.text
    club.tokens["umpire"] = imported.json()["umpire"]["token"]
    view = club.call("GET", "").json()
    assert list(view["position"]["carried"]) == list(view["nights"]) == [site]


def test_the_umpire_postpones_a_battle_early_and_enters_an_absence(page, http):
    club = Club(http, by_hand=True)
    site = club.bring_to_battle()["site"]
    assert club.call("POST", "/postponements", "pontus", turn=1, site=site).status_code == 403
    assert club.call("PUT", "/seats/asia/absence", "pontus", turns=1).status_code == 403
    open_desk(page, club)
    unfold(page.locator("[data-act=postpone]"))
    press(page, "Carry it over to turn 2")
    form = unfold(page.locator("[data-act=away]"))
    form.get_by_label("Who is away").select_option("cappadocia")
    form.get_by_label("For how long").select_option("2")
    form.get_by_label("His army").select_option("to Ancyra")
    with page.expect_navigation():
        form.get_by_role("button").click()
    absence = club.call("GET", "", "cappadocia").json()["absence"]
    assert (absence["last_turn"], absence["goal"]) == (3, "Ancyra")
    log = club.call("GET", "/log").text
    assert f"carried the battle at {site} over" in log
    assert "entered standing orders for Cappadocia" in log
    club.call("DELETE", "/seats/cappadocia/absence").raise_for_status()
    assert not club.call("GET", "", "cappadocia").json()["absence"]


def test_the_turns_page_says_why_a_result_cannot_be_amended_before_he_types(http):
    club = Club(http, by_hand=True)
    site = club.bring_to_battle()["site"]
    club.call("POST", "/results", turn=1, site=site, result={"concedes": "asia"}).raise_for_status()
    club.call("PUT", "/seats/armenia", person="Zoe").raise_for_status()
    http.post(f"/campaigns/{club.id}/enter", headers=club.headers("umpire"))
    assert "Amend it" in http.get(f"/campaigns/{club.id}/turns/1").text
    club.call("POST", "/corrections", reason="A slip.", player="pontus", vp=99).raise_for_status()
    page = http.get(f"/campaigns/{club.id}/turns/1").text
    assert "Amend it" not in page
    assert "The position was corrected after turn 1" in page
