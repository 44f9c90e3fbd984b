from datetime import date, datetime, timedelta

import pytest

from annales.club.acts import powers, seating
from annales.club.founding import SeatPlan
from annales.club.records.notices import Topic
from annales.club.records.schedule import Calendar
from annales.club.routine import waking
from tests.club.tables import INTO_BATTLE, SEATS, told, words

HOUR, DAY = timedelta(hours=1), timedelta(1)
DEMAND = "demand troops from Bithynia"
at = datetime.fromisoformat


@pytest.mark.parametrize(
    ("calendar", "start", "due"),
    [
        (Calendar("Europe/London"), "2027-03-26T20:00Z", "2027-04-02T19:00Z"),
        (Calendar("Europe/London"), "2027-10-29T19:05Z", "2027-11-05T20:00Z"),
        (Calendar("Europe/London", 1), "2027-03-21T01:00Z", "2027-03-28T01:00Z"),  # no such hour
        (Calendar("America/New_York", 0), "2027-11-05T04:00Z", "2027-11-12T05:00Z"),
        (Calendar("Australia/Sydney"), "2027-10-01T10:00Z", "2027-10-08T09:00Z"),
        (Calendar("Asia/Kolkata"), "2027-09-03T16:00Z", "2027-09-11T14:30Z"),
        (Calendar(), "2027-11-26T20:00Z", "2028-01-03T20:00Z"),
        (Calendar(), "2027-12-15T09:00Z", "2028-01-07T20:00Z"),
        (Calendar(december_break=False), "2027-11-26T20:00Z", "2027-12-03T20:00Z"),
    ],
)
def test_a_week_of_play_ends_at_the_local_hour(calendar, start, due):
    assert calendar.deadline(at(start), 7) == at(due)


def test_the_turn_in_progress_on_the_end_date_is_the_last(found):
    club = found(calendar=Calendar(end=date(2027, 9, 15)))
    club.play()
    assert club.now.options.last_turn == 2
    assert ("asia", Topic.OVER) in told(club.play())
    assert club.campaigns.post.ringing(float("inf")) == []


def test_demands_close_halfway(club, time):
    club.mail("bithynia", "hold, ready")
    closing = club.now.deadline.demands
    assert closing == at("2027-09-06T20:00Z")
    time.now = closing + HOUR
    assert "Demands closed" in words(club.mail("asia", DEMAND))
    club.mail("asia", DEMAND, received=closing)
    assert "bithynia" in club.now.awaited()


def test_the_deadline_moves_once_and_alike_for_a_demand_and_a_refusal(found, time):
    def seen_by_pontus(seat, text):
        time.now = start
        club = found()
        due, mail = club.now.deadline.due, club.letter(seat, text)
        time.now = due - HOUR
        notices = [notice for notice in club.deliver(mail) if notice.to == "pontus"]
        time.now = club.now.deadline.due - HOUR
        club.mail("cappadocia", "march to Gangr")
        assert club.now.deadline.due == due + 2 * DAY
        return notices, club.log()

    start = time.now
    assert seen_by_pontus("asia", DEMAND) == seen_by_pontus("bithynia", "march to Gangr")


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("Thanks!", False),
        ("Thanks, see you on Friday.\nPontus", False),
        ("", False),
        ("time zone Mars", False),
        ("tell Gaul: shall we meet at Gangra?", False),
        ("march to Gangr", True),
        ("hold\ntime zone Mars", True),
        ("hold\nunless Asia attacks", True),
        ("I fancy a look at Gangra", True),
        ("tell Asia: peace?\nmarch to Amisus", True),
    ],
)
def test_only_an_attempt_at_an_order_moves_the_deadline(club, time, text, moves):
    club.mail("pontus", "hold, ready")
    due = club.now.deadline.due
    time.now = due - HOUR
    answers = (Topic.REFUSAL, Topic.PROPOSAL)
    (answer,) = [notice for notice in club.mail("pontus", text) if notice.topic in answers]
    assert (club.now.deadline.due > due, answer.urgent) == (moves, moves)
    assert club.now.sent["pontus"].ready is not moves


def test_after_a_week_asleep_mail_counts_by_its_arrival(club, time):
    due = club.now.deadline.due
    time.now = due + 7 * DAY
    club.do(waking.wake, due - 3 * DAY)  # the mailbox cannot be read yet
    club.mail("pontus", "march to Amisus", received=due)
    assert "after the deadline" in words(club.mail("asia", "hold", received=due + HOUR))
    assert {notice.topic for notice in club.wake()} == {Topic.ORDERS}
    assert (set(club.record(1).sent), club.wake()) == ({"pontus"}, [])
    assert club.now.deadline.due == time.now + 7 * DAY


def test_a_client_who_could_not_know_of_a_demand_gets_time_to_answer(club, time):
    mails = [club.letter(seat, f"{DEMAND if seat == 'asia' else 'hold'}, ready") for seat in SEATS]
    time.now += 14 * DAY
    for mail in mails:
        club.deliver(mail)
    club.wake()
    assert (club.now.position.turn, club.now.awaited()) == (1, ["bithynia"])
    assert club.now.deadline.due >= time.now + 2 * DAY


def test_an_extension_keeps_the_hour(club):
    due = club.now.deadline.due
    club.do(powers.extend, 3)
    club.wake(due)
    assert (club.now.position.turn, club.now.deadline.due) == (1, due + 3 * DAY)


@pytest.mark.parametrize(
    ("meanwhile", "days"),
    [
        ((lambda step: None,), 7),
        ((powers.extend, 2), 9),
        ((seating.replace_player, "asia", SeatPlan("Ann")), 7),
        ((powers.close_orders,), 14),
    ],
)
def test_a_pause_gives_back_the_time_that_was_left(club, time, meanwhile, days):
    club.do(powers.pause)
    club.wake(time.now + 20 * DAY)
    for seat, text in INTO_BATTLE.items():
        assert (seat, Topic.RECEIPT) in told(club.mail(seat, text))
    club.do(*meanwhile)
    club.wake(time.now + 10 * DAY)
    club.do(powers.resume)
    deadline = club.now.deadline
    assert (deadline.due - time.now).days == days
    assert deadline.demands is None or (deadline.demands - time.now).days == days - 4


def test_a_pause_does_not_turn_december_into_days_of_play(found, time):
    time.now = at("2027-11-26T12:00Z")
    club = found()
    club.do(powers.pause)
    time.now += DAY
    club.do(powers.resume)
    assert club.now.deadline.due == at("2028-01-04T20:00Z")
