"""The desk's list of pasted replies."""

from playwright.sync_api import expect

from tests.web.test_club_desk import Club
from tests.web.test_club_in_browser import open_desk, press, unfold
from tests.web.test_own_words_in_browser import move_of

CHAT = "Mithy: march to Gangra\nAsia: hold"


def paste(page, text):
    unfold(page.locator("#paste"))
    page.fill("#paste textarea", text)


def test_a_chat_is_checked_outlasts_a_reload_and_counts_once(page, http):
    club = Club(http, by_hand=True, umpire_plays=False)
    open_desk(page, club)
    paste(page, CHAT)
    page.click("#paste-read")
    expect(page.locator("#paste-accept")).to_be_disabled()
    page.reload()
    page.locator("[data-status=whose] select").select_option("pontus")
    expect(page.locator("[data-status=held]")).to_have_count(2)
    page.click("#paste-private")
    expect(page.locator("[data-status=sure]")).to_have_count(2)
    assert move_of(club) is None
    with page.expect_navigation():
        page.dblclick("#paste-accept")
    assert move_of(club) == ["Amnias", "Gangra"]
    expect(page.locator("#paste textarea")).to_have_value("")
    paste(page, CHAT)
    page.click("#paste-skipped summary")
    expect(page.locator(".paste-row", has_text="pasted this before")).to_have_count(2)


def test_an_umpire_who_plays_is_not_shown_orders_before_his_own_are_in(page, http):
    club = Club(http, by_hand=True, umpire_address="asia@example.org")
    open_desk(page, club)
    paste(page, "From: pontus@example.org\n\nmarch to Gangra")
    expect(page.locator("#paste-list")).to_contain_text("Your own orders are not in yet")
    expect(page.locator("#paste-list")).not_to_contain_text("Gangra")
    page.click("#paste-unveil")
    press(page, "Accept")
    assert move_of(club) == ["Amnias", "Gangra"]


def test_a_guess_goes_back_to_its_writer_unless_it_is_discarded(page, http):
    club = Club(http, by_hand=True, umpire_plays=False)
    open_desk(page, club)
    paste(page, "Pontus: march to Ancyra\nAsia: hold")
    page.click("#paste-private")
    expect(page.locator("#paste-accept")).to_have_text("Accept 1, and ask the writer about 1")
    page.reload()
    page.get_by_role("button", name="Discard it").click()
    expect(page.locator("#paste-accept")).to_have_text("Accept")
    page.get_by_role("button", name="Ask him").click()
    press(page, "Accept 1, and ask the writer about 1")
    expect(page.locator("body")).to_contain_text("Send a private letter")


def test_a_correction_is_read_when_its_field_is_left(page, http):
    open_desk(page, Club(http, by_hand=True, umpire_plays=False))
    paste(page, "From: pontus@example.org\n\nmarch to Xanadu")
    page.click("text=Correct the words")
    page.get_by_label("His words, corrected").fill("march to Gangra")
    page.get_by_label("His words, corrected").blur()
    expect(page.locator("[data-status=sure]")).to_contain_text("Gangra")


def test_choices_for_a_file_do_not_pass_to_a_later_one(page, http):
    def drop(name, content):
        with page.expect_response("**/runs"):
            page.set_input_files("#files", {"name": name, "mimeType": "", "buffer": content})

    open_desk(page, Club(http, by_hand=True, umpire_plays=False))
    drop("a.txt", b"From: pontus@example.org\n\nhold")
    with page.expect_response("**/runs"):
        page.locator(".paste-row select").select_option("asia")
    drop("empty.txt", b"")
    expect(page.locator("#paste-list")).to_be_hidden()
    drop("c.txt", b"From: bithynia@example.org\n\nhold")
    expect(page.locator(".paste-row select")).to_have_value("bithynia")
