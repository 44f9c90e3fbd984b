"""The campaign's what-if board: its limits, its links, and what it keeps."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from annales.engine.codec import to_json
from annales.engine.errors import TooLargeError
from annales.mithridates import sandbox, setup
from annales.mithridates.view import Options
from annales.scenarios import catalogue
from annales.web.campaign import what_if
from annales.web.queues import Queues
from tests.scenarios.campaign_grids import generated

SMALL = {"map": {"routes": [["A", "B"]]}, "position": {"players": {"P": {"at": "A"}}}, "turns": []}
TOO_LARGE = {
    "300 places": {"map": {"routes": [["A", *(f"p{n}" for n in range(300))]]}},
    "900 routes": {"map": {"routes": [["A", "B"] * 300] * 2}},
    "16 players": {"position": {"players": {f"P{n}": {"role": "roman"} for n in range(17)}}},
    "100 turns": {"turns": [{}] * 101},
    "200 characters": {"map": {"routes": [["A", "B" * 201]]}},
    "900 entries": {"turns": [{"orders": {"P": {"move": ["B", "A"] * 500}}}]},
}


@pytest.mark.parametrize("limit", TOO_LARGE)
def test_a_file_past_a_limit_is_refused_with_that_limit(http, limit):
    file = SMALL | TOO_LARGE[limit]
    for path, body in (("files", file), ("trials", {"file": file})):
        refusal = http.post(f"/what-if/{path}", json=body)
        assert refusal.status_code == 413
        assert limit in refusal.json()["detail"]


def test_a_map_that_is_slow_to_lay_out_is_given_up(monkeypatch):
    monkeypatch.setattr(what_if, "MOST_SECONDS", 1)
    heap = {name: {"site": [30, 40]} for name in ["A", *(f"p{n}" for n in range(299))]}
    file = sandbox.read(to_json(SMALL | {"map": {"places": heap, "routes": [list(heap)]}}))
    with pytest.raises(TooLargeError, match="could not be laid out"):
        what_if.try_out(what_if.Trial(file))


def test_the_largest_campaign_is_within_the_limits(http):
    scenario = catalogue.read(generated(1, seats=16, size=299))
    file = sandbox.write(scenario.board, Options(8, False), setup.opening(scenario, 16))
    saved = json.dumps(json.loads(to_json(file)), indent=1)
    assert http.post("/what-if/files", content=saved).status_code == 200


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\xff", b"Dear Rob", b""])
def test_another_kind_of_file_is_explained(http, content):
    assert "is not a sandbox file" in http.post("/what-if/files", content=content).json()["detail"]


def test_an_asker_waits_for_his_own_work_and_for_nobody_elses():
    queues, served = Queues(), []

    async def ask(asker, done):
        async with queues.turn_of(asker):
            served.append(asker)
            await done.wait()

    async def crowd():
        done = asyncio.Event()
        asked = asyncio.gather(*(ask(asker, done) for asker in ("pontus", "pontus", "asia")))
        await asyncio.sleep(0)
        assert served == ["pontus", "asia"]
        done.set()
        await asked

    with ThreadPoolExecutor() as threads:  # Playwright may have a loop running in this one
        threads.submit(asyncio.run, crowd()).result()
    assert served == ["pontus", "asia", "pontus"]


def test_a_plan_outlasts_a_look_at_the_campaigns_own_rules(page):
    page.goto("/campaigns/new?scenario=hannibal")
    page.click("#plan .primary")
    page.wait_for_selector("#orders .receipt")
    campaign = page.url
    page.click("nav >> text=What if")
    page.select_option("#seat", "massalia")
    expect(page.locator(".receipt")).to_contain_text("holds at Massalia")
    page.fill("[name=text]", "declare for Carthage")
    expect(page.locator(".receipt")).to_contain_text("Carthage")
    page.fill("[name=text]", "declare for Carthage, march to")
    page.locator("#outcome .cite").first.click()
    expect(page).to_have_url(re.compile(f"{campaign}/rules#M"))
    page.go_back()
    expect(page.locator("#seat")).to_have_value("massalia")
    expect(page.locator(".receipt")).to_contain_text("Carthage")
    expect(page.locator("[name=text]")).to_have_value("declare for Carthage, march to")


@pytest.mark.parametrize(("preset", "told"), [(None, False), ("balanced", True)])
def test_only_a_campaign_with_house_rules_says_so(http, preset, told):
    plan = {"players": 4, "house_rules": preset}
    made = http.post("/api/campaigns", json=plan).json()
    path = f"/campaigns/{made['id']}"
    http.post(f"{path}/enter", json={"token": made["seats"]["pontus"]["token"]})
    assert ("This campaign has <a" in http.get(path).text) == told
