"""The organiser's pages, used as he would use them."""

import re
import socket
from email import message_from_bytes, policy

import pytest
from playwright.sync_api import expect

from tests.web.browsing import assert_usable
from tests.web.test_club_desk import Club, mail

ROSTER = 'To: "Lee, Ann" <ann@example.org>, <b>Bob</b> bob@example.org\nCy\nDi di@example'


@pytest.fixture
def chat():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"json://127.0.0.1:{listener.getsockname()[1]}/hush"


def open_desk(page, club):
    page.on("dialog", lambda dialog: dialog.accept())
    page.request.post(f"/campaigns/{club.id}/enter", headers=club.headers())
    page.goto(f"/campaigns/{club.id}/desk")


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def unfold(target):
    """Open the folds around it, the outermost first."""
    for fold in target.locator("xpath=ancestor-or-self::details").all():
        if fold.get_attribute("open") is None:
            fold.locator("> summary").click()
    return target


def use(page, power, button, **values):
    details = unfold(page.locator(".power", has=page.locator("summary", has_text=power)))
    for name, value in values.items():
        field = details.locator(f"[name={name}]")
        is_list = field.evaluate("field => field.matches('select')")
        field.select_option(value) if is_list else field.fill(value)
    press(page, button)


@pytest.mark.parametrize("device", ["page", "phone"])
def test_setting_up_leads_to_the_desk(request, device):
    page = request.getfixturevalue(device)
    page.goto("/campaigns/new/club")
    page.get_by_role("button", name="Begin the campaign").click()
    expect(page.locator("#problem")).to_contain_text("No player has a seat")
    page.fill("[name=roster]", ROSTER)
    expect(page.locator("#members li")).to_have_count(3)
    expect(page.locator("#slips")).to_contain_text("di@example")
    page.locator("[data-seat]").last.select_option(label="Cy")
    page.click("#draw")
    expect(page.locator("#seated")).to_have_text("Seats in play: 4.")
    page.fill("[name=turns]", "3")
    expect(page.locator("#calendar tbody tr")).to_have_count(4)
    assert_usable(page)
    page.click("nav >> text=Rules")
    page.go_back()
    expect(page.locator("#seated")).to_have_text("Seats in play: 4.")
    page.check("[value=mailbox]")
    page.get_by_role("button", name="Begin the campaign").click()
    expect(page.locator("#problem")).to_contain_text("Give an address for Cy")
    page.check("[value=hand]")
    page.once("dialog", lambda doubt: "di@example" in doubt.message and doubt.accept())
    press(page, "Begin the campaign")
    expect(page.locator("#players")).to_contain_text("Ann Lee")
    expect(page.locator("#bulletin textarea")).to_have_value(re.compile("EACH ARMY MAY START"))
    use(page, "Begin play", "Begin turn 1")
    expect(page.locator("#now")).to_contain_text("Orders for turn 1")


def test_a_turn_by_hand_from_paste_to_letters(page, http):
    club = Club(http, by_hand=True)
    first, second = club.seats[:2]
    open_desk(page, club)
    unfold(page.locator("#paste"))
    page.select_option("#paste [name=seat]", first)
    page.fill("#paste textarea", "march to Atlantis")
    expect(page.locator(".paste-row")).to_contain_text("no place on the map")
    page.fill("#paste textarea", "Hello,\n\nhold\n\n> march to Gangra")
    expect(page.locator(".paste-row")).to_contain_text("Your army holds")
    press(page, "Accept")
    expect(page.locator("#handled")).to_contain_text("1 taken")

    files = [
        {"name": f"{n}.eml", "mimeType": "message/rfc822", "buffer": mail(sender, "hold")}
        for n, sender in enumerate([f"{second}@example.org"] * 2 + ["work@example.org"])
    ]
    page.set_input_files("#files", files)
    page.locator("[data-status=whose] select").select_option(club.seats[2])
    press(page, "Accept these 2")
    expect(page.locator("#handled")).to_contain_text("2 taken, 1 skipped")

    use(page, "Make the moves", "Make the moves of turn 1")
    letter = page.locator(f"[data-reader={first}] .letter", has_text="Call for orders")
    unfold(letter.locator(".."))
    unfold(letter)
    expect(letter.locator("textarea")).to_have_value(re.compile("turn 2", re.I), timeout=20_000)
    assert_usable(page)
    with page.expect_download() as download:
        letter.get_by_text("Download as a draft").click()
    draft = message_from_bytes(download.value.path().read_bytes(), policy=policy.default)
    assert (draft["X-Unsent"], draft["To"]) == ("1", f"{first}@example.org")
    assert "image/png" in [part.get_content_type() for part in draft.walk()]
    with page.expect_download() as download:
        letter.get_by_text("Save the map").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    with page.expect_navigation():
        letter.get_by_text("Mark as sent").click()
    expect(letter).to_have_count(0)


