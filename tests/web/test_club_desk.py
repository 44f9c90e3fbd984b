"""What the desk shows and refuses."""

import time
from pathlib import Path

import httpx
import pytest

from annales.channels.eml.tickets import message_id
from annales.channels.envelopes import Ticket
from annales.club.campaigns import Campaigns
from annales.club.founding import Plan
from annales.scenarios import standard_campaign
from annales.store.database import Database
from annales.store.post import Arrival, Fate
from tests.server import free_port, running_server


class Club:
    def __init__(self, http, **plan):
        self.http, self.seats = http, list(standard_campaign().seats)[:4]
        seats = {
            key: {"person": key.title(), "address": f"{key}@example.org"} for key in self.seats
        }
        links = http.post("/api/campaigns", json={"players": 4, "seats": seats, **plan}).json()
        self.id = links["id"]
        self.tokens = {key: link["token"] for key, link in links["seats"].items()}
        self.tokens["umpire"] = links["umpire"]["token"]

    def headers(self, bearer="umpire"):
        return {"authorization": f"Bearer {self.tokens[bearer]}"}

    def call(self, method, path, bearer="umpire", content=None, **body):
        url, headers = f"/api/campaigns/{self.id}{path}", self.headers(bearer)
        return self.http.request(method, url, headers=headers, content=content, json=body or None)

    def desk(self, bearer="umpire"):
        self.http.cookies.clear()
        self.http.post(f"/campaigns/{self.id}/enter", headers=self.headers(bearer))
        return self.http.get(f"/campaigns/{self.id}/desk")

    def bring_to_battle(self):
        """The umpire puts a Roman next to Pontus's army, and he attacks it."""
        players = self.call("GET", "").json()["position"]["players"]
        roman = next(key for key, player in players.items() if player["role"] == "roman")
        site = players[standard_campaign().small_board.pontus_player]["at"]
        for place in standard_campaign().small_board.places_of["Pontus"]:
            moved = self.call("POST", "/corrections", reason="A test", player=roman, at=place.name)
            order = {"turn": 1, "text": f"march to {site}"}
            if moved.is_success and self.call("PUT", "/orders", roman, **order).is_success:
                break
        return self.call("POST", "/moves", turn=1).json()["battles"][0]


def mail(sender, text, *headers):
    return "\r\n".join([f"From: {sender}", "Subject: Orders", *headers, "", text]).encode()


@pytest.fixture
def campaigns(server):
    database = Database.in_folder(Path(server.home))
    yield Campaigns(database)
    database.engine.dispose()


@pytest.mark.parametrize("plays", [True, False])
def test_the_desk_keeps_the_players_secrets(http, campaigns, plays):
    club = Club(http, umpire_plays=plays)
    campaign = campaigns.open(club.id).campaign
    club.tokens |= {key: seat.token for key, seat in campaign.seats.items()}
    writer, reader = club.seats[:2]
    club.call("PUT", "/orders", writer, turn=1, text="hOLd", ready=True).raise_for_status()
    club.call("POST", "/messages", writer, to=[reader], text="Betray them").raise_for_status()
    campaigns.post.file(Arrival(club.id, 0, "x@example.org", "Plot", "No seat.", "Ambush"), club.id)
    campaigns.post.settle(campaigns.post.parcels(club.id, Fate.WAITING)[-1], Fate.FAILED, "Full up")
    desk = club.desk().text
    secrets = ["hOLd", "Betray", campaign.secret, *(club.tokens[key] for key in club.seats)]
    assert [secret for secret in secrets if secret in desk] == []
    assert "x@example.org" in desk
    assert "No mailbox is set up" in desk
    assert {word in desk for word in ("Plot", "Ambush", ">Message", "Full up")} == {not plays}
    club.call("POST", "/retries").raise_for_status()
    assert campaigns.post.parcels(club.id, Fate.FAILED) == []
    assert club.call("GET", "/letters/1").status_code == 403
    assert club.call("POST", "/pastes", turn=1, seat=writer, text="status").status_code == 403


def test_a_player_has_no_desk_or_post_office(http):
    club = Club(http, by_hand=True)
    seat = club.seats[0]
    assert club.desk(seat).status_code == 403
    for method, path in [("GET", "/letters/1"), ("POST", "/mail-files"), ("POST", "/retries")]:
        assert club.call(method, path, seat).status_code == 403


def test_mail_files_that_must_not_count(http, campaigns):
    club = Club(http, by_hand=True)
    sender = f"{club.seats[0]}@example.org"

    def answer():
        code = campaigns.open(club.id).campaign.reply_code(club.seats[0])
        ticket = message_id(Ticket(club.id, code), 1, "example.org")
        return mail(sender, "hold", f"In-Reply-To: {ticket}")

    def outcome(raw):
        return club.call("POST", "/mail-files", content=raw).json()["outcome"]

    late = answer()
    club.call("POST", "/moves", turn=1)
    assert outcome(late) == "refused"
    assert outcome(b"\x89PNG") == "refused"
    assert outcome(mail(sender, "hold", "Auto-Submitted: auto-replied")) == "skipped"
    assert club.call("POST", "/pastes", turn=1, seat=club.seats[0], text="hold").status_code == 409
    assert club.call("GET", "").json()["have_sent"] == []
    assert outcome(answer()) == "taken"


def test_only_this_stages_strays_need_the_umpire(http, campaigns):
    club = Club(http)
    assert 'href="#strays"' not in club.desk().text
    campaigns.post.file(Arrival(club.id, time.time(), "x@example.org", "", "No seat."), club.id)
    assert 'href="#strays"' in club.desk().text
    club.call("POST", "/moves", turn=1).raise_for_status()
    assert 'href="#strays"' not in club.desk().text


def test_the_desk_says_who_was_silent_and_why_a_battle_is_disputed(http):
    club = Club(http, by_hand=True)
    assert "Pontus (Pontus)" in club.desk().text.partition("Nothing yet from")[2].split("\n")[0]
    battle = club.bring_to_battle()
    one, other = battle["forces"]
    result = {"vp": {one: 20, other: 5}, "broke": [other]}
    club.call("POST", "/results", one, turn=1, site=battle["site"], result=result)
    club.call("POST", "/pastes", turn=1, seat=other, text="dispute we ran out of time")
    desk = club.desk().text
    assert "we ran out of time" in desk
    assert (desk.count("stood still"), desk.count("carried out\n")) == (3, 1)


def test_a_chat_address_must_be_one_that_apprise_knows(http):
    refusal = Club(http, by_hand=True).call("PUT", "/chat", urls=["nonsense://hush"])
    assert refusal.status_code == 422
    assert "hush" not in refusal.text


def test_on_a_hosted_server_an_umpire_is_not_the_owner(tmp_path):
    public = "https://club.example.org"
    with (
        running_server(tmp_path, port := free_port(), public_url=public),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http,
    ):
        database = Database.in_folder(tmp_path)
        opened = Campaigns(database).create(Plan(4, by_hand=True))
        database.engine.dispose()
        here, token = f"/campaigns/{opened.id}", opened.campaign.umpire_token
        http.headers.update({"host": "club.example.org", "cookie": f"umpire={token}"})
        http.headers["authorization"] = f"Bearer {token}"
        desk = http.get(f"{here}/desk").raise_for_status().text
        assert f"{public}{here}#" in desk
        assert "Apprise" not in desk
        http.get(f"/api{here}/letters/1").raise_for_status()
        assert http.put(f"/api{here}/chat", json={"urls": []}).status_code == 403
        assert {http.get(path).status_code for path in ("/mail", "/campaigns/new/club")} == {403}
