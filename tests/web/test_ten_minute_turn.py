"""A whole turn by hand, for eleven players with two battles, counted in clicks."""

import re

from playwright.sync_api import expect

from tests.web.browsing import assert_usable
from tests.web.test_club_in_browser import press

ORDERS = {
    "asia": ("Ann", "Hi,\n\nCassius will march to Sardis this turn.\n\nCheers,\nAnn"),
    "pontus": ("Bob", "We're heading for Gangra by way of Amnias. Wish me luck!"),
    "bithynia": ("Cy", "Forced march to Gangra via Bithynium and Cratia please"),
    "cappadocia": ("Di", "I'll move my army to Melitene.\n\nSent from my phone"),
    "armenia": ("Ed", "Sorry this is late. Advance on Carana, cautiously."),
    "galatia": ("Flo", "Staying put this turn, thanks.\n\ntell Pontus: Shall we talk?"),
    "commagene": ("Gus", "Off to Melitene!"),
    "macedonia": ("Hal", "Please move me to Philippi"),
    "syria": ("Ida", "The army marches on Beroea."),
    "bosporus": ("Jo", "I'll hold where I am."),
    "gordyene": ("Kit", "go to nisibis"),
}
RESULTS = {
    "pontus": "Good game last night. I won 20-5, his army broke.",
    "bithynia": "I lost 5-20, my army broke. Ouch.",
    "commagene": "Nobody broke. 13-12 to me.",
    "cappadocia": "Neither army broke, I lost 12-13.",
}


def mails(texts):
    def one(seat, text):
        person = ORDERS[seat][0]
        return f"From: {person} <{person.lower()}@example.org>\nSubject: Re: the campaign\n\n{text}"

    return "\n\n".join(one(seat, text) for seat, text in texts.items())


def next_thing(page, heading):
    expect(page.locator("#next > h3")).to_contain_text(heading)
    return page.locator("#next")


def send_bulletin(page):
    """The longest way: the addresses, the text and the map are each taken by hand."""
    card = next_thing(page, "Send the bulletin")
    card.get_by_role("button", name="Copy the addresses").click()
    assert page.evaluate("navigator.clipboard.readText()").count("@") == len(ORDERS)
    card.get_by_role("button", name="Copy the text").click()
    text = page.evaluate("navigator.clipboard.readText()")
    with page.expect_download() as download:
        card.get_by_role("button", name="Save the map").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    press(page, "I have sent it")
    return text


def paste_in(page, texts):
    next_thing(page, "Paste in").locator("#paste textarea").click()
    page.evaluate("text => navigator.clipboard.writeText(text)", mails(texts))
    page.keyboard.press("ControlOrMeta+V")
    expect(page.locator(".paste-row")).to_have_count(len(texts), timeout=20_000)
    with page.expect_navigation():
        page.click("#paste-accept")


def test_a_turn_of_eleven_with_two_battles_takes_under_twenty_clicks(page, http):
    seats = {
        seat: {"person": person, "address": f"{person.lower()}@example.org"}
        for seat, (person, _) in ORDERS.items()
    }
    plan = {"players": 11, "seats": seats, "by_hand": True, "umpire_plays": False}
    keys = http.post("/api/campaigns", json=plan).json()
    here, umpire = f"/campaigns/{keys['id']}", f"Bearer {keys['umpire']['token']}"
    clicks = []
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.expose_function("countClick", clicks.append)
    page.add_init_script(
        "addEventListener('pointerdown', (e) => countClick(e.target.tagName), true)"
    )
    page.request.post(f"{here}/enter", headers={"authorization": umpire})
    page.goto(f"{here}/desk")

    link = page.get_by_role("link", name="Open in my mail")
    expect(link).to_have_attribute("href", re.compile(r"^mailto:\?subject=[^&]+&bcc=ann@"))
    assert_usable(page)
    assert "THE RULES IN BRIEF" in send_bulletin(page)
    paste_in(page, {seat: text for seat, (_, text) in ORDERS.items()})

    card = next_thing(page, "Send a private letter")
    expect(card.locator("textarea")).to_have_value(re.compile("Shall we talk"))
    card.get_by_role("button", name="Copy the text").click()
    press(page, "Mark as sent")

    next_thing(page, "Close the orders")
    press(page, "Make the moves of turn 1")
    text = send_bulletin(page)
    assert sorted(re.findall(r"== THE BATTLE OF (\w+)", text)) == ["GANGRA", "MELITENE"]
    assert (text.count("Major victory:"), "@" in text) == (1, False)
    paste_in(page, RESULTS)

    card = next_thing(page, "Send the bulletin")
    expect(card.locator("textarea")).to_have_value(
        re.compile("Orders for turn 2.*20 VP to 5", re.S)
    )
    expect(page.locator("[data-thing=letters]")).to_have_count(0)
    assert 10 < len(clicks) < 20
