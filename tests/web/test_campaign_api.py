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
