"""Who may do what on a hosted server."""

import re
import stat
from types import SimpleNamespace

import pytest
from fastapi import Request
from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient
from sqlalchemy import text

from annales.engine.errors import RefusalError
from annales.web.address import public_origin, usual_address
from annales.web.app import create_app
from annales.web.owner_token import owner_token
from annales.web.rates import Rate, address_of

PUBLIC = "https://club.example"
BROWSER = {"accept": "text/html"}
OPEN = {"/", "/rules", "/campaigns/rules", "/openapi.json", "/owner"}


@pytest.fixture
def app(database, tmp_path, monkeypatch):
    monkeypatch.setenv("ANNALES_HOME", str(tmp_path))
    monkeypatch.setenv("ANNALES_PUBLIC_URL", PUBLIC)
    monkeypatch.delenv("ANNALES_OWNER_TOKEN", raising=False)
    return create_app(database)


def bearing(token):
    return {"authorization": f"Bearer {token}"}


@pytest.fixture
def owner(app):
    return TestClient(app, PUBLIC, headers=bearing(owner_token()))


@pytest.fixture
def stranger(app):
    return TestClient(app, PUBLIC)


@pytest.fixture
def keys(owner):
    return owner.post("/api/campaigns", json={}).json()


def entered(app, keys, key):
    visitor = TestClient(app, PUBLIC)
    visitor.post(f"/campaigns/{keys['id']}/enter", headers=bearing(key["token"])).raise_for_status()
    return visitor


def admitted(client, **ids):
    """The routes, of all that the app has, which do not turn this client away."""
    paths = set()
    for route in iter_route_contexts(client.app.routes):
        if route.path not in ("/static", "/fonts"):
            path = re.sub(r"{(\w+).*?}", lambda name: ids.get(name[1], "1"), route.path)
            if any(client.request(verb, path).status_code != 403 for verb in route.methods):
                paths.add(route.path)
    return paths


def test_a_stranger_is_refused_by_every_route_but_a_few(owner, stranger, keys):
    game = owner.post("/api/games").json()["id"]
    assert admitted(stranger, id=keys["id"], game=game) == OPEN
    assert keys["id"] in owner.get("/").text
    assert keys["id"] not in stranger.get("/").text
    assert stranger.get("/static/base.css").status_code == 200


def test_a_token_opens_nothing_outside_its_own_campaign(app, owner, keys):
    other, token = owner.post("/api/campaigns", json={}).json(), keys["umpire"]["token"]
    cookies = dict.fromkeys(("seat", "umpire", "public", "owner"), token)
    client = TestClient(app, PUBLIC, headers=bearing(token), cookies=cookies)
    assert admitted(client, id=other["id"]) == OPEN


def test_a_new_route_is_the_owners(app, owner, keys):
    app.get("/campaigns/{id}/a/new/page")(lambda id: id)
    path = f"/campaigns/{keys['id']}/a/new/page"
    assert entered(app, keys, keys["umpire"]).get(path).status_code == 403
    assert owner.get(path).status_code == 200


def test_a_refusal_does_not_tell_which_campaigns_exist(stranger, keys):
    real, unreal = (
        stranger.get(f"/api/campaigns/{id}", headers=bearing("wrong")) for id in (keys["id"], "0")
    )
    assert (real.status_code, real.text) == (unreal.status_code, unreal.text)


def test_a_link_is_traded_for_a_guarded_cookie(stranger, keys):
    here, key = f"/campaigns/{keys['id']}", keys["seats"]["pontus"]
    assert key["link"] == f"{PUBLIC}{here}#{key['token']}"
    assert f'data-entrance="{here}/enter"' in stranger.get(here, headers=BROWSER).text
    cookie = stranger.post(f"{here}/enter", headers=bearing(key["token"])).headers["set-cookie"]
    assert {"HttpOnly", "SameSite=lax", "Secure", f"Path={here}"} <= set(cookie.split("; "))
    assert key["token"] in stranger.get(here).text


def test_the_owner_watches_a_campaign_and_may_take_the_umpires_link(owner, keys):
    shown = owner.get(f"/campaigns/{keys['id']}").raise_for_status().text
    assert not [key for key in (keys["umpire"], *keys["seats"].values()) if key["token"] in shown]
    way = owner.get(f"/owner/campaigns/{keys['id']}", follow_redirects=False)
    assert PUBLIC + way.headers["location"] == keys["umpire"]["link"]


def test_a_campaign_at_one_screen_is_the_owners_alone(owner, stranger):
    keys = owner.post("/api/campaigns", json={"one_screen": True}).json()
    stranger.cookies["public"] = keys["spectator"]["token"]
    assert stranger.get(f"/campaigns/{keys['id']}?seat=pontus").status_code == 403
    assert owner.get(f"/campaigns/{keys['id']}?seat=pontus").status_code == 200


