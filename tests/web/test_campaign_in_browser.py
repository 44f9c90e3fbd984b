"""Rome, Mithridates and Asia, played in Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from annales.club.campaigns import Campaigns
from annales.club.founding import Plan, SeatPlan
from annales.club.records import Battles
from annales.club.routine import settling
from annales.engine.dice import Dice
from annales.mithridates import orders as language, sandbox
from annales.mithridates.bots import BOTS
from annales.mithridates.model import events
from annales.mithridates.model.orders import Order
from annales.scenarios import standard_campaign
from tests.club.tables import INTO_BATTLE, order
from tests.web.browsing import assert_usable
from tests.web.test_club_desk import Club

STORY = {events.SiegeBegan, events.SideChanged, events.Returned}


def rehearse(campaigns, seed):
    """Pontus's routes and stances through a campaign against bots, and all that happened."""
    bots = {key: SeatPlan(bot="soldier") for key in list(standard_campaign().seats)[:6]}
    plan = Plan(
        seats=bots | {"pontus": SeatPlan()}, battles=Battles.QUICK, one_screen=True, seed=seed
    )
    opened, moves, happened = campaigns.create(plan), [], set()
    while not opened.campaign.outcome and opened.view("pontus").me.at:
        view = opened.view("pontus")
        idea = BOTS["soldier"].order(view, Dice(seed))
        clicks, clicked = [*filter(None, [idea.sail]), *idea.move], Order(cautious=idea.cautious)
        for place in clicks:
            clicked = language.extend(view, clicked, place)
        moves.append((clicks, idea.cautious))
        opened = order(campaigns, opened, "pontus", language.write(view, language.Reading(clicked)))
        while opened.campaign.turn:
            battle = opened.campaign.turn.waiting[0]
            opened, _ = campaigns.change(
                opened.id, lambda _, step, b=battle: settling.settle(step, b, None)
            )
        happened |= set(map(type, campaigns.turn_record(opened, len(moves)).events))
    return moves, happened


@pytest.fixture
def eventful(database):
    """A seed whose eight turns have a siege, a change of side and a returning Roman."""
    rehearsals = ((seed, *rehearse(Campaigns(database), seed)) for seed in range(500))
    return next(
        (seed, moves) for seed, moves, told in rehearsals if len(moves) == 8 and told >= STORY
    )


def set_up(page, players=6, people=("Pontus",), battles="quick", seed=1):
    page.goto("/")
    page.click("text=New campaign")
    page.click(f".turns >> text='{players}'")
    page.wait_for_url(f"**?players={players}")
    for state in people:
        page.get_by_label(f"Who plays {state}").select_option("")
    page.check(f"[value={battles}]")
    page.click("text=Name, length and options")
    page.fill("[name=title]", "<i>Asia</i>")
    page.fill("[name=seed]", str(seed))
    page.click("text=Begin the campaign")
    expect(page.locator(".era")).to_contain_text("<i>Asia</i>")


def click_place(page, place):
    """Pans to the place if it is out of sight, as a player would."""
    target, frame = page.locator(f"[data-place='{place}'] .hit"), page.locator("#board")
    frame.scroll_into_view_if_needed()
    for _ in range(20):
        box, spot = frame.bounding_box(), target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        dx, dy = spot["x"] + spot["width"] / 2 - x, spot["y"] + spot["height"] / 2 - y
        if abs(dx) < box["width"] / 4 and abs(dy) < box["height"] / 4:
            break
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x - max(-150, min(150, dx)), y - max(-150, min(150, dy)), steps=2)
        page.mouse.up()
    page.mouse.click(x + dx, y + dy)
    expect(page.locator("[name=text]")).to_have_value(re.compile(place))


@pytest.mark.parametrize("device", ["page", "phone"])
def test_eight_turns_as_pontus_by_mouse(request, device, eventful):
    page, (seed, moves), reports = request.getfixturevalue(device), eventful, ""
    set_up(page, seed=seed)
    for number, (clicks, cautious) in enumerate(moves, start=1):
        expect(page.locator(".era")).to_contain_text(f"Turn {number} of 8")
        expect(page.locator("[name=text]")).to_have_value("hold")
        page.wait_for_load_state()
        for place in clicks:
            click_place(page, place)
        page.locator("[data-part=cautious]").set_checked(cautious)
        page.click("text=Send the orders")
        page.wait_for_url(f"**/turns/{number}")
        while page.locator("[value=quick]").count():
            expect(page.locator(".battle-card .odds").first).to_be_visible()
            with page.expect_navigation():
                page.locator("[value=quick]").first.click()
        reports += page.inner_text(".asking")
        page.click(".answering .primary")
    expect(page.locator(".invitation")).to_contain_text("win")
    assert all(re.search(word, reports) for word in ("siege", "declares|renounces", "Sulla"))
    assert_usable(page)


