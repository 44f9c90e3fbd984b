"""What if, the lab's runs and the strategist: through the API, and in Chromium."""

import subprocess
import sys

import httpx
import psutil
import pytest
from playwright.sync_api import expect

from tests.lab.waiting import until
from tests.server import running_server
from tests.web.browsing import asked, assert_usable, game_at, open_at, step

PATIENCE = 120_000  # milliseconds


@pytest.fixture(autouse=True)
def _empty_lab(http):
    yield
    for run in http.get("/api/runs").json():
        http.delete(f"/api/runs/{run['progress']['id']}")


def left_to_steward(http, view, turns):
    order = {"step": view["step"], "mandate": {"alarms": []}, "absence": {"turns": turns}}
    return http.post(f"/api/games/{view['id']}/steward", json=order).raise_for_status().json()


def new_game(http, turns=0):
    return left_to_steward(http, http.post("/api/games", json={"name": "<i>Trunk"}).json(), turns)


def start(http, game, kind="futures", **request):
    run = http.post(f"/api/games/{game['id']}/{kind}", json=request).raise_for_status().json()
    return f"/api/runs/{run['progress']['id']}"


def result(http, run):
    until(lambda: http.get(run).json()["progress"]["stage"] != "running")
    return http.get(run).json()


def test_futures_repeat_and_leave_the_game_alone(http):
    game = new_game(http, 3)
    twin = http.post("/api/imports", content=http.get(f"/api/games/{game['id']}/file").content)
    runs = [start(http, each, turn=2, games=6) for each in (game, twin.json())]
    first, second = (result(http, run) for run in runs)
    assert (first["progress"]["stage"], first["futures"]["games"]) == ("done", 6)
    assert first["futures"] == second["futures"]
    assert start(http, game, turn=2, games=6) == runs[0]
    assert http.get(f"/api/games/{game['id']}").json()["step"] == game["step"]


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("branches", {"turn": 2}, 404),
        ("branches", {"turn": "last"}, 422),
        ("futures", {"turn": 10**18}, 404),
        ("futures", {"turn": 1, "bot": "nero"}, 422),
        ("futures", {"turn": 1, "games": 10**9}, 422),
        ("prospects", {}, 422),
    ],
)
def test_a_bad_request_is_refused(http, path, body, status):
    assert http.post(f"/api/games/{new_game(http)['id']}/{path}", json=body).status_code == status


