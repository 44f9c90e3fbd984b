"""A club that begins by hand and moves to a mailbox, against real servers on loopback."""

import json
from base64 import b64decode
from datetime import UTC, datetime
from html import unescape

import pytest

from tests.channels.test_scheduler import chat as chat
from tests.winter import audit, by_hand, by_mailbox
from tests.winter.real_club import BOAST, INSULT, LAMENT, STORY, RealClub


@pytest.fixture
def first_day():
    return datetime(2027, 11, 1, 9, tzinfo=UTC)


def test_a_real_club_gets_through_its_winter(host, mail, chat):
    chat.status = 200
    club = RealClub(host, mail)
    address = by_hand.begin(club, chat)
    by_hand.paste_the_orders(club)
    by_hand.correct_an_address(club, address)
    by_hand.announce_the_battle(club)
    by_hand.arrange_the_club_night(club)
    by_hand.hear_the_result_in_the_group(club)
    by_hand.come_and_go(club)
    by_mailbox.hand_over_and_change_the_way(club)
    by_mailbox.give_grace(club)
    by_mailbox.put_the_battle_off(club)
    by_mailbox.play_on_around_it(club)
    by_mailbox.fight_it_at_last(club)

    posts, history = list(map(json.loads, chat.posts)), unescape(club.fetch_page("/history.html"))
    the_chat_had_each_gazette(posts)
    the_history_tells_it_all(history)
    audit.nothing_private_was_published(club, history, *(post["message"] for post in posts))
    audit.nothing_private_went_astray(club)
    assert len(mail.smtp.to(by_hand.MISSPELT)) == club.letters_astray
    audit.each_turn_was_resolved_once_as_ordered(club)
    audit.the_latest_turns_have_backups(club)
    audit.each_secret_matches_its_seal(club)
    audit.everyone_is_told_who_won(club)
    audit.the_export_comes_back_whole(club)


def the_chat_had_each_gazette(posts):
    for turn in (1, 2, 3):
        (post,) = (one for one in posts if f"gazette of turn {turn}" in one["title"])
        assert b64decode(post["attachments"][0]["base64"]).startswith(b"\x89PNG")
    for piece in (BOAST, STORY, LAMENT):
        assert sum(piece in post["message"] for post in posts) == 1


def the_history_tells_it_all(history):
    for words in (BOAST, STORY, LAMENT, "Tom Hill", "Zoe", "<svg"):
        assert words in history
    assert INSULT not in history
