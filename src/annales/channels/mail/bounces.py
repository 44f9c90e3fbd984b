"""A letter that comes back is marked as failed, so that the umpire's desk shows it."""

from contextlib import suppress

from annales.channels.envelopes import Incoming, Ticket
from annales.club.campaigns import Campaigns, Opened
from annales.club.records import Campaign
from annales.club.records.notices import UMPIRE, Notice, Topic
from annales.engine.codec import unpack
from annales.engine.errors import NotFoundError, UnreadableError
from annales.store.post import Arrival, Fate, Parcel

# By status (RFC 3463). The report's own words are never shown: they may quote the letter.
_CAUSES = {
    ".1.": "the address is not known",
    ".2.1": "the mailbox is closed",
    ".2.2": "the mailbox is full",
    ".4.": "its server cannot be reached",
    ".7.": "its server refuses mail from this account",
}
# That any other letter exists might tell an umpire who plays of a rival's private message.
_NO_SECRET = {
    Topic.INVITATION,
    Topic.ORDERS,
    Topic.BATTLES,
    Topic.OVER,
    Topic.REMINDER,
    Topic.ANNOUNCEMENT,
    Topic.ATTENTION,
}


def receive(campaigns: Campaigns, mail: Incoming) -> bool:
    """Whether it is a bounce, which has then been dealt with. Raises only StorageError."""
    bounce, post = mail.bounce, campaigns.post
    if bounce is None:
        return False
    if post.has_arrived(mail.id):
        return True
    game = None
    with suppress(NotFoundError, UnreadableError):
        if bounce.ticket:
            opened = campaigns.open(bounce.ticket.campaign)
            game = opened.id
            if parcel := _returned(campaigns, opened, bounce.ticket, bounce.serial):
                post.settle(parcel, _fate(opened.campaign, parcel), _explained(bounce.status))
    post.file(Arrival(mail.id, mail.received.timestamp(), mail.sender, ""), game)
    return True


def _returned(
    campaigns: Campaigns, opened: Opened, ticket: Ticket, serial: int | None
) -> Parcel | None:
    """Letters are numbered afresh when a campaign moves: then its reader's latest stands for it."""
    reader = _reader(opened.campaign, ticket.code)
    if reader is None:
        return None
    seat = opened.campaign.seats.get(reader)
    wanted = reader, seat.tenure if seat else 0, ticket.thread
    his = [
        parcel
        for parcel in campaigns.post.parcels(opened.id, Fate.SENT, Fate.FAILED)
        if ((notice := unpack(parcel.body, Notice)).to, notice.tenure, notice.thread) == wanted
    ]
    return max(his, key=lambda parcel: (parcel.serial == serial, parcel.id), default=None)


def _reader(campaign: Campaign, code: str) -> str | None:
    """Anyone can write a bounce, so it needs a code. It may come turns after its letter."""
    if not code:
        return UMPIRE
    turns = range(campaign.position.turn, 0, -1)
    return next((key for key in campaign.people if campaign.was_reply_code(key, code, turns)), None)


def _fate(campaign: Campaign, parcel: Parcel) -> Fate:
    """The desk lists the failed letters, so a secret one keeps only the note of its bounce."""
    secret = campaign.umpire_plays and unpack(parcel.body, Notice).topic not in _NO_SECRET
    return Fate.SENT if secret else Fate.FAILED


def _explained(status: str) -> str:
    known = (cause for start, cause in _CAUSES.items() if status[1:].startswith(start))
    cause = next(known, "its server did not take it")
    return f"It came back undelivered: {cause}{f' ({status})' if status else ''}."