def test_a_full_lab_refuses_while_the_game_goes_on(http):
    game = new_game(http)
    first, _ = (start(http, game, turn=1, games=games) for games in (999, 1000))
    futures = f"/api/games/{game['id']}/futures"
    assert http.post(futures, json={"turn": 1}).status_code == 429
    assert left_to_steward(http, game, 1)["turn"] == 2
    assert http.delete(first).json()["progress"]["stage"] == "cancelled"
    assert http.post(futures, json={"turn": 1}).status_code == 200
    http.delete(f"/api/games/{game['id']}")
    assert "running" not in http.get("/api/runs").text


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_the_workers_end_with_the_server(tmp_path, ending):
    with (
        running_server(tmp_path) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http,
    ):
        run = start(http, new_game(http), turn=1, games=1000)
        until(lambda: http.get(run).json()["progress"]["played"])
        workers = psutil.Process(server.process.pid).children()
        getattr(server.process, ending)()
    assert workers
    until(lambda: not any(map(is_alive, workers)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_the_server_starts_without_the_labs_libraries():
    imports = "import sys, annales.web.server, annales.web.routes; "
    script = imports + "print({'joblib', 'matplotlib'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_a_player_sees_the_futures_and_then_plays_one_himself(page, phone, http):
    game = new_game(http, 3)
    page.goto(f"/games/{game['id']}")
    page.click("text=What if")
    page.click("text=Earlier")
    expect(page.locator(".decided")).to_contain_text("The steward")
    page.click("text=See the futures")
    expect(page.locator("#results svg[role=img]")).to_have_count(2, timeout=PATIENCE)
    page.evaluate("document.getElementById('stop').click()")  # it may have finished by now
    expect(page.locator("#outcome")).to_contain_text("games", timeout=PATIENCE)
    assert_usable(page)

    phone.goto(page.url)
    expect(phone.locator(".chances")).to_contain_text("AD 1453", timeout=PATIENCE)
    assert_usable(phone)
    phone.tap("#branch button")
    expect(phone.locator(".origin")).to_contain_text("branched from <i>Trunk")
    twig = http.get("/api" + httpx.URL(phone.url).path).json()
    assert (twig["turn"], twig["phase"]) == (3, "tax")
    left_to_steward(http, twig, 200)
    phone.reload()
    expect(phone.locator(".hall .marked")).to_contain_text("branched")


def squandered(http):
    """A Rome thrown away: every army marches out whole, and leaves its region empty."""
    view = new_game(http)
    while not view["over"]:
        decision = {"type": view["phase"].replace("civil_war", "manoeuvres")}
        if view["phase"] == "tax":
            decision["rate"] = 2
        if view["phase"] == "march":
            army, to = view["regions"][view["active"]]["romans"], view["choices"]["regions"][0]
            decision = {"type": "march", "to": to, "abandon": True, **army}
        url = f"/api/games/{view['id']}/decisions"
        answer = http.post(url, json={"step": view["step"], "decision": decision})
        if answer.is_error:
            answer = http.post(url, json={"step": view["step"], "decision": view["advice"]})
        view = answer.json()
    return view


def test_the_fall_page_draws_the_prospects_and_leads_to_what_if(page, phone, http):
    game = squandered(http)
    page.goto(f"/games/{game['id']}")
    page.click("#study button")
    expect(page.locator("#results svg[role=img]")).to_be_visible(timeout=PATIENCE)
    page.evaluate("document.getElementById('stop').click()")
    phone.goto(page.url)
    phone.tap("text=Every turn, in figures", timeout=PATIENCE)
    assert_usable(phone)
    phone.tap("#results table a >> nth=0")
    expect(phone.locator("h1")).to_have_text("What if, from 273 BC?")
    expect(phone.locator(".decided .own").first).to_contain_text("advice")
    page.goto(f"/games/{game['id']}/chronicle")
    page.click(".chapter-what-if a >> nth=0")
    expect(page.locator("h1")).to_have_text("What if, from 273 BC?")


def test_the_strategist_answers_only_the_present_question(http):
    game = game_at(http, asked("tax"))
    url = f"/api/games/{game['id']}"
    strategy = http.get(f"{url}/strategy", params={"step": game["step"]}).json()
    assert strategy["decision"] == strategy["options"][0]["decision"]
    answer = {"step": game["step"], "decision": strategy["decision"]}
    game = http.post(f"{url}/decisions", json=answer).raise_for_status().json()
    assert http.get(f"{url}/strategy", params={"step": answer["step"]}).status_code == 409
    left_to_steward(http, game, 200)
    assert http.get(f"{url}/strategy").status_code == 422


@pytest.mark.parametrize("phase", ["tax", "march"])
def test_an_option_of_the_strategists_fills_the_form(page, http, phase):
    open_at(page, http, asked(phase))
    with page.expect_response("**/strategy?*", timeout=PATIENCE) as response:
        page.keyboard.press("!")
    option = response.value.json()["options"][-1]
    page.locator(".weighed button").last.click()
    expect(page.locator(".weighed [aria-pressed=true]")).to_contain_text(option["words"])
    assert_usable(page)
    with step(page) as sent:
        page.keyboard.press("Enter")
    assert sent[0]["decision"] == option["decision"]


def test_choosing_a_turn_opens_it(page, http):
    page.goto(f"/games/{new_game(http, 3)['id']}/what-if")
    page.select_option("[name=turn]", "1")
    expect(page.locator("h1")).to_have_text("What if, from 273 BC?")
    expect(page.locator("[name=turn]")).to_be_focused()
    page.go_back()
    expect(page.locator("[name=turn]")).to_have_value("4")


def test_a_branch_links_to_its_origin_only_while_that_game_exists(http):
    trunk = new_game(http, 2)
    twig, fallen = (
        http.post(f"/api/games/{trunk['id']}/branches", json={"turn": 2}).json() for _ in range(2)
    )
    left_to_steward(http, fallen, 200)
    pages = [f"/games/{twig['id']}{path}" for path in ("", "/screen", "/chronicle", "/what-if")]
    pages.append(f"/games/{fallen['id']}")
    assert all(trunk["id"] in http.get(page).text for page in pages)
    http.delete(f"/api/games/{trunk['id']}")
    for page in pages:
        text = http.get(page).text
        assert "branched from" in text
        assert trunk["id"] not in text


@pytest.mark.parametrize("scenario", ["carthage", "byzantium"])
def test_the_futures_of_a_challenge_tell_how_often_it_is_won(http, scenario):
    game = http.post("/api/games", json={"scenario": scenario}).json()
    run = start(http, game, turn=1, bot="steward", games=20)
    futures = result(http, run)["futures"]
    assert futures["outlives"] == []
    assert 0 < futures["won"]["middle"] < 1
    assert "meet the goal" in http.get(run.removeprefix("/api")).json()["results"]