def test_round_one_table_with_a_curtain_and_a_tabletop_battle(page):
    set_up(page, players=4, people=("Asia", "Pontus", "Bithynia", "Cappadocia"), battles="tabletop")
    assert_usable(page)
    for name in ("Cassius", "Pontus", "Bithynia", "Cappadocia"):
        assert "Cratia - Gangra" not in page.content()
        page.get_by_label(f"Give orders for {name}").click()
        expect(page.locator("[name=text]")).to_have_value("hold")
        page.wait_for_load_state()
        page.fill("[name=text]", INTO_BATTLE.get(name.lower(), "hold"))
        with page.expect_navigation():
            page.click("text=Send, and draw the curtain")
    expect(page.locator("[value=quick]")).to_have_count(0)
    report = page.url
    assert_usable(page)
    page.click("text=Briefing")
    expect(page.locator(".briefing")).to_contain_text(re.compile("Gangra.*Terrain.*bounds", re.S))

    page.goto(report)
    page.get_by_label("VP of Pontus").fill("21")
    page.select_option("[name=broke]", label="Bithynia")
    page.click("[value=result]")
    page.click("dialog .primary")
    expect(page.locator(".battle-card")).to_contain_text("A major victory for Pontus, 21–4")
    page.click("text=Check the dice")
    expect(page.locator(".dice")).to_contain_text("they match")
    rule = page.locator(".report a.cite").first
    number = rule.inner_text()
    rule.click()
    expect(page.locator(f"#{number}")).to_have_count(1)


def test_a_briefing_prints_on_one_page(page, http):
    club = Club(http, by_hand=True)
    club.bring_to_battle()
    page.goto(f"/campaigns/{club.id}/turns/1/battles/1")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1


def test_the_controls_the_text_and_the_board_show_one_order(page):
    set_up(page, people=("Bithynia",))
    page.get_by_label("Give orders for Bithynia").click()
    expect(page.locator("[data-offer=Nicaea]")).to_contain_text("1")
    page.click("text=Allegiance, allies and garrisons")
    page.select_option("[data-part=side]", "independent")
    page.check("[data-part=garrison]")
    expect(page.locator("[name=text]")).to_have_value(re.compile("independence.*garrison Bithynia"))
    expect(page.locator(".receipt")).to_contain_text("morale 4")
    assert_usable(page)
    page.fill("[name=text]", "march to Atlantis")
    expect(page.locator("#problem")).not_to_be_empty()
    page.fill("[name=text]", "go to PRUSA via nicaea carefully")
    expect(page.locator("[data-part=cautious]")).to_be_checked()


def test_by_keyboard_the_places_are_browsed_and_the_receipt_is_spoken(page):
    set_up(page)
    expect(page.locator("[name=text]")).to_have_value("hold")
    page.wait_for_load_state()
    third = page.locator("[aria-label='Go to'] option").nth(3).get_attribute("value")
    page.get_by_label("Go to").focus()
    for key in ["ArrowDown"] * 4 + ["Enter"]:  # the first opens the list
        page.keyboard.press(key, delay=100)
    expect(page.locator("#spoken")).to_contain_text(f"{third} (1 MP)")
    expect(page.get_by_label("Go to")).to_be_focused()


def test_the_what_if_board_tries_orders_and_saves_them(page):
    set_up(page, players=4)
    page.click("nav >> text=What if")
    for seat, text in INTO_BATTLE.items():
        page.select_option("#seat", seat)
        expect(page.locator("[name=text]")).to_have_value("hold")
        page.wait_for_load_state()
        page.fill("[name=text]", text)
        expect(page.locator(".receipt")).to_contain_text("Gangra")
    page.get_by_label("At Gangra").select_option(label="Pontus: major victory, 20–5")
    page.click("text=Next turn")
    expect(page.locator("#trying")).to_contain_text("Turn 2")
    with page.expect_download() as download:
        page.click("#save")
    played = sandbox.play(sandbox.read(download.value.path().read_bytes()))
    assert played[0].after.players["pontus"].vp == 20
    page.click("nav >> text=Board")
    expect(page.locator(".era")).to_contain_text("Turn 1")


def test_the_what_if_board_takes_its_key_from_the_file(page, tmp_path):
    page.goto("/campaigns/new?scenario=hannibal")
    page.click("#plan .primary")
    page.click("nav >> text=What if")
    page.wait_for_selector(".receipt")
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(tmp_path / "hannibal.json")
    page.goto("/what-if")
    expect(page.locator(".board-key")).to_contain_text("Pontus")
    page.set_input_files("#open", tmp_path / "hannibal.json")
    expect(page.locator(".board-key")).to_contain_text("Carthage")
    expect(page.locator(".board-key")).not_to_contain_text("Pontus")


def test_the_what_if_board_opens_every_case(page, http):
    cases = sorted(Path(__file__).parents[1].glob("mithridates/cases/*.json"))
    for case in cases:
        file = http.post("/what-if/files", content=case.read_bytes()).json()
        for number in range(len(file["turns"])):
            trial = http.post("/what-if/trials", json={"file": file, "turn": number})
            assert trial.status_code == 200, (case.name, trial.text)
    page.goto("/what-if")
    evasion = next(case for case in cases if case.stem == "evasion-fails")
    page.set_input_files("#open", evasion)
    expect(page.locator("[data-sides]")).to_have_count(1)
    page.select_option("[data-die]", "6")
    expect(page.locator("[data-sides]")).to_have_count(0)
