from datetime import date

import pytest

from annales.channels.replies import away_words
from annales.club.acts import seating
from annales.club.founding import SeatPlan
from annales.club.records import Absence
from annales.club.records.notices import Topic
from tests.club.tables import SEATS, told, words

# It is Friday 3 September 2027.
SAID = {
    "I'm away until 20 September": Absence(until=date(2027, 9, 20)),
    "Hi all. I'll be on holiday till the 20th, just hold.": Absence(until=date(2027, 9, 20)),
    "Away for two turns, let a bot play": Absence(2, bot=True),
    "I am away for a fortnight. Keep marching to Ephesus.": Absence(
        until=date(2027, 9, 17), goal="Ephesus"
    ),
    "Sorry, I'm abroad from 10 Oct to 2 Nov. The computer can play for me.": Absence(
        since=date(2027, 10, 10), until=date(2027, 11, 2), bot=True
    ),
    "away until the end of October, don't let a bot play": Absence(until=date(2027, 10, 31)),
    "I'll miss the next 3 turns - head for Ephesus": Absence(3, goal="Ephesus"),
    "March to Amisus. I'm away for one turn.\nready": Absence(2),
    "I'm in hospital, back on Oct 4th": Absence(until=date(2027, 10, 4)),
    "We're travelling until Monday 27th September": Absence(until=date(2027, 9, 27)),
    "Away from the 10th to 20 October": Absence(since=date(2027, 10, 10), until=date(2027, 10, 20)),
    "Hold. Bob is away until 20 September.": None,
    "Hold. I might be away for two turns.": None,
    "Hold. I'm not away until 20 September.": None,
    "Hold. Sinope is two turns away.": None,
    "Hold. I was away for two weeks.": None,
    "I'm away until 20 September, keep marching to Atlantis": None,
    "I'm away until 3/4": None,
}


@pytest.mark.parametrize(("said", "meant"), SAID.items())
def test_an_absence_is_read_from_his_own_words(club, said, meant):
    answers = club.mail("pontus", said)
    assert club.now.seats["pontus"].absence == meant
    assert [notice.to for notice in answers] == ["pontus"]


def test_he_marches_on_unreminded_and_unawaited_until_his_return(found):
    club = found(players=5)
    club.mail("pontus", "I'm away for 2 turns, keep marching to Artaxata")
    distance = club.opened.theatre.board.distances("Artaxata")
    left = [distance[club.now.position.players["pontus"].at]]
    assert ("pontus", Topic.REMINDER) not in told(club.wake(club.now.deadline.reminder))
    for turn in (1, 2):
        for seat in club.now.laggards():
            club.mail(seat, "hold, cautious, ready")
        club.wake()
        assert club.record(turn).missed == []
        left.append(distance[club.now.position.players["pontus"].at])
    assert left[0] > left[1] > left[2]
    assert "pontus" in club.now.laggards()
    assert "away" not in club.log()


def test_his_own_order_comes_first_and_he_can_come_back(club):
    club.mail("pontus", "away until 1 November, let a bot play")
    club.play(pontus="march to Amisus")
    assert club.record(1).sent["pontus"].order.move[-1] == "Amisus"
    assert club.now.sent["pontus"].standing
    assert "are wanted" in words(club.mail("pontus", "I'm back!"))
    assert "pontus" in club.now.laggards()


def test_the_rest_of_the_sentence_is_not_lost(club):
    club.mail("bithynia", "I'm away until Monday, 27 September, and I declare independence")
    now = club.now
    assert now.seats["bithynia"].absence.until == date(2027, 9, 27)
    assert now.sent["bithynia"].order.side == "independent"


def test_a_table_of_absentees_waits_for_its_deadlines(club):
    for seat in SEATS:
        club.mail(seat, "away for 5 turns")
    club.wake()
    assert club.now.position.turn == 1
    club.play()
    club.wake()
    assert club.now.position.turn == 2


def test_they_outlast_a_rollback_but_not_their_player(club):
    club.mail("pontus", "away for 3 turns")
    club.play()
    club.roll_back(1)
    assert club.now.sent["pontus"].standing
    club.do(seating.replace_player, "pontus", SeatPlan("Zoe"))
    assert (club.now.seats["pontus"].absence, club.now.sent) == (None, {})


@pytest.mark.parametrize(
    ("words", "since", "goal"),
    [
        ("I am away from 10 March to 24 March", date(2027, 3, 10), None),
        ("I am away from 10 March for two weeks", date(2027, 3, 10), None),
        ("I am away until the 24th march to Ancyra", None, "Ancyra"),
    ],
)
def test_march_is_told_from_a_march(club, words, since, goal):
    leave, _ = away_words.find(club.opened.view("pontus"), [words], date(2027, 3, 1), False)
    assert (leave.since, leave.until, leave.goal) == (since, date(2027, 3, 24), goal)
