"""What follows when an act is repeated, changed or raced."""

from datetime import timedelta
from threading import Event, Thread

import pytest

from annales.channels.letters.bundle import bundle
from annales.channels.letters.staleness import is_outdated, is_superseded
from annales.club.acts import claims, corrections, diplomacy, powers
from annales.club.acts.corrections import Correction
from annales.club.campaigns import Campaigns
from annales.engine.errors import IllegalError
from annales.mithridates.bots import BOTS
from annales.mithridates.model.battles import Result
from tests.club.tables import INTO_BATTLE, order

WON = Result({"pontus": 20, "bithynia": 5}, ("bithynia",))
NARROWLY = Result({"pontus": 14, "bithynia": 11})


def letter_by_hand(club, seat):
    own = [notice for notice in club.notices() if notice.to == seat]
    current = [
        notice
        for n, notice in enumerate(own, 1)
        if not is_outdated(club.now, notice) and not is_superseded(notice, own[n:])
    ]
    return " ".join(bundle(club.campaigns, club.opened, current).text.split())


def test_by_hand_every_act_of_the_umpire_reaches_everyone(found):
    club = found(by_hand=True)
    club.do(powers.extend, 2)
    club.do(powers.pause)
    club.do(powers.resume)
    club.do(corrections.correct, Correction("A slip.", "asia", morale=6))
    club.do(powers.close_orders)
    club.roll_back(1)
    club.do(powers.close_orders)
    letter = letter_by_hand(club, "pontus")
    assert all(act in letter for act in ("extended", "paused", "corrected", "rolled"))


def test_a_changed_report_takes_the_place_of_the_first(found):
    club = found(by_hand=True)
    for seat, text in INTO_BATTLE.items():
        order(club.campaigns, club.opened, seat, text)
    club.do(powers.close_orders)
    club.notices()
    club.do(claims.report, "pontus", WON)
    club.do(claims.report, "pontus", NARROWLY)
    letter = letter_by_hand(club, "bithynia")
    assert ("Pontus 14" in letter, "Pontus 20" in letter) == (True, False)


@pytest.mark.parametrize("again", [WON, NARROWLY])
def test_a_dispute_stands_until_it_is_withdrawn(found, again):
    club = found(battles="choice")
    club.play(**INTO_BATTLE)
    club.do(claims.report, "pontus", WON)
    club.do(claims.dispute, "bithynia", "We never finished")
    club.do(claims.report, "pontus", again)
    with pytest.raises(IllegalError, match="disputed"):
        club.do(claims.report, "pontus", None)
    assert club.now.claims["Gangra"].disputed
    assert "never finished" in club.now.claims["Gangra"].objection
    club.do(claims.report, "bithynia", again)
    assert club.now.position.turn == 2


def test_an_extension_moves_the_date_for_demands_too(club):
    before = club.now.deadline.demands
    club.do(powers.extend, 3)
    assert club.now.deadline.demands == before + timedelta(3)


def test_orders_sent_while_the_clock_was_ahead_can_be_changed(club, time):
    time.now += timedelta(hours=5)
    order(club.campaigns, club.opened, "asia", "demand troops from Bithynia", ready=False)
    time.now -= timedelta(hours=5)
    order(club.campaigns, club.opened, "asia", "hold, cautious", ready=False)
    order(club.campaigns, club.opened, "bithynia", "hold")
    assert (club.now.sent["asia"].text, club.now.sent["bithynia"].ready) == ("hold, cautious", True)


def test_a_slow_turn_is_worked_out_once_however_much_the_players_write(
    found, database, monkeypatch
):
    club, other, thoughts = found(bots=["pontus"]), Campaigns(database), []
    done, soldier = Event(), BOTS["soldier"]

    def write():
        other.change(club.id, lambda _, step: step.log("Chatter."))

    def slow(view, dice):
        thoughts.append(view.seat)
        assert len(thoughts) < 5
        other.change(club.id, lambda _, step: diplomacy.send(step, "asia", ["bithynia"], "Hurry"))
        return soldier.order(view, dice)

    monkeypatch.setitem(BOTS, "soldier", soldier._replace(order=slow))
    chatter = Thread(target=lambda: [write() for _ in iter(lambda: done.wait(0.005), True)])
    chatter.start()
    try:
        club.do(powers.close_orders)
    finally:
        done.set()
        chatter.join()
    assert (thoughts, club.now.last_moved) == (["pontus"], 1)
