"""The second worker and the painter, in the built site, offline once it has arrived."""

import json
import re
from email import message_from_bytes
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from annales.scenarios.tables import export
from tests.lab.waiting import until
from tests.scenarios.campaign_grids import generated
from tests.site.hosting import built_site, serving
from tests.web.conftest import PHONE

PATIENCE = 120_000  # milliseconds
FETCH = """async ([method, path, body, token]) => {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(`app${path}`, { method, body, headers });
  return [response.status, [...new Uint8Array(await response.arrayBuffer())].join()];
}"""


class Visitor:
    def __init__(self, page):
        self.page, self.app = page, page.frame_locator("iframe")
        self._browser = page.context.browser.new_browser_cdp_session()

    def fetch(self, method, path, body=None, token=None, status=200):
        given, content = self.page.evaluate(FETCH, [method, path, body and json.dumps(body), token])
        content = bytes(map(int, content.split(",")))
        assert given == status, content
        return content

    def ask(self, *request, **options):
        return json.loads(self.fetch(*request, **options))

    def open(self, path):
        self.page.evaluate("path => location.hash = path", path)

    def see(self, selector):
        self.app.locator(selector).first.wait_for()

    def helpers(self):
        targets = self._browser.send("Target.getTargets")["targetInfos"]
        return sum(target["url"].endswith("helper_worker.js") for target in targets)


@pytest.fixture(scope="module")
def visitor(chromium):
    with chromium.new_context(reduced_motion="reduce", **PHONE) as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        with serving(built_site()) as address:
            page.goto(address)
            page.wait_for_selector("body[data-offline=ready]")
        yield Visitor(page)


def test_the_strategist_is_stopped_by_his_button_and_by_an_answer(visitor):
    game = visitor.ask("POST", "/api/games", {"seed": 49})
    visitor.open(f"/games/{game['id']}")
    for stop in (".thinking button", "#question .primary"):
        visitor.see("h2:focus, [data-act=strategist]:focus")
        visitor.app.get_by_text("Ask the strategist").first.click()
        until(visitor.helpers)
        visitor.app.locator(stop).click()
        until(lambda: not visitor.helpers())
        expect(visitor.app.locator(".thinking, .weighed")).to_have_count(0)
    assert visitor.ask("GET", f"/api/games/{game['id']}")["step"] > game["step"]


def test_advice_and_futures_are_those_of_the_installed_app(visitor, http):
    def findings(ask):
        game = ask("POST", "/api/games", {"seed": 49})["id"]
        run = ask("POST", f"/api/games/{game}/futures", {"turn": 1, "games": 10})["progress"]["id"]
        until(lambda: ask("GET", f"/api/runs/{run}")["progress"]["stage"] != "running")
        keys = ask("POST", "/api/campaigns", {"players": 4, "one_screen": True})
        token = keys["seats"]["pontus"]["token"]
        return (
            ask("GET", f"/api/runs/{run}")["futures"],
            ask("GET", f"/api/games/{game}/strategy"),
            ask("GET", f"/api/campaigns/{keys['id']}/advice", token=token),
        )

    assert findings(visitor.ask) == findings(lambda *ask, **how: served(http, *ask, **how).json())


def test_play_and_advice_go_on_during_a_run_and_stop_ends_its_worker(visitor):
    game = visitor.ask("POST", "/api/games", {"seed": 49})
    here = f"/games/{game['id']}"
    visitor.open(f"{here}/what-if")
    visitor.app.locator("[value=strategist]").check()
    visitor.app.get_by_text("See the futures").click()
    visitor.see("#stop")
    visitor.ask("POST", f"/api{here}/decisions", {"step": game["step"], "decision": game["advice"]})
    assert visitor.ask("GET", f"/api{here}/strategy")["options"]
    until(lambda: visitor.helpers() == 1)  # the one that gave way is listed for a moment
    visitor.app.locator("#stop").click()
    visitor.see("#outcome:has-text('Stopped after')")
    until(lambda: not visitor.helpers())


def test_a_workbook_is_read_and_its_board_is_drawn_and_tried_out(visitor):
    def upload(content):
        file = {"name": "ours.xlsx", "mimeType": "", "buffer": content}
        visitor.app.locator("#upload").set_input_files(file)

    workbook = export.workbook(generated(1, seats=4, size=30))
    visitor.open("/scenarios")
    visitor.see("text=The campaign's workbook")
    upload(workbook[:2000])
    visitor.see("text=damaged")
    upload(workbook)
    visitor.see("#preview [data-place]")

    file = {"map": {"routes": [["A", "B"]]}, "position": {"players": {"P": {"at": "A"}}}}
    tried = visitor.ask("POST", "/what-if/trials", {"file": file | {"turns": []}})
    assert 'data-place="B"' in tried["board"]


def test_a_draft_carries_the_maps_that_the_installed_app_paints(visitor, http):
    def maps(fetch):
        seats = {"pontus": {"person": "Ann", "address": "ann@example.org"}}
        plan = {"players": 4, "seats": seats, "by_hand": True, "umpire_plays": False}
        keys = json.loads(fetch("POST", "/api/campaigns", plan))
        here, token = f"/campaigns/{keys['id']}", keys["umpire"]["token"]
        fetch("POST", f"{here}/enter", token=token)
        desk = fetch("GET", f"{here}/desk").decode()
        number = re.search(r'data-reader="pontus".*?data-letter="(\d+)"', desk, re.DOTALL)[1]
        mail = message_from_bytes(fetch("GET", f"/api{here}/letters/{number}/draft", token=token))
        parts = [part for part in mail.walk() if part.get_content_type() == "image/png"]
        return [Image.open(BytesIO(part.get_payload(decode=True))).convert("RGB") for part in parts]

    ours, theirs = maps(visitor.fetch), maps(lambda *ask, **how: served(http, *ask, **how).content)
    assert len(ours) == 2
    for one, other in zip(ours, theirs, strict=True):
        assert one.size == other.size
        assert max(ImageStat.Stat(ImageChops.difference(one, other)).mean) < 8  # of 255


def served(http, method, path, body=None, token=None):
    headers = {"authorization": f"Bearer {token}"} if token else {}
    return http.request(method, path, json=body, headers=headers).raise_for_status()
