"""Every page that the router knows, with real games behind it, on a phone."""

import pytest
from fastapi.routing import iter_route_contexts

from annales.web.app import create_app
from tests.web.browsing import faults_of, game_at
from tests.web.test_club_desk import Club
from tests.web.test_what_if import left_to_steward

# A new route is taken for a page until it is listed here.
NOT_PAGES = {
    "/openapi.json",
    "/campaigns/{id}/file",
    "/campaigns/{id}/gazette/{number}/file",  # test_gazette.py has these two
    "/campaigns/{id}/history.html",
    "/games/{game}/picture.png",
    "/games/{game}/screen",
    "/games/{game}/orders",
    "/owner/campaigns/{id}",
    "/runs/{run}",
    "/turn/{code}",  # test_turn_link_in_browser.py has it
}
SAVED_CHRONICLE = "/games/{game}/chronicle.html"


@pytest.fixture
def routes(database):
    return [
        route.path
        for route in iter_route_contexts(create_app(database).routes)
        if "GET" in (route.methods or ()) and not route.path.startswith("/api/")
        if route.path not in NOT_PAGES
    ]


def club_at_war(phone, http, **plan):
    """With a battle to be fought, as an umpire who plays in it sees it."""
    club = Club(http, by_hand=True, **plan)
    battle = club.bring_to_battle()
    for bearer in ("umpire", next(iter(battle["forces"]))):
        phone.request.post(f"/campaigns/{club.id}/enter", headers=club.headers(bearer))
    return club, battle["site"]


def other_faces(phone, http):
    """Pages that look quite different for another game, stage or reader."""
    fallen = game_at(http, lambda view: True)
    while not fallen["over"]:
        fallen = left_to_steward(http, fallen, 100)
    balanced, site = club_at_war(phone, http, house_rules="balanced")
    balanced.call("POST", "/results", turn=1, site=site).raise_for_status()
    by_mailbox = Club(http)
    return [
        f"/games/{fallen['id']}",
        *(f"/campaigns/{balanced.id}{path}" for path in ("", "/turns/1", "/standings", "/desk")),
        *(f"/campaigns/{by_mailbox.id}{path}" for path in ("", "/desk")),
        "/scenarios/hannibal",
        "/nowhere",
    ]


def test_axe_finds_nothing_and_nothing_overflows(phone, http, routes, tmp_path):
    real = {
        "game": game_at(http, lambda view: view["turn"] > 5)["id"],
        "id": club_at_war(phone, http)[0].id,
        "number": 1,
        "index": 1,
        "key": "annals",
    }
    routes.remove(SAVED_CHRONICLE)
    saved = tmp_path / "chronicle.html"
    saved.write_bytes(http.get(SAVED_CHRONICLE.format(**real)).content)
    addresses = [route.format(**real) for route in routes]

    faults = {}
    for address in [*addresses, saved.as_uri(), *other_faces(phone, http)]:
        answer = phone.goto(address)
        assert answer.status == (404 if address == "/nowhere" else 200), address
        if "what-if" in address and not address.startswith("/games"):
            phone.wait_for_selector(".receipt")  # a script draws this board
        if found := faults_of(phone):
            faults[address] = found
    assert faults == {}
