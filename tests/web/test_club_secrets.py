"""Two copies of a campaign differ only in one player's secrets. Nobody else can tell them apart."""

import sqlite3
from contextlib import closing
from copy import copy
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from msgspec.structs import replace

from annales.channels.by_hand import ByHand
from annales.channels.letters.composing import compose
from annales.channels.mail import dispatch
from annales.club.campaigns import Campaigns
from annales.club.records.notices import PUBLIC, UMPIRE, Notice, Topic
from annales.club.routine import moving
from annales.engine.codec import unpack
from annales.store.database import Database
from annales.store.post import Fate
from annales.web.app import create_app
from tests.club.tables import INTO_BATTLE, Club

NOW = datetime(2027, 9, 3, 12, tzinfo=UTC)
READERS = ("pontus", "bithynia", UMPIRE, PUBLIC)
PAGES = (
    "", "/desk", "/log", "/standings", "/messages", "/absence", "/summary", "/what-if", "/turns/1",
    "/turns/1/battles/1", "/gazette", "/gazette/1/file", "/history.html",
)  # fmt: skip
CALLS = (
    "", "/log", "/messages", "/turns/1", "/turns/1/dice", "/gazette/0", "/gazette/1", "/calendar",
    "/nights/calendar",
)  # fmt: skip
TOPICS = (Topic.ORDERS, Topic.STATUS, Topic.BATTLES, Topic.NIGHT, Topic.INVITATION, Topic.REMINDER)


@pytest.fixture
def twins(database, tmp_path, monkeypatch):
    """Founds a campaign whose umpire plays, and copies its database."""
    monkeypatch.setattr("annales.club.clock.now", lambda: NOW)
    (folder := tmp_path / "twin").mkdir()
    other = Database.in_folder(folder)

    def found(**plan):
        plan |= {"site_url": "https://example.org/annales/", "grace_days": 2}
        club = Club(Campaigns(database), SimpleNamespace(now=NOW), **plan)
        club.do(lambda step: setattr(step.campaign, "seed", 1))
        paths = (one.engine.url.database for one in (database, other))
        with closing(sqlite3.connect(next(paths))) as old, closing(sqlite3.connect(*paths)) as new:
            old.backup(new)
        twin = copy(club)
        twin.campaigns = Campaigns(other)
        club.database, twin.database = database, other
        return club, twin

    yield found
    other.engine.dispose()


def say(club, seat, text):
    if club.now.by_hand:
        club.paste(seat, text)
    else:
        dispatch.receive(club.campaigns, club.letter(seat, text))


def on_the_web(club, readers):
    now, seen = club.now, {}
    tokens = {UMPIRE: now.umpire_token, PUBLIC: now.spectator_token}
    tokens |= {key: seat.token for key, seat in now.seats.items()}
    with TestClient(create_app(club.database), base_url="http://localhost") as http:
        for reader in readers:
            here, bearer = f"/campaigns/{club.id}", {"authorization": f"Bearer {tokens[reader]}"}
            http.cookies.clear()
            http.post(f"{here}/enter", headers=bearer).raise_for_status()
            for path in (*(here + one for one in PAGES), *(f"/api{here}{one}" for one in CALLS)):
                seen[reader, path] = http.get(path, headers=bearer).text
    return seen


def in_the_post(club, readers):
    """The letters that wait, and those that could be written now."""
    opened, now = club.opened, club.now
    parcels = club.campaigns.post.parcels(club.id, Fate.WAITING, Fate.BY_HAND)
    notices = [unpack(parcel.body, Notice) for parcel in parcels]
    notices += [Notice(to, one, now.position.turn, now.round) for to in readers for one in TOPICS]
    wanted = (one for one in notices if one.to in readers and one.to in now.seats)
    letters = [compose(club.campaigns, opened, one) for one in wanted]
    if now.by_hand:
        post = ByHand(club.campaigns, opened)
        letters.append(post.bulletin(post.waiting().bulletin or 0, keep=False))
    return {n: replace(one, pictures={}) for n, one in enumerate(letters) if one}


def assert_alike(club, twin, readers):
    for look in (on_the_web, in_the_post):
        one, other = look(club, readers), look(twin, readers)
        assert [key for key in one | other if one.get(key) != other.get(key)] == []


def into_battle(club):
    for seat, text in INTO_BATTLE.items():
        say(club, seat, text)
    club.do(moving.make_moves)
    say(club, "pontus", "We play Thursday 9 September at 7pm")
    assert club.now.nights["Gangra"].day


@pytest.mark.parametrize("by_hand", [False, True])
def test_standing_orders_and_lent_troops(twins, by_hand):
    club, twin = twins(by_hand=by_hand)
    readers = [one for one in READERS if not (by_hand and one == UMPIRE)]  # he carries the mail
    for text in (
        "lend 50 to Bithynia\ntroops: six riders",
        "I am away until 20 October, keep marching to Ancyra. Share my address.",
        "tell Asia: at dawn",
    ):
        say(club, "cappadocia", "hold")  # that he has written is no secret
        say(twin, "cappadocia", text)
    assert twin.now.seats["cappadocia"].absence.goal == "Ancyra"
    assert twin.now.contingents == {"cappadocia": "six riders"}
    assert_alike(club, twin, readers)
    for one in (club, twin):
        say(one, "cappadocia", "hold")
        into_battle(one)
    assert_alike(club, twin, readers)


def test_an_address_is_only_for_an_opponent_and_only_by_consent(twins):
    club, twin = twins()
    twin.do(lambda step: setattr(step.campaign.seats["pontus"], "address", "king@example.net"))
    for one in (club, twin):
        into_battle(one)
    assert_alike(club, twin, ["bithynia"])
    for one in (club, twin):
        say(one, "pontus", "Share my address.")
    assert_alike(club, twin, ["asia", PUBLIC])
    assert "king@example.net" in str(in_the_post(twin, ["bithynia"]))
