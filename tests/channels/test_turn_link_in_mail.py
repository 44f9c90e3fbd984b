"""The turn's link in a letter, and in the replies that quote it."""

import re
import textwrap
from urllib.parse import quote

import pytest

from annales.channels.by_hand import ByHand
from annales.channels.envelopes import Words
from annales.channels.replies.quotes import copies
from annales.channels.replies.quotes.quoting import split
from annales.club.records.notices import Topic
from annales.club.routine import moving, waking
from annales.club.turn_link import address
from tests.channels.programs import PROGRAMS, reply
from tests.channels.test_copies import ORDER, found_in, sent
from tests.club.tables import INTO_BATTLE, SEATS

SITE = "https://our-club.example/annales/"


@pytest.fixture
def club(found):
    return found(site_url=SITE)


def links_in(letter):
    return re.findall(r"\S+#/turn/\S+", letter.get_body(["plain"]).get_content())


def test_a_letter_that_asks_for_orders_has_one_link_the_same_for_all(club, found):
    link = address.link(club.opened.theatre, club.now)
    assert [links_in(sent(club, Topic.ORDERS, seat)) for seat in SEATS] == [[link]] * 4
    club.play(**INTO_BATTLE)
    assert links_in(sent(club, Topic.BATTLES)) == []
    assert links_in(sent(found(), Topic.ORDERS)) == []


def test_a_letter_that_bundles_several_has_it_once(found):
    club = found(site_url=SITE, by_hand=True)
    club.do(moving.make_moves)
    club.do(waking.wake, club.now.deadline.reminder)
    club.paste("pontus", "status")
    post = ByHand(club.campaigns, club.opened)
    number, label = post.waiting().letters["pontus"]
    assert label.count(",") == 2
    assert post.letter(number).text.count("#/turn/") == 1


def test_the_link_is_not_his_however_it_is_quoted(club):
    letter = sent(club, Topic.ORDERS)
    for program in PROGRAMS:
        assert found_in(club, reply(letter, program)) == Words([]), program
        for place in ("top", "below"):
            typed = reply(letter, program, **{place: ORDER})
            assert found_in(club, typed) == Words([ORDER]), program


def test_nor_when_it_is_rewritten_broken_or_pasted_alone(club):
    link = address.link(club.opened.theatre, club.now)
    filtered = f"https://safe.example/?url={quote(link, safe='')}&data=05"
    broken = ["\n".join(textwrap.wrap(link, n, break_on_hyphens=False)) for n in range(50, 100)]
    for form in (link, filtered, link[:-9], f"<{link}>", *broken):
        words = copies.own_words(club.campaigns, club.opened, "pontus", split(f"{form}\nhold"))
        assert words == Words(["hold"]), form
    for form in (
        link,
        f"See {link}.",
        f"Map:\n{link}\n\nYour army",
        *broken,
        broken[20].replace("\n", "\n> "),
    ):
        assert address.code_in(form) == link.rpartition("/")[2]
