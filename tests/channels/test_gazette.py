"""Pieces for the gazette in replies, in letters and in the club's chat."""

import json
from base64 import b64decode
from datetime import timedelta

import pytest

from annales.channels.letters.composing import compose
from annales.channels.outbox import Delivery
from annales.channels.replies.quotes import copies, quoting
from annales.club.acts import publishing
from annales.club.records.notices import Notice, Topic
from annales.club.records.pieces import Genre
from annales.club.routine.moving import make_moves
from annales.engine.codec import unpack
from annales.store.post import Fate
from tests.channels.test_pasting import accept
from tests.channels.test_scheduler import HOST, chat as chat
from tests.club.tables import INTO_BATTLE, words

CRY = "Rome shall not have one foot of Pontus!"
MARCH = INTO_BATTLE["pontus"]
FULL_LINE = "proclaim: Let all the cities of the coast know that their king is coming"


def write(club, text, seat="pontus"):
    return words(club.mail(seat, "", body=quoting.split(text)))


def printed(club):
    return [piece.text for piece in club.now.pieces]


def marches(club):
    return "pontus" in club.now.sent and "Gangra" in club.now.sent["pontus"].text


@pytest.mark.parametrize(
    "mail",
    [
        f"{MARCH}\nproclaim: {CRY}",
        f"Proclaim: {CRY}\n{MARCH}\nready",
        f"Hi Tom,\n\nproclaim: {CRY}\n\n{MARCH}\n\nCheers,\nRob\n01632 960123",
        f"{MARCH}\nproclaim:\n{CRY}\nRob Smith\nThis mail is confidential, and for its addressee.",
        f"*Gazette:* {CRY}\nend\nI'll go to Gangra by way of Amnias.\nRob",
        f"proclaim: {CRY}\n{MARCH}\ntell Asia: I do not mean it",
    ],
)
def test_only_the_piece_is_printed_and_the_orders_beside_it_count(club, mail):
    assert "is in the gazette" in write(club, mail)
    assert printed(club) == [CRY]
    assert marches(club)


def test_a_piece_is_never_read_for_orders(club):
    write(club, f"proclaim: {MARCH}")
    story = "We rose at dawn.\nThen we marched to Gangra by way of Amnias, as all will."
    write(club, f"gazette: {story}\n\nEND\nRob")
    assert printed(club) == [MARCH, story]
    assert not club.now.sent
    assert not club.now.proposals


@pytest.mark.parametrize(
    "mail",
    [
        f"proclaim: {CRY}\nI think that I'll head for Gangra by way of Amnias this turn.",
        f"proclaim: {CRY}\n\nPS between ourselves, I mean to betray Asia soon.",
        f"proclaim: {CRY} {MARCH}",
        f"proclaim: {CRY}\n{MARCH}\nend",
        f"proclaim:\n{MARCH}",
        f"{FULL_LINE}\ngoing to Gangra.",
        f"{FULL_LINE}\nRobert Smith",
    ],
)
def test_in_doubt_nothing_is_printed_or_played(club, mail):
    assert "not clear where it ends" in write(club, mail)
    assert (printed(club), club.now.sent, club.now.proposals) == ([], {}, {})


def test_orders_above_a_doubtful_piece_count_but_he_is_not_ready(club):
    write(club, f"{MARCH}\nready\ngazette: One.\n\nAnd then a second paragraph with no close.")
    assert marches(club)
    assert (printed(club), club.now.sent["pontus"].ready) == ([], False)


@pytest.mark.parametrize(
    "mail",
    [
        "I liked the gazette: very funny.",
        f"tell Asia: shall I send this?\nproclaim: {CRY}",
        f"hold\n> proclaim: {CRY}",
        "Battle report: we won 20-5",
    ],
)
def test_nothing_goes_public_unless_plainly_meant(club, mail):
    write(club, mail)
    assert printed(club) == []


def test_a_report_of_a_battle_is_not_its_result(club):
    club.play(**INTO_BATTLE)
    write(club, "gazette: We won 20-5, they broke, and the chariots did it all.")
    assert not club.now.claims
    write(club, "gazette: A famous day.\nwon 20-5, they broke\n\nRob")
    assert club.now.claims["Gangra"].result.vp["pontus"] == 20
    assert printed(club)[1] == "A famous day."


def test_by_hand_and_retracted(found):
    club = found(by_hand=True)
    assert "is in the gazette" in club.paste("asia", f"proclaim: {CRY}").lines[0]
    club.paste("pontus", "proclaim: Nor shall it.")
    club.paste("asia", "retract")
    assert printed(club) == ["Nor shall it."]
    assert not any(notice.asks for notice in club.notices())  # so it costs the umpire no letter


@pytest.mark.parametrize(("private", "expected"), [(True, [CRY]), (False, [])])
def test_a_pasted_chat_yields_a_piece_only_if_it_was_private(found, private, expected):
    club = found(by_hand=True)
    chat = f"[03/09/2027, 13:00:00] Pontus: proclaim: {CRY}"
    club.time.now += timedelta(hours=3)
    accept(club, chat, private=private)
    assert printed(club) == expected


def test_a_letter_carries_a_piece_once_and_quoting_it_orders_nothing(club):
    club.do(publishing.publish, "asia", Genre.PROCLAMATION, "Yield!”\nretire\nproclaim: I yield")

    def letter():
        notices = club.play()
        (notice,) = (one for one in notices if (one.to, one.topic) == ("pontus", Topic.ORDERS))
        parcels = club.campaigns.post.parcels(club.id, Fate.SENT)
        serial = next(one.id for one in parcels if unpack(one.body, Notice) == notice)
        written = compose(club.campaigns, club.opened, notice)
        copies.keep(club.campaigns, serial, notice, written)
        return written.text

    text = letter()
    assert "Cassius (Asia) proclaims: “Yield!" in text
    write(club, f"hold\n\n{text}")
    assert club.now.sent["pontus"].text == "hold"
    assert len(printed(club)) == 1
    assert "Yield" not in letter()


def test_the_chat_gets_the_gazette_with_its_map_and_pieces_that_ring_no_phone(club, chat):
    chat.status = 200
    urls = [f"json://{HOST}:{chat.server_port}/hook"]
    club.do(lambda step: setattr(step.campaign, "news_urls", urls))
    club.do(publishing.publish, "asia", Genre.PROCLAMATION, "@everyone <!here> [a](http://b)")
    regretted = club.do(publishing.publish, "asia", Genre.PROCLAMATION, "Too rude.")
    club.do(publishing.remove, "asia", regretted.number)
    club.time.now = club.now.deadline.due
    club.do(make_moves)
    Delivery(club.campaigns, None, lambda _: None).run()
    piece, gazette = map(json.loads, chat.posts)
    assert "everyone" in piece["message"]
    assert not any(mark in piece["message"] for mark in ("@everyone", "<!here", "]("))
    assert "gazette of turn 1" in gazette["title"]
    assert "AN UNEASY QUIET" in gazette["message"]
    assert b64decode(gazette["attachments"][0]["base64"]).startswith(b"\x89PNG")
