"""The reply code comes back in a reply's headers, and only in a reply that is meant for us."""

from email import message_from_bytes, policy

import pytest

from annales.channels.eml.message import as_message
from annales.channels.eml.parsing import parse
from annales.channels.envelopes import Letter, Ticket
from annales.club import clock

TICKET = Ticket("0123456789abcdef", "c" * 24)
LETTER = Letter(
    to="ann@example.org", campaign_name="War", subject="1", text="Hail", html="Hail", ticket=TICKET
)
RAW = bytes(as_message(LETTER, f"campaign@{'long' * 9}.example", 123456789))
SENT = message_from_bytes(RAW, policy=policy.default)
OURS, THREAD = SENT["Message-ID"], SENT["References"]
US, US_AND_BOB = "campaign@example.org", "campaign@example.org, bob@example.org"


@pytest.mark.parametrize(
    ("to", "references", "ticket"),
    [
        (US, OURS, TICKET),
        (US_AND_BOB, f"{THREAD} {OURS}", TICKET),
        (US, f"{THREAD} <rewritten@x>", TICKET),
        (US, f"<annales.other.old.0.1@x> {OURS}", TICKET),
        (US, f"{THREAD} {OURS} <her-first-reply@x>", TICKET),
        (US_AND_BOB, f"{THREAD} {OURS} <her-forward@x>", None),
        (US_AND_BOB, f"{THREAD} <rewritten@x> <her-forward@x> <his-answer@x>", None),
        (US, "<unrelated@x>", None),
    ],
)
def test_the_ticket_is_found_in_the_references(to, references, ticket):
    mail = parse(f"To: {to}\nReferences: {references}\n\nhold".encode(), clock.now())
    assert mail.ticket == ticket


def test_the_code_is_in_nothing_that_a_forward_shows():
    holders = [name for name, value in SENT.items() if TICKET.code in value]
    assert holders == ["Message-ID", "References"]
    assert TICKET.code.encode() not in RAW.partition(b"\r\n\r\n")[2]
    assert b"=?" not in RAW


def test_a_turns_letters_to_a_seat_share_a_thread():
    receipt = as_message(LETTER, US, 7)
    assert receipt["References"].split()[0] == THREAD.split()[0]