def test_the_what_if_board_is_for_players_and_not_spectators(app, keys):
    here = f"/campaigns/{keys['id']}/what-if"
    player, spectator = (entered(app, keys, k) for k in (keys["seats"]["asia"], keys["spectator"]))
    assert (player.get(here).status_code, spectator.get(here).status_code) == (200, 403)
    spectator.cookies["what-if"] = f"{keys['id']}.{keys['spectator']['token']}"
    assert player.post("/what-if/trials").status_code == 422
    assert spectator.post("/what-if/trials").status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "127.0.0.1:8273"},
        {"host": "club.example:8443"},
        {"origin": "http://club.example"},
        {"origin": "https://other.example"},
        {"sec-fetch-site": "same-site"},
    ],
)
def test_another_host_or_origin_is_refused(owner, headers):
    assert owner.post("/api/games", headers=headers).status_code == 403


def test_each_token_and_each_stranger_has_his_own_allowance(stranger, keys, owner, monkeypatch):
    monkeypatch.setattr("limits.storage.memory.time", SimpleNamespace(time=lambda: 1.0))

    def last_of(count, token):
        path = f"/api/campaigns/{keys['id']}/turns/0"  # not found, and so quick to answer
        return [stranger.get(path, headers=bearing(token)).status_code for _ in range(count)][-2:]

    with stranger:
        assert last_of(Rate.STRANGER.value + 1, "wrong") == [403, 429]
        assert last_of(Rate.TOKEN.value + 1, keys["seats"]["asia"]["token"]) == [404, 429]
        assert last_of(1, keys["seats"]["pontus"]["token"]) == [404]
    assert owner.get("/").status_code == 200


def test_advice_has_a_smaller_allowance_of_its_own(stranger, owner, monkeypatch):
    monkeypatch.setattr("limits.storage.memory.time", SimpleNamespace(time=lambda: 1.0))
    keys = owner.post("/api/campaigns", json={"advice": False}).json()  # and so quick to answer
    here, asia = f"/api/campaigns/{keys['id']}", bearing(keys["seats"]["asia"]["token"])
    answers = [stranger.get(f"{here}/advice", headers=asia) for _ in range(Rate.ADVICE.value + 1)]
    assert [answer.status_code for answer in answers[-2:]] == [403, 429]
    assert stranger.get(here, headers=asia).status_code == 200


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted"),
    [
        ("127.0.0.1", "192.0.2.1, 192.0.2.2", "192.0.2.2"),
        ("192.0.2.3", "192.0.2.1", "192.0.2.3"),
        ("::1", "2001:db8::5", "2001:db8::/64"),
        ("127.0.0.1", "nonsense", "127.0.0.1"),
    ],
)
def test_only_a_proxy_on_this_machine_names_the_visitor(peer, forwarded, counted):
    headers = [(b"x-forwarded-for", forwarded.encode())]
    assert address_of(Request({"type": "http", "client": (peer, 1), "headers": headers})) == counted


def test_a_failure_of_storage_is_explained_in_the_log_alone(database, stranger, tmp_path, caplog):
    with database.transaction() as connection:
        connection.execute(text("ALTER TABLE games RENAME TO lost"))
    answer = stranger.get("/api/campaigns/1", headers=bearing("any"))
    assert answer.status_code == 503
    assert str(tmp_path) in caplog.text
    assert tmp_path.name not in answer.text


def test_the_owners_token_is_private_and_can_be_revoked(owner, tmp_path):
    assert stat.S_IMODE((tmp_path / "owner-token").stat().st_mode) == 0o600
    (tmp_path / "owner-token").unlink()
    assert owner.get("/api/games").status_code == 403


def test_the_owners_token_may_be_set_but_not_to_a_short_one(stranger, monkeypatch):
    monkeypatch.setenv("ANNALES_OWNER_TOKEN", "x" * 20)
    assert stranger.get("/api/games", headers=bearing("x" * 20)).status_code == 200
    monkeypatch.setenv("ANNALES_OWNER_TOKEN", "secret")
    with pytest.raises(RefusalError, match="at least 20"):
        owner_token()


@pytest.mark.parametrize(
    "url",
    ["club.example", "http://club.example", f"{PUBLIC}/../a", f"{PUBLIC}:0", "https://a@b.org"],
)
def test_an_unfit_public_url_is_refused(url, monkeypatch):
    monkeypatch.setenv("ANNALES_PUBLIC_URL", url)
    with pytest.raises(RefusalError, match="ANNALES_PUBLIC_URL"):
        public_origin()


def test_the_public_url_is_read_as_a_browser_would_write_it(monkeypatch):
    monkeypatch.setenv("ANNALES_PUBLIC_URL", "HTTPS://Club.Example:443/")
    assert usual_address() == PUBLIC


def test_in_local_mode_the_person_at_the_computer_is_the_umpire_and_has_no_seat(http):
    keys = http.post("/api/campaigns", json={}).json()
    assert f"/owner/campaigns/{keys['id']}" in http.get("/").text
    shown = http.get(f"/campaigns/{keys['id']}?seat=pontus").text
    assert keys["umpire"]["token"] in shown
    assert not [key for key in keys["seats"].values() if key["token"] in shown]
