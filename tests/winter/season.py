"""One club's campaign, and a note of what its players were promised on the way."""

from collections import defaultdict
from datetime import datetime, timedelta

from tests.winter.hosting import OWNER

ZONE = "Europe/London"
END = "2028-02-07"
UMPIRE = "umpire@example.org"


class Season:
    def __init__(self, host, mail, regulars, others):
        self.host, self.mail = host, mail
        self.regulars, self.players = regulars, [*regulars, *others]
        self.acknowledged = defaultdict(dict)  # each seat's last orders, by turn
        self.reminded = []  # the address of each reminder that was called for
        self.private = {}  # words, and the players who may read them
        self.deadlines = set()

    def found(self, **plan):
        seats = {one.seat: {"person": one.name, "address": one.address} for one in self.players}
        plan |= {"name": "Winter", "players": list(seats), "seats": seats, "umpire_address": UMPIRE}
        self.keys = self.host.call("POST", "", OWNER, **plan)
        self.id = self.keys["id"]
        self.host.deliver()

    def umpire(self, verb, path="", **body):
        return self.host.call(verb, f"/{self.id}{path}", self.keys["umpire"]["token"], **body)

    def fetch(self, path):
        """A file from the umpire's API."""
        bearer = {"authorization": f"Bearer {self.keys['umpire']['token']}"}
        answer = self.host.http.get(f"/api/campaigns/{self.id}{path}", headers=bearer)
        return answer.raise_for_status()

    def fetch_page(self, path):
        """As a spectator sees it."""
        bearer = {"authorization": f"Bearer {self.keys['spectator']['token']}"}
        self.host.http.post(f"/campaigns/{self.id}/enter", headers=bearer).raise_for_status()
        return self.host.http.get(f"/campaigns/{self.id}{path}").raise_for_status().text

    def seen_by(self, player):
        return self.host.call("GET", f"/{self.id}", player.token)

    @property
    def view(self):
        view = self.umpire("GET")
        if view["deadline"]:
            self.deadlines.add(datetime.fromisoformat(view["deadline"]))
        return view

    @property
    def turn(self):
        return self.view["turn"]

    @property
    def due(self):
        return datetime.fromisoformat(self.view["deadline"])

    @property
    def reminder(self):
        return self.due - timedelta(hours=47)

    def place_of(self, player):
        return self.view["position"]["players"][player.seat]["at"]

    def order(self, player, text):
        """Gives the receipt."""
        turn, receipts = self.turn, len(player.about("receipt"))
        player.order(turn, text)
        self.host.deliver()
        assert len(player.about("receipt")) == receipts + 1, player.read()
        self.acknowledged[turn][player.seat] = text.removesuffix("\nready")
        return player.read("receipt")

    def stand_fast(self):
        for player in self.regulars:
            if self.place_of(player):
                self.order(player, "hold")

    def await_reminders(self, *laggards):
        self.host.deliver(self.reminder)
        self.expect_reminders(*laggards)

    def expect_reminders(self, *laggards):
        self.reminded += [player.address for player in laggards]
        got = [one.address for one in self.players for _ in one.about("Reminder")]
        assert sorted(got) == sorted(self.reminded)

    def await_deadline(self):
        self.host.deliver(self.due)

    def neglect_battles(self, result=None):
        """Nobody reports, so the umpire is called. With no result he uses a quick battle."""
        view, calls = self.view, len(self.mail.smtp.to(UMPIRE))
        fighters = {seat for battle in view["battles"] for seat in battle["forces"]}
        self.await_reminders(*(one for one in self.regulars if one.seat in fighters))
        self.await_deadline()
        assert len(self.mail.smtp.to(UMPIRE)) == calls + 1
        for battle in view["battles"]:
            self.umpire("POST", "/results", turn=view["turn"], site=battle["site"], result=result)
        self.host.deliver()
