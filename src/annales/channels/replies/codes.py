"""Whose reply is this? An order needs both the seat's address and its reply code for this turn.

The answer to a message needs the address and the code that came with that message.
"""

from enum import IntEnum
from hmac import compare_digest

from annales.channels.envelopes import Incoming
from annales.channels.replies.quotes import copies
from annales.club.campaigns import Campaigns, Opened
from annales.engine.errors import IllegalError, StaleError


class Proof(IntEnum):
    """What a reply's code allows."""

    NOTHING = 0
    ANSWER = 1  # to the message that it came with, in an earlier turn
    ALL = 2


def senders(campaigns: Campaigns, opened: Opened, mail: Incoming) -> dict[str, Proof]:
    """One address may have several seats."""
    campaign = opened.campaign
    seats = (key for key in campaign.people if campaign.seats[key].address == mail.sender)
    return {key: proof_of(campaigns, opened, key, mail) for key in seats}


def sole_sender(campaigns: Campaigns, opened: Opened, mail: Incoming) -> str | None:
    proofs = senders(campaigns, opened, mail)
    seats = [key for key, proof in proofs.items() if proof or len(proofs) == 1]
    return seats[0] if len(seats) == 1 else None


def require_genuine(campaigns: Campaigns, opened: Opened, seat: str, mail: Incoming) -> None:
    """Of a mail that the umpire passes on. It needs no code, but one that it has must be good."""
    if mail.forged:
        raise IllegalError("It failed your mail server's check of its sender, and may be forged.")
    if mail.ticket and not proof_of(campaigns, opened, seat, mail):
        raise StaleError("It answers a letter of another turn, or another player's letter.")


def proof_of(campaigns: Campaigns, opened: Opened, seat: str, mail: Incoming) -> Proof:
    campaign, code = opened.campaign, mail.ticket.code if mail.ticket else ""
    if compare_digest(code.encode(), campaign.reply_code(seat).encode()):
        return Proof.ALL
    letters = copies.written_to(campaigns, opened, seat) if mail.thread else []
    # The letter may have left only after the turn in which the message was written.
    turns = {one.turn + late for one in letters if one.thread == mail.thread for late in (0, 1)}
    return Proof.ANSWER if campaign.was_reply_code(seat, code, turns) else Proof.NOTHING
