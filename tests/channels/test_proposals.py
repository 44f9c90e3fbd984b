"""A reading that is not sure is put back to its writer, and is not played until he confirms it."""

from datetime import timedelta

import pytest

from annales.channels.letters.composing import compose
from annales.club.acts import orders, proposals, seating
from annales.club.founding import SeatPlan
from annales.club.records.notices import Topic
from annales.engine.errors import ForbiddenError, StaleError
from tests.club.tables import INTO_BATTLE, told, words

DOUBTFUL = "march to Gangar"
READING = "march Sinope - Amnias - Gangra"
HOUR = timedelta(hours=1)


def move_of(club):
    return club.now.sent["pontus"].order.move


@pytest.mark.parametrize("yes", ["yes", "Yep, thanks", "That's right", "👍", "Hi Rob,\nyes please"])
def test_a_reading_counts_once_it_is_confirmed(club, yes):
    notices = club.mail("pontus", f"{DOUBTFUL}\nready")
    assert (told(notices), club.now.sent) == ([("pontus", Topic.PROPOSAL)], {})
    assert f"I read this as: {READING}" in words(notices)
    assert told(club.mail("pontus", yes)) == [("pontus", Topic.RECEIPT)]
    sent = club.now.sent["pontus"]
    assert (move_of(club), sent.ready, sent.text) == (("Amnias", "Gangra"), True, DOUBTFUL)
    assert club.now.proposals == {}


@pytest.mark.parametrize("text", ["Yes but make it cautious", "yes, cautiously", "cautious"])
def test_an_amendment_builds_on_the_waiting_reading(club, text):
    club.mail("pontus", DOUBTFUL)
    assert f"I read this as: {READING}, cautious" in words(club.mail("pontus", text))
    assert club.now.sent == {}


def test_a_forced_march_that_he_rules_out_is_not_proposed(club):
    assert told(club.mail("pontus", "Ancyra, no forced march")) == [("pontus", Topic.REFUSAL)]


def test_a_message_without_its_colon_is_explained(club):
    assert "a colon" in words(club.mail("pontus", "hold\nTell Asia I will cover his flank"))


def test_an_unconfirmed_reading_is_repeated_in_the_reminder_and_never_played(club):
    club.mail("pontus", "march to Amisus")
    club.mail("pontus", DOUBTFUL)
    (reminder,) = [one for one in club.wake(club.now.deadline.reminder) if one.to == "pontus"]
    assert READING in compose(club.campaigns, club.opened, reminder).text
    club.wake(club.now.deadline.due)
    assert (club.now.position.players["pontus"].at, club.now.proposals) == ("Amisus", {})
    assert told(club.mail("pontus", "yes")) == [("pontus", Topic.REFUSAL)]


def test_it_counts_as_an_attempt_for_the_deadline(club, time):
    time.now = (due := club.now.deadline.due) - HOUR
    club.mail("pontus", DOUBTFUL)
    assert club.now.deadline.due > due


def test_nobody_is_ready_while_a_reading_waits(club):
    club.mail("pontus", "hold, ready")
    club.mail("pontus", DOUBTFUL)
    assert READING in words(club.mail("pontus", "ready"))
    assert "pontus" in club.now.awaited()


@pytest.mark.parametrize(
    "ending",
    [
        lambda club: club.mail("pontus", "no"),
        lambda club: club.mail("pontus", "hold"),
        lambda club: club.do(orders.take, "pontus", "hold", False, club.time.now),
        lambda club: club.do(seating.replace_player, "pontus", SeatPlan("Eve", "eve@example.org")),
    ],
)
def test_a_reading_is_dropped_and_its_letter_with_it(club, ending):
    (notice,) = club.mail("pontus", DOUBTFUL)
    assert READING in compose(club.campaigns, club.opened, notice).text
    ending(club)
    assert (club.now.proposals, compose(club.campaigns, club.opened, notice)) == ({}, None)


def test_a_yes_never_confirms_a_reading_that_was_made_after_it(club, time):
    time.now += 2 * HOUR
    club.mail("pontus", DOUBTFUL)
    assert "earlier reading" in words(club.mail("pontus", "yes", received=time.now - HOUR))
    with pytest.raises(StaleError):
        club.do(proposals.accept, "pontus", time.now, "hold")
    assert club.now.sent == {}


@pytest.mark.parametrize("plan", [{"by_hand": True}, {"umpire_plays": False}])
def test_an_umpire_who_may_see_it_confirms_it_for_the_player(found, plan):
    club = found(**plan)
    club.paste("pontus", DOUBTFUL) if club.now.by_hand else club.mail("pontus", DOUBTFUL)
    club.do(proposals.accept_for, "pontus", READING)
    assert "The umpire confirmed this reading for you" in words(club.notices())
    assert move_of(club) == ("Amnias", "Gangra")
    assert "Gangra" not in club.log()


@pytest.mark.parametrize("seat", ["pontus", "asia"])
def test_an_umpire_who_plays_cannot_even_learn_whether_one_waits(club, seat):
    club.mail("pontus", DOUBTFUL)
    with pytest.raises(ForbiddenError):
        club.do(proposals.accept_for, seat, READING)


def test_a_yes_answers_the_opponents_report_when_no_reading_waits(club):
    club.play(**INTO_BATTLE)
    club.mail("pontus", "won 20-5, they broke")
    assert "I read this as: confirm" in words(club.mail("bithynia", "ok thanks"))
    club.mail("bithynia", "no")
    club.mail("bithynia", "Yes that's right, well played")
    assert club.now.position.turn == 2


def test_same_again_repeats_the_last_turn(club):
    club.play(pontus="hold, cautious")
    club.mail("pontus", "same as last turn")
    assert club.now.sent["pontus"].order.cautious
