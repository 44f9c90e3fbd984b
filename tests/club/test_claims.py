from datetime import timedelta

import pytest

from annales.club.acts import powers, seating
from annales.club.founding import SeatPlan
from annales.club.records import Battles
from annales.club.records.notices import UMPIRE, Topic
from tests.club.tables import INTO_BATTLE, told, words

WON = "won 15-10, nobody broke"


@pytest.fixture
def club(found):
    club = found(battles=Battles.CHOICE)
    club.play(**INTO_BATTLE)
    return club


def test_a_report_counts_once_the_opponent_confirms_it(club, time):
    assert club.now.deadline.due == time.now + timedelta(14)
    assert ("bithynia", Topic.CLAIM) in told(club.mail("pontus", WON))
    for seat in ("pontus", "asia"):
        assert told(club.mail(seat, "confirm")) == [(seat, Topic.REFUSAL)]
    assert told(club.wake(club.now.deadline.reminder)) == [("bithynia", Topic.REMINDER)]
    club.mail("pontus", WON)
    club.mail("bithynia", "confirm")
    assert club.now.position.players["pontus"].vp == 15
    assert club.now.deadline.due == time.now + timedelta(7)


def test_nobody_confirms_a_report_that_was_changed_behind_his_back(club):
    club.mail("pontus", WON)
    club.mail("pontus", "won 25-0, they broke")
    assert "The report is now" in words(club.mail("bithynia", "confirm"))


def test_a_dispute_goes_to_the_umpire_and_nobody_is_chased(club):
    club.mail("pontus", WON)
    assert (UMPIRE, Topic.ATTENTION) in told(club.mail("bithynia", "dispute: wrong way round"))
    assert "“wrong way round”" in club.log()
    assert club.wake(club.now.deadline.reminder) == []


def test_an_overdue_battle_goes_to_the_umpire_once_and_blocks_the_turn(club, time):
    assert told(club.play()) == [(UMPIRE, Topic.ATTENTION)]
    assert (club.wake(time.now + timedelta(30)), club.now.stage) == ([], "battles")
    club.do(powers.decide_battle, "Gangra", None)
    assert club.now.position.turn == 2


def test_only_the_weaker_concedes_and_it_needs_no_confirmation(club):
    assert "fewer AP" in words(club.mail("pontus", "I concede"))
    assert "Only your opponent" in words(club.mail("pontus", "Bithynia concedes"))
    club.mail("bithynia", "I concede")
    assert club.now.position.players["pontus"].vp == 25


def test_a_quick_battle_needs_both_players(club):
    club.mail("pontus", "quick battle")
    assert "would rather fight" in words(club.mail("bithynia", "dispute"))
    club.mail("pontus", "Let's have a quick battle")
    club.mail("bithynia", "agreed")
    assert club.record(1).quick_battles


def test_a_loser_cannot_wipe_out_a_report_by_asking_for_dice(club):
    club.mail("pontus", WON)
    assert told(club.mail("bithynia", "quick battle")) == [("bithynia", Topic.REFUSAL)]
    assert club.now.claims["Gangra"].by == "pontus"


def test_a_bots_battle_goes_to_a_stand_in_or_to_the_dice(club):
    club.mail("pontus", WON)
    club.do(seating.replace_player, "bithynia", SeatPlan(bot="soldier"))
    assert (UMPIRE, Topic.ATTENTION) in told(club.notices())
    club.mail("pontus", "quick battle")
    assert club.now.position.turn == 2


def test_a_battle_left_to_two_bots_settles_itself(club):
    for seat in INTO_BATTLE:
        club.do(seating.replace_player, seat, SeatPlan(bot="soldier"))
    assert club.now.position.turn == 2


def test_a_newcomer_is_not_held_to_his_forerunners_report(club):
    club.mail("pontus", WON)
    club.do(seating.replace_player, "pontus", SeatPlan("Ann"))
    assert club.now.claims == {}
