from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from annales.web.messages import LARGEST_REQUEST
from tests.server import running_server


def start(http, **options):
    return http.post("/api/games", json={"seed": 1, **options}).raise_for_status().json()


def answer(http, view, decision=None):
    body = {"step": view["step"], "decision": decision or view["advice"]}
    return http.post(f"/api/games/{view['id']}/decisions", json=body)


def stored(http, view):
    return http.get(f"/api/games/{view['id']}").json()


def test_the_advice_is_always_a_valid_decision_and_each_is_one_step(http):
    view = start(http, seed=3)
    assert (view["step"], view["turn"], view["year"], view["over"]) == (0, 1, -273, False)
    while not view["over"]:
        assert view["reason"].startswith("The steward")
        step, view = view["step"], answer(http, view).raise_for_status().json()
        assert view["step"] == step + 1
    assert view["advice"] is None


def test_a_game_needs_no_seed_and_no_body(http):
    assert http.post("/api/games").json()["year"] == -273


def test_a_view_holds_no_secret(http):
    view = start(http)
    assert view["regions"]["GR"]["foreigners"] == {"MC": 30}  # of 35,000
    assert not {"dice", "treasuries", "unactivated"} & view.keys()


@pytest.mark.parametrize(
    ("decision", "cause"),
    [
        ({"type": "tax", "rate": 2.01}, "from 1 to 2"),
        ({"type": "tax", "rate": "high"}, "rate"),
        ({"type": "tax", "rtae": 2}, "rtae"),
        ({"type": "stay"}, "tax rate"),
        ({"type": "abdicate"}, "abdicate"),
    ],
)
def test_an_illegal_decision_is_explained_and_changes_nothing(http, decision, cause):
    view = start(http)
    refusal = answer(http, view, decision)
    assert refusal.status_code == 422
    assert cause in refusal.json()["detail"]
    assert stored(http, view) == view


def test_of_many_simultaneous_answers_one_is_applied(http):
    view = start(http)
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(lambda _: answer(http, view).status_code, range(8)))
    assert statuses == [200] + [409] * 7
    assert stored(http, view)["step"] == 1


def test_an_answered_decision_survives_the_server_being_killed(tmp_path):
    def connect(server):
        return httpx.Client(base_url=server.url, trust_env=False, timeout=60)

    with running_server(tmp_path) as server, connect(server) as http:
        view = answer(http, start(http)).json()
        server.process.kill()
    with running_server(tmp_path) as server, connect(server) as http:
        assert stored(http, view) == {**view, "events": []}


def test_an_unknown_game_is_not_found(http):
    assert "no such game" in http.get("/api/games/nothing").json()["detail"]
    page = http.get("/games/nothing", headers={"accept": "text/html"})
    assert (page.status_code, "Back to your games" in page.text) == (404, True)


def test_an_oversized_body_is_refused_with_or_without_a_length(http):
    padding = b" " * (LARGEST_REQUEST + 1)
    for content in (padding, iter([padding])):
        refusal = http.post("/api/games", content=content)
        assert (refusal.status_code, "limit" in refusal.json()["detail"]) == (413, True)


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "example.org"},
        {"host": "localhost.example.org:8273"},
        {"origin": "https://example.org"},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:1"},
        {"sec-fetch-site": "cross-site"},
        {"x-forwarded-for": "127.0.0.1"},
        {"forwarded": "for=127.0.0.1"},
    ],
)
def test_other_sites_and_proxies_are_refused(http, headers):
    before = http.get("/api/games").json()
    assert http.post("/api/games", headers=headers).status_code == 403
    assert http.get("/api/games").json() == before


def test_no_other_site_may_frame_the_game(http):
    assert "frame-ancestors 'none'" in http.get("/").headers["content-security-policy"]


def test_a_forecast_is_given_and_changes_nothing(http):
    view = start(http)
    body = {"step": 0, "decision": {"type": "tax", "rate": 2}}
    assert http.post(f"/api/games/{view['id']}/forecasts", json=body).json()["inflation"] > 0
    assert stored(http, view) == view


def test_the_api_describes_itself(http):
    document = http.get("/openapi.json").json()
    body = document["paths"]["/api/games/{game}/decisions"]["post"]["requestBody"]
    assert body["content"]["application/json"]["schema"]["$ref"].endswith("/Answer")
    assert {"Answer", "GameView", "March"} <= document["components"]["schemas"].keys()
