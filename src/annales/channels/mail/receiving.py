"""Reading all that is new in the mailbox, and remembering how far it has been read."""

from collections.abc import Callable
from contextlib import suppress

from annales.channels.envelopes import Incoming
from annales.channels.errors import logged
from annales.channels.mail import account, bounces, dispatch, mailbox
from annales.club.campaigns import Campaigns
from annales.engine.codec import pack, unpack
from annales.engine.errors import DamagedError, StorageError
from annales.store.post import Arrival


def read_all(campaigns: Campaigns, saved: account.Saved, complain: Callable[[str], None]) -> int:
    """Returns how many were read. The bookmarks are stored last, so they are never ahead."""
    post, read = campaigns.post, 0
    imports, kept = post.bookmarks()
    old = None
    with suppress(DamagedError):  # the mailbox is simply read again
        old = unpack(kept, mailbox.Bookmarks) if kept else None
    haul = mailbox.fetch(saved, old, post.campaigns_of, post.has_arrived)
    for mail in haul.mails:
        if not post.has_arrived(mail.id):  # it may lie in two folders
            _receive(campaigns, mail, complain)
            read += 1
    if haul.bookmarks != old:
        post.keep_bookmarks(imports, pack(haul.bookmarks))
    return read if post.bookmarks()[0] == imports else read + read_all(campaigns, saved, complain)


def _receive(campaigns: Campaigns, mail: Incoming, complain: Callable[[str], None]) -> None:
    """A mail that trips a defect is listed for the umpire, and not tried again for ever."""
    try:
        if not bounces.receive(campaigns, mail):
            dispatch.receive(campaigns, mail)
    except StorageError:
        if not campaigns.post.has_arrived(mail.id):  # or another process has just dealt with it
            raise
    except Exception as fault:
        problem = f"A mail from {mail.sender} could not be dealt with ({logged(fault)})."
        complain(problem)
        if not campaigns.post.has_arrived(mail.id):
            arrival = Arrival(mail.id, mail.received.timestamp(), mail.sender, "", problem)
            campaigns.post.file(arrival, next(iter(campaigns.post.campaigns_of(mail.sender)), None))
