from datetime import timedelta

import pytest

from annales.club.acts import powers
from annales.club.records.notices import Topic
from annales.club.routine import grace
from annales.engine.errors import StaleError
from tests.club.tables import told, words

ON_TIME = {"asia": "hold", "pontus": "hold"}


@pytest.fixture
def graced(found):
    club = found(grace_days=2)
    assert told(club.play(**ON_TIME)) == [(k, Topic.REMINDER) for k in ("bithynia", "cappadocia")]
    club.time.now += timedelta(hours=1)
    return club


def test_only_the_silent_get_more_time_and_the_record_says_who_missed(graced):
    due = graced.now.deadline.due
    assert "locked" in words(graced.mail("pontus", "march to Amisus"))
    graced.mail("cappadocia", "march to Atlantis")
    assert graced.now.deadline.due == due
    graced.play(bithynia="hold")
    record = graced.record(1)
    assert (record.missed, record.sent["pontus"].order.move) == (["cappadocia"], ())
    assert graced.now.deadline.grace is None


def test_it_ends_once_the_late_are_ready(graced):
    for seat in ("bithynia", "cappadocia"):
        graced.mail(seat, "hold, ready")
    graced.wake()
    assert graced.record(1).missed == []


def test_a_pause_keeps_the_lock_and_an_extension_lifts_it(graced):
    graced.do(powers.pause)
    graced.do(powers.resume)
    assert graced.now.is_locked("pontus")
    graced.do(powers.extend, 1)
    graced.mail("pontus", "march to Amisus")
    assert graced.now.sent["pontus"].order.move


def test_by_hand_the_umpire_begins_it_once_the_deadline_has_passed(found):
    club = found(by_hand=True, grace_days=1)
    with pytest.raises(StaleError, match="deadline has passed"):
        club.do(grace.begin, 1)
    club.wake(club.now.deadline.due + timedelta(hours=1))
    club.paste("pontus", "hold")
    club.do(grace.begin, 1)
    with pytest.raises(StaleError, match="locked"):
        club.paste("pontus", "march to Amisus")
    assert club.paste("asia", "hold").outcome == "taken"
