"""What the app does and says where it is not installed."""

import re
from datetime import timedelta

import pytest
from fastapi.testclient import TestClient
from icalendar import Calendar

from annales.engine import edition
from annales.web.app import create_app
from tests.club.conftest import time  # noqa: F401
from tests.web.test_club_desk import Club
from tests.web.test_club_letters import paste, waiting
from tests.web.test_every_page import routes  # noqa: F401

UNTRUE = re.compile(
    r"terminal|data folder|start it again|this computer|is running|annales (campaign|owner|serve)",
    re.IGNORECASE,
)


@pytest.fixture
def http(database, monkeypatch, tmp_path):
    monkeypatch.setenv("ANNALES_HOME", str(tmp_path))
    return TestClient(create_app(database), "http://localhost")


@pytest.fixture
def uninstall(monkeypatch):
    return lambda: monkeypatch.setattr(edition, "_current", edition.Edition(installed=False))


@pytest.fixture
def club(http, uninstall, time):  # noqa: F811
    uninstall()
    return Club(http, by_hand=True)


def test_opening_the_desk_does_what_has_fallen_due(club, time):  # noqa: F811
    paste(club, "pontus", "hold")
    events = Calendar.from_ical(club.call("GET", "/calendar").content).events
    reminder, due = sorted(event.start for event in events)
    assert [len(event.subcomponents) for event in events] == [1, 1]
    time.now = reminder - timedelta(minutes=1)
    assert "reminder" not in str(waiting(club))
    time.now = reminder
    reminded = [seat for seat, (_, label) in waiting(club).items() if "reminder" in label]
    assert reminded == ["asia", "bithynia", "cappadocia"]
    time.now = due
    assert "The deadline has passed" in club.desk().text
    for seat in club.seats:
        paste(club, seat, "hold\nready")
    assert "Orders for turn 2" in club.desk().text
    club.call("PUT", "/pause", paused=True)
    assert "No deadline is running" in club.call("GET", "/calendar").text


def test_a_backup_is_asked_for_after_each_turn_until_it_is_taken(club):
    for turn in (1, 2):
        assert "Download a backup" in club.desk().text
        assert club.call("GET", "/file").json()["campaign"]["position"]["turn"] == turn
        assert "Download a backup" not in club.desk().text
        club.call("POST", "/moves", turn=turn).raise_for_status()


def test_what_needs_the_installed_app_says_so(club, http):
    refused = [
        http.post("/api/campaigns", json={"players": 4}),
        http.post("/mail/rounds"),
        http.put("/mail/account", json={}),
        http.get("/mail", headers={"accept": "text/html"}),
        club.call("PUT", "/chat", urls=[]),
        club.call("POST", "/retries"),
        club.call("POST", "/seats/pontus/link"),
    ]
    for answer in refused:
        assert (answer.status_code, "needs the installed app" in answer.text) == (403, True)
    assert f"#{club.tokens['umpire']}" not in club.desk().text


def test_no_page_speaks_of_what_is_not_there(club, http, routes):  # noqa: F811
    club.bring_to_battle()
    game = http.post("/api/games", json={"seed": 1}).json()["id"]
    real = {"game": game, "id": club.id, "number": 1, "index": 1, "key": "annals"}
    for route in routes:
        page = http.get(route.format(**real), headers={"accept": "text/html"})
        assert UNTRUE.findall(page.text) == [], route


@pytest.mark.parametrize("seats", [{}, {"seats": {}}], ids=["mailbox", "links only"])
def test_an_imported_campaign_says_that_it_stands_still(http, uninstall, time, seats):  # noqa: F811
    club = Club(http, umpire_plays=False, **seats)
    file = club.call("POST", "/departure").content
    uninstall()
    http.post("/api/campaign-imports", content=file).raise_for_status()
    time.now += timedelta(days=30)
    page = http.get(f"/campaigns/{club.id}").text
    assert "at a standstill" in page
    assert not UNTRUE.search(page)

    club.call("PUT", "/way", way="hand").raise_for_status()
    letters = waiting(club)
    assert list(letters) == club.seats
    text = club.call("GET", letters["pontus"][0]).json()["text"]
    assert "the umpire carries the mail by hand" in text
    assert "orders for turn 1" in text
