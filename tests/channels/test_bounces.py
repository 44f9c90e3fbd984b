"""A letter that comes back."""

import pytest

from annales.channels.eml.message import as_message
from annales.channels.eml.parsing import parse
from annales.channels.envelopes import Letter, Ticket
from annales.channels.mail import bounces
from annales.club.records.notices import Notice, Topic
from annales.engine.codec import unpack
from annales.store.post import Fate
from tests.mail_servers import ADDRESS, bounce, reply


def send(club, topic=Topic.ANNOUNCEMENT, code=None, renumbered=0):
    club.do(lambda step: step.notify("pontus", topic, ["Hail."]))
    (parcel,) = club.campaigns.post.parcels(club.id, Fate.WAITING)
    club.notices()
    ticket = Ticket(club.id, code or club.now.reply_code("pontus"))
    words = dict.fromkeys(("campaign_name", "subject", "text", "html"), "Hail")
    letter = Letter(to="pontus@example.org", ticket=ticket, **words)
    return as_message(letter, ADDRESS, parcel.serial + renumbered)


def take(club, raw):
    return bounces.receive(club.campaigns, parse(bytes(raw), club.time.now))


def failed(club):
    parcels = club.campaigns.post.parcels(club.id, Fate.FAILED)
    return [(unpack(parcel.body, Notice).to, parcel.error) for parcel in parcels]


UNKNOWN = [("pontus", "It came back undelivered: the address is not known (5.1.1).")]


def test_a_bounce_marks_its_letter_once_even_a_turn_later(club):
    report = bounce(send(club))
    club.play()
    assert take(club, report)
    assert failed(club) == UNKNOWN
    (parcel,) = club.campaigns.post.parcels(club.id, Fate.FAILED)
    assert unpack(parcel.body, Notice).lines == ("Hail.",)
    club.campaigns.post.settle(parcel, Fate.SENT)
    assert take(club, report)
    assert failed(club) == club.campaigns.post.strays(club.id) == []


def test_a_bounce_in_the_servers_own_words(club):
    head = b"From: MAILER-DAEMON@x.example\nSubject: failure notice\n\n"
    take(club, head + b"No mailbox here (#5.1.1)\n--- Below is a copy\n" + bytes(send(club)))
    assert failed(club) == UNKNOWN


def test_after_a_move_the_number_may_be_another_readers(club):
    take(club, bounce(send(club, renumbered=-2)))
    assert failed(club) == UNKNOWN


def test_delays_replies_and_forgeries_mark_nothing(club):
    letter = send(club)
    assert not take(club, bounce(letter, "delayed", "4.4.1"))
    assert not take(club, reply(letter, "Action: failed"))
    assert take(club, bounce(send(club, code="0" * 24)))
    assert take(club, bounce(letter).replace(club.id.encode(), b"gone"))
    assert failed(club) == []


@pytest.mark.parametrize("topic", [Topic.MESSAGE, Topic.DEMAND, Topic.RECEIPT])
def test_an_umpire_who_plays_learns_of_no_private_letter(found, topic):
    club = found(umpire_plays=True)
    take(club, bounce(send(club, topic)))
    assert failed(club) == []
    take(club, bounce(send(club)))
    assert failed(club) == UNKNOWN
