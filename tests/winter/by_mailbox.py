"""The same club under a new umpire, who lets a mailbox do the work."""

import re

from tests.mail_servers import text_of
from tests.winter.real_club import LAMENT, games_in, local

SUCCESSOR = "yan@example.org"


def hand_over_and_change_the_way(club):
    """In mid-turn, with some orders in."""
    old = club.keys["umpire"]["token"]
    club.keys["umpire"] = club.umpire(
        "POST", "/handovers", person="Yan", address=SUCCESSOR, plays=False
    )
    bearer = {"authorization": f"Bearer {old}"}
    assert club.host.http.get(f"/api/campaigns/{club.id}", headers=bearer).status_code == 403
    had = len(club.eric.letters)
    assert club.mail.smtp.logins == 0
    club.umpire("PUT", "/way", way="mailbox")
    club.host.deliver()
    assert re.search("over to Yan.*From now on Annales writes to you", club.eric.since(had))
    assert "Gangra" in club.seen_by(club.mark)["orders"]["text"]


def give_grace(club):
    """Zoe makes use of it, and Eric does not."""
    beth, dave, eric, zoe = club.beth, club.dave, club.eric, club.zoe
    assert "Cratia – Gangra" in club.write(beth, "Forced march to Gangra via Bithynium and Cratia")
    assert "Cretan archers" in club.write(dave, "lend 1 to Bithynia\ntroops: Cretan archers")
    club.note_orders(beth, dave)
    club.await_deadline()
    assert (club.turn, club.view["stage"]) == (2, "orders")
    assert [one for one in club.players if one.about("Reminder")] == [eric, zoe]
    club.on("2027-11-20 10:00")
    assert "your orders are locked" in club.write(dave, "march to Sardis")
    club.write(zoe, "Sorry this is late! We stay where we are.")
    club.note_orders(zoe)
    club.await_deadline()
    assert "No orders came from Armenia (Eric)." in club.mark.latest


def put_the_battle_off(club):
    """December has no club night, and the first free one is after the deadline."""
    mark, beth, dave = club.mark, club.beth, club.dave
    assert mark.address in beth.read("fight the battle of Gangra")
    assert "invited to play them" in dave.latest
    assert "too late for the deadline" in club.write(beth, "We play on 13 January at 7.30")
    for player in (mark, beth, dave):
        (entry,) = (p for p in player.letters[-1].walk() if p.get_content_type() == "text/calendar")
        assert games_in(entry.get_content()) == [local("2028-01-13 19:30")]
    assert "too late for the deadline" in text_of(club.mail.smtp.to(SUCCESSOR)[-1])
    club.on("2027-12-25 12:00")
    assert club.view["stage"] == "battles"
    club.await_deadline()
    assert list(club.view["position"]["carried"]) == ["Gangra"]
    assert club.turn == 3


def play_on_around_it(club):
    """Nobody waits for the pinned, or for Cora."""
    assert "pinned" in club.write(club.mark, "march to Sinope")
    club.write(club.dave, "hold, ready")
    club.write(club.eric, "Hold, and I'm ready.")
    club.write(club.zoe, "hold")
    club.note_orders(club.dave, club.eric, club.zoe, club.cora)
    club.write(club.zoe, "ready")
    assert club.view["stage"] == "battles"
    assert club.place_of(club.cora) == "Melitene"
    assert not club.cora.about("Reminder")
    for fact in ("Thursday 13 January, 19:30", "Cretan archers"):
        assert fact in club.beth.latest


def fight_it_at_last(club):
    club.on("2028-01-14 09:00")
    assert "is in the gazette" in club.write(club.beth, f"We drew 3-3.\n\ngazette: {LAMENT}")
    club.write(club.mark, "Agreed")
    assert club.view["stage"] == "over"
