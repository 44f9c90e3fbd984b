"""Nothing that a player types is lost in silence, and nothing that he quotes is obeyed."""

from datetime import timedelta
from email import message_from_bytes, policy

import pytest
from msgspec.structs import replace

from annales.channels.eml.message import as_message
from annales.channels.eml.parsing import parse
from annales.channels.envelopes import Words
from annales.channels.letters.composing import compose
from annales.channels.replies.quotes import copies
from annales.channels.replies.quotes.quoting import split
from annales.club.records.notices import Notice, Topic
from annales.engine.codec import unpack
from annales.engine.errors import UnreadableError
from annales.store.post import Fate
from tests.channels.programs import PROGRAMS, reply
from tests.club.tables import INTO_BATTLE, told, words

ORDER = "march to Amisus"  # also the example in Pontus's letter
TYPED_IN_THE_QUOTATION = ("Gmail HTML", "Apple Mail HTML")


@pytest.fixture(autouse=True)
def _hosted(monkeypatch):
    monkeypatch.setenv("ANNALES_PUBLIC_URL", "https://club.example")


def sent(club, topic, seat="pontus", kept=True):
    """The seat's latest letter on that topic, as he gets it."""
    parcels = {p.id: unpack(p.body, Notice) for p in club.campaigns.post.parcels(club.id, *Fate)}
    serial = max(n for n, notice in parcels.items() if (notice.to, notice.topic) == (seat, topic))
    letter = compose(club.campaigns, club.opened, parcels[serial])
    if kept:
        copies.keep(club.campaigns, serial, parcels[serial], letter)
    message = as_message(replace(letter, pictures={}), "campaign@example.org", serial)
    return message_from_bytes(bytes(message), policy=policy.default)


def found_in(club, raw):
    return copies.own_words(club.campaigns, club.opened, "pontus", parse(raw, club.time.now).body)


def deliver(club, raw):
    return club.deliver(parse(raw, club.time.now))


def test_every_program_and_every_place_to_type(club):
    def check(*topics):
        for letter in [sent(club, topic) for topic in topics]:
            for program in PROGRAMS:
                assert found_in(club, reply(letter, program)) == Words([]), program
                for place in ("top", "inside", "below"):
                    quoted = place == "inside" and program in TYPED_IN_THE_QUOTATION
                    found = found_in(club, reply(letter, program, **{place: ORDER}))
                    assert found == (Words([], [ORDER]) if quoted else Words([ORDER])), program

    for text in ("help", "march to Gangra", "march to Atlantis"):
        club.mail("pontus", text)
    club.mail("pontus", "march to Gangr")
    check(Topic.PROPOSAL)
    club.mail("asia", f"tell Pontus: {ORDER}")
    check(Topic.INVITATION, Topic.ORDERS, Topic.HELP, Topic.RECEIPT, Topic.REFUSAL, Topic.MESSAGE)
    club.play(**INTO_BATTLE)
    check(Topic.BATTLES)


def test_orders_above_within_and_below_are_read_together(club):
    raw = reply(sent(club, Topic.ORDERS), "Outlook", ORDER, "cautious", "ready\n\nCheers,\nMike")
    assert told(deliver(club, raw)) == [("pontus", Topic.RECEIPT)]
    saved = club.now.sent["pontus"]
    assert (saved.text, saved.ready) == (f"{ORDER}\ncautious", True)


def test_an_order_on_the_end_of_one_of_our_lines_is_read(club):
    letter = sent(club, Topic.ORDERS)
    raw = reply(letter, "Outlook")
    mail = parse(raw, club.time.now)
    quoted = [f"{line} hold" if "your orders for" in line else line for line in mail.body.quoted]
    club.deliver(replace(mail, body=split("\n".join(quoted))))
    assert club.now.sent["pontus"].text == "hold"


def test_an_employers_footer_spoils_no_order(club):
    footer = (
        "This message is confidential. If you are not the intended recipient, please tell the "
        "sender and delete it.\nUnless otherwise stated, its views are not those of the company."
    )
    deliver(club, reply(sent(club, Topic.ORDERS), "Outlook", ORDER, below=footer))
    assert club.now.sent["pontus"].text == ORDER


def test_an_older_mail_quoted_beneath_the_letter_is_never_obeyed(club):
    older = "From: Mike <pontus@example.org>\nSent: Thursday\n\nmarch to Amasia"
    notices = deliver(club, reply(sent(club, Topic.ORDERS), "Outlook", "hold", below=older))
    assert club.now.sent["pontus"].text == "hold"
    assert "quoted letter or a signature: “march to Amasia”" in words(notices)


@pytest.mark.parametrize("doubt", ["no copy", "cut short", "a rival's copy"])
def test_in_doubt_he_is_told_and_gets_time(club, time, doubt):
    letter = sent(club, Topic.ORDERS, kept=doubt != "no copy")
    mail = parse(reply(letter, "Outlook", inside=ORDER), time.now)
    if doubt == "cut short":
        mail = replace(mail, body=split("\n".join(mail.body.quoted[:-20])))
    if doubt == "a rival's copy":
        rivals = reply(sent(club, Topic.ORDERS, "asia"), "Outlook", inside=ORDER)
        mail = replace(parse(rivals, time.now), sender=mail.sender, ticket=mail.ticket)
    due = club.now.deadline.due
    time.now = due - timedelta(hours=1)
    said = words(club.deliver(mail))
    assert f"signature: “{ORDER}”. If you meant it, send all that you want again" in said
    assert (club.now.sent, club.now.deadline.due > due) == ({}, True)


def test_an_order_below_a_signature_is_not_lost_in_silence(club):
    notices = deliver(club, reply(sent(club, Topic.ORDERS), "Gmail", f"status\n-- \nMike\n{ORDER}"))
    assert f"signature: “{ORDER}”" in words(notices)


def test_an_answer_below_a_message_is_passed_on_alone(club):
    club.mail("asia", "tell Pontus: peace?")
    notices = deliver(club, reply(sent(club, Topic.MESSAGE), "Word HTML", below="Never."))
    assert [notice.lines[1] for notice in notices if notice.to == "asia"] == ["Never."]


def test_a_message_carries_nothing_of_the_invitation_below_it(club):
    letter = sent(club, Topic.INVITATION)
    for program in PROGRAMS:
        notices = deliver(club, reply(letter, program, f"tell Asia: by {program}"))
        assert [notice.lines[1] for notice in notices if notice.to == "asia"] == [f"by {program}"]
        assert "Not read" not in words(notices)


def test_by_hand_the_umpire_is_shown_what_stood_in_the_quotation(found):
    def paste(**typed):
        text = PROGRAMS["Outlook, text only"](letter, **{"top": "", "inside": "", **typed})
        club.paste("pontus", text)

    club = found(by_hand=True)
    letter = sent(club, Topic.ORDERS)
    with pytest.raises(UnreadableError, match=f"signature: “{ORDER}”"):
        paste(below=ORDER)
    paste(top="hold", below="Mike")
    assert "Not read" not in words(club.notices())


def test_ready_does_not_count_beside_an_order_that_was_not_read(club):
    club.mail("pontus", "march to Gangra")
    letter = sent(club, Topic.ORDERS, kept=False)
    assert "do not count as ready" in words(deliver(club, reply(letter, "Outlook", "ready", ORDER)))
    assert not club.now.sent["pontus"].ready
