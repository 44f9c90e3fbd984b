import json
import os
import subprocess
import sys

import pytest


@pytest.fixture
def keys(server):
    """A campaign made by the command, while the server runs."""
    command = [sys.executable, "-m", "annales", "campaign", "new", "--players", "4", "--json"]
    return json.loads(
        subprocess.check_output(command, env={**os.environ, "ANNALES_HOME": server.home})
    )


def bearing(keys, bearer):
    return {"authorization": f"Bearer {(keys['seats'].get(bearer) or keys['umpire'])['token']}"}


def send(http, keys, seat, text, turn=1, **more):
    body = {"turn": turn, "text": text, **more}
    return http.put(f"/api/campaigns/{keys['id']}/orders", json=body, headers=bearing(keys, seat))


def view(http, keys, bearer):
    return http.get(f"/api/campaigns/{keys['id']}", headers=bearing(keys, bearer)).json()


def test_orders_are_read_back_saved_and_replaced(http, keys):
    assert "Amisus" in str(send(http, keys, "pontus", "march to amisos").json()["understood"])
    send(http, keys, "pontus", "hold, cautious").raise_for_status()
    own = view(http, keys, "pontus")
    assert (own["turn"], own["orders"]["text"]) == (1, "hold, cautious")
    assert "Did you mean" in send(http, keys, "pontus", "march to Amisuss").json()["detail"]
    assert send(http, keys, "pontus", "hold", turn=2).status_code == 409
    assert view(http, keys, "pontus") == own


def test_nobody_else_can_tell_one_order_from_another(http, keys):
    def seen_by_others():
        pages = [f"/campaigns/{keys['id']}{path}" for path in ("", "/standings", "/what-if")]
        views = [view(http, keys, bearer) for bearer in ("asia", "umpire")]
        for one in views:
            one["position"]["garrisons"].sort()  # a set
        return views, [http.get(page).text for page in pages]

    send(http, keys, "bithynia", "hold").raise_for_status()
    before = seen_by_others()
    send(http, keys, "bithynia", "declare independence, march to Nicaea").raise_for_status()
    assert seen_by_others() == before


def test_a_token_opens_its_own_seat_and_no_more(http, keys):
    path = f"/api/campaigns/{keys['id']}"
    refusals = [
        http.get(path),
        http.get(path, headers={"authorization": "Bearer wrong"}),
        send(http, keys, "umpire", "hold"),
        http.post(f"{path}/moves", json={"turn": 1}, headers=bearing(keys, "pontus")),
        http.delete(path, headers=bearing(keys, "pontus")),
    ]
    assert [refusal.status_code for refusal in refusals] == [403] * 5
    public = http.get(f"/campaigns/{keys['id']}?seat=pontus").text
    assert not [key for key in keys["seats"].values() if key["token"] in public]


def test_a_private_link_opens_the_seat_and_leaves_no_token_in_the_address(page, keys):
    page.goto(f"/campaigns/{keys['id']}#{keys['seats']['pontus']['token']}")
    page.wait_for_selector("text=Orders for Pontus")
    assert "#" not in page.url


def test_the_file_is_refused_to_players_and_to_an_umpire_who_plays(http, keys):
    path = f"/api/campaigns/{keys['id']}/file"
    assert http.get(path, headers=bearing(keys, "pontus")).status_code == 403
    assert "annales campaign move" in http.get(path, headers=bearing(keys, "umpire")).text
    assert http.get(path.removeprefix("/api")).status_code == 403


def test_a_campaign_goes_out_and_in_as_a_file_and_the_log_says_so(http):
    keys = http.post("/api/campaigns", json={"players": 4, "umpire_plays": False}).json()
    path, umpire = f"/api/campaigns/{keys['id']}", bearing(keys, "umpire")
    cookie = {"cookie": f"umpire={keys['umpire']['token']}"}
    download = http.get(f"/campaigns/{keys['id']}/file", headers=cookie)
    assert "attachment" in download.headers["content-disposition"]
    file = http.get(f"{path}/file", headers=umpire).content
    assert http.post("/api/campaign-imports", content=file).status_code == 409
    http.delete(path, headers=umpire)
    assert http.post("/api/campaign-imports", content=file).json() == keys
    assert http.get(f"{path}/log", headers=bearing(keys, "asia")).text.count("exported") == 2


def test_a_spectator_can_check_the_dice(http, keys):
    path, seal = f"/api/campaigns/{keys['id']}", view(http, keys, "asia")["seal"]
    http.post(f"{path}/moves", json={"turn": 1}, headers=bearing(keys, "umpire"))
    spectator = {"authorization": f"Bearer {keys['spectator']['token']}"}
    assert http.get(f"{path}/turns/1/dice", headers=spectator).json()[0]["seal"] == seal
