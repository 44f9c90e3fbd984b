"""One letter to a reader, and nothing in it that no longer holds."""

import re

import pytest

from annales.channels.letters.staleness import is_outdated
from annales.club import clock
from annales.club.founding import Plan, found
from annales.club.records.notices import Notice, Topic
from annales.scenarios import standard_campaign
from tests.web.test_club_desk import Club


def waiting(club):
    """Each reader's letter: its path and its label."""
    pattern = r'data-reader="(\w+)".*?data-letter="(\d+)".*?<summary>(.*?)</summary>'
    letters = re.findall(pattern, club.desk().text, re.DOTALL)
    return {seat: (f"/letters/{number}", label) for seat, number, label in letters}


def paste(club, seat, text):
    club.call("POST", "/pastes", turn=1, seat=seat, text=text).raise_for_status()


def test_a_reader_has_one_letter_and_later_news_outlasts_it(http):
    club = Club(http, by_hand=True)
    reader, writer = club.seats[:2]
    paste(club, reader, "time zone America/New_York")
    club.call("PUT", "/pause", paused=True)
    club.call("PUT", "/pause", paused=False)
    paste(club, reader, "hold")
    paste(club, writer, f"tell {reader}: Beware the Ides")
    assert club.desk().text.count("data-letter=") == 4
    path, label = waiting(club)[reader]
    assert label == "Invitation, call for orders, announcement, receipt"
    text = club.call("GET", path).json()["text"]
    marks = ["== ALSO ==", "paused", "resumes", "These orders count", "Beware the Ides"]
    assert sorted(marks, key=text.index) == marks
    assert "New_York" not in text
    assert club.call("GET", f"{path}/pictures/9").status_code == 404

    club.call("POST", "/extensions", days=2)
    club.call("DELETE", path).raise_for_status()
    assert club.call("DELETE", path).status_code == 409
    path, label = waiting(club)[reader]
    assert label == "Announcement"
    assert "Beware" not in club.call("GET", path).json()["text"]


def test_a_rollback_is_announced_and_what_it_undid_is_dated(http):
    club = Club(http, by_hand=True)
    club.call("POST", "/moves", turn=1)
    club.call("POST", "/extensions", days=2)
    club.call("POST", "/rollbacks", turn=1, reason="Too soon").raise_for_status()
    text = club.call("GET", waiting(club)[club.seats[0]][0]).json()["text"]
    assert "Too soon" in text
    assert "Earlier, in turn 2: The umpire extended" in text


@pytest.mark.parametrize(
    ("topic", "by_hand", "rounds"),
    [
        (Topic.ANNOUNCEMENT, False, 1),
        (Topic.RECEIPT, False, 2),
        (Topic.RECEIPT, True, 1),
        (Topic.REFUSAL, False, 2),
        (Topic.REFUSAL, True, 2),
    ],
)
def test_how_many_rounds_a_notice_lasts(topic, by_hand, rounds):
    _, campaign = found(Plan(4, by_hand=by_hand), standard_campaign(), clock.now())
    notice = Notice(campaign.people[0], topic, 1, campaign.round)
    for _ in range(rounds):
        assert not is_outdated(campaign, notice)
        campaign.round += 1
    assert is_outdated(campaign, notice)