def test_an_error_clears_the_last_success(page, http):
    open_desk(page, Club(http, by_hand=True))
    use(page, "Pause the campaign", "Pause")
    expect(page.locator("#done")).to_contain_text("paused")
    unfold(page.locator("#paste"))
    page.get_by_role("button", name="Read it").click()
    expect(page.locator("#problem")).to_contain_text("Paste the players' mails")
    expect(page.locator("#done")).to_be_empty()


def test_each_act_of_the_umpire_is_logged(page, http, chat):
    club = Club(http, by_hand=True, umpire_plays=False)
    open_desk(page, club)
    acts = [
        ("Extend the deadline", "Extend it", {"days": "2"}, "extended the deadline"),
        ("Pause the campaign", "Pause", {}, "paused"),
        ("Resume play", "Resume", {}, "resumes"),
        ("Replace a player", "Replace him", {"seat": club.seats[0], "person": "Di"}, "to Di"),
        (
            "Correct the position",
            "Correct it",
            {"player": club.seats[1], "morale": "2", "reason": "A slip"},
            "A slip",
        ),
        ("Make the moves", "Make the moves of turn 1", {}, "made the moves"),
        ("Roll back a turn", "Roll back", {"reason": "Too soon"}, "Too soon"),
        ("club's chat", "Send news there", {"urls": chat}, "club's chat"),
    ]
    for power, button, values, logged in acts:
        use(page, power, button, **values)
        assert logged in club.call("GET", "/log").json()[-1]["text"]
    assert "hush" not in page.content() + club.call("GET", "/log").text
    use(page, "club's chat", "Stop the news")
    unfold(page.locator("#export"))
    with page.expect_download():
        page.click("#export")


def test_enter_at_the_desk_sends_the_typed_result_once(page, http):
    club = Club(http, by_hand=True)
    club.bring_to_battle()
    open_desk(page, club)
    posted = []
    page.on("request", lambda one: one.post_data and "/api/" in one.url and posted.append(one))
    unfold(page.locator("[name=broke]")).select_option(label="neither army")
    page.locator("[data-vp]").first.fill("15")
    page.keyboard.press("Enter")
    page.click("dialog[open] .primary")
    expect(page.locator("#done")).to_contain_text("settled")
    assert [sorted(one.post_data_json["result"]["vp"].values()) for one in posted] == [[10, 15]]


def test_the_umpire_settles_a_disputed_battle(phone, http):
    club = Club(http, by_hand=True)
    battle = club.bring_to_battle()
    one, other = battle["forces"]
    result = {"vp": {one: 20, other: 5}, "broke": [other]}
    club.call("POST", "/results", one, turn=1, site=battle["site"], result=result)
    club.call("POST", "/verdicts", other, turn=1, agreed=False)
    open_desk(phone, club)
    expect(phone.locator("#now")).to_contain_text("needs your decision")
    assert_usable(phone)
    unfold(phone.locator("[name=broke]"))
    phone.get_by_role("button", name="'s report: ").click()
    expect(phone.locator("#done")).not_to_be_empty()
    assert "The umpire settled the battle" in club.call("GET", "/log").text
