"""Reading the mailbox over IMAP. Folders are opened read-only, so nothing in them changes."""

import imaplib
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from functools import partial

from imap_tools import AND, BaseMailBox, FolderInfo, MailBox, MailBoxStartTls
from imap_tools.errors import ImapToolsError, MailboxLoginError
from imap_tools.utils import encode_folder
from msgspec import Struct

from annales.channels.eml import parsing
from annales.channels.envelopes import Incoming
from annales.channels.mail import faults, tls
from annales.channels.mail.account import Account, Saved, uses_starttls
from annales.channels.mail.faults import TIMEOUT
from annales.channels.mail.intake import Intake

LOOK_BACK = timedelta(days=366)  # before the account was set up
_BATCH = 200  # headers asked for at once
_FIELDS = "FROM TO CC SUBJECT MESSAGE-ID IN-REPLY-TO REFERENCES AUTO-SUBMITTED X-FAILED-RECIPIENTS"
_HEADERS = f"BODY.PEEK[HEADER.FIELDS ({_FIELDS} CONTENT-TYPE AUTHENTICATION-RESULTS)]<0.{2**15}>"
_UNWANTED_FLAGS = {"\\noselect", "\\nonexistent", "\\drafts", "\\sent"}
_UNWANTED_NAME = re.compile(r"(?:^|[./])(?:drafts?|outbox|sent(?: \w+)?)$", re.IGNORECASE)
_BESIDE_ALL_MAIL = {"\\all", "\\junk", "\\trash"}


class Mark(Struct, frozen=True):
    """A folder numbers its mail as it enters, even if it is old mail moved from elsewhere."""

    validity: int
    next_uid: int


class Bookmarks(Struct, frozen=True):
    mailbox: str
    since: datetime
    folders: dict[str, Mark]


class Haul(Struct, frozen=True):
    mails: list[Incoming]  # oldest first
    bookmarks: Bookmarks  # given back to `fetch`, they spare it the same mail


@contextmanager
def connected(account: Account) -> Iterator[BaseMailBox]:
    host, port = account.imap_host, account.imap_port
    kind = MailBoxStartTls if uses_starttls(account.imap_security, port) else MailBox
    try:
        box = kind(host, port, timeout=TIMEOUT, ssl_context=tls.context())
        try:
            yield box.login(account.user, account.password, initial_folder=None)
            box.client.logout()
        finally:
            with suppress(OSError):
                box.client.shutdown()
    except MailboxLoginError as refusal:
        _, (answer, *_) = refusal.command_result
        raise faults.login_refused(answer, account, host) from None
    except (OSError, UnicodeError, imaplib.IMAP4.error, ImapToolsError) as fault:
        raise faults.explained(fault, account, host, port) from None


def fetch(
    saved: Saved,
    old: Bookmarks | None,
    campaigns_of: Callable[[str], list[str]],
    is_known: Callable[[str], bool],
) -> Haul:
    """Our new mail. `campaigns_of` is asked of an address, `is_known` of a mail's id."""
    account, since = saved.account, saved.since.replace(microsecond=0)
    marks = old.folders if old and (old.mailbox, old.since) == (account.mailbox, since) else {}
    new = Bookmarks(account.mailbox, since, {})
    intake = Intake(since, campaigns_of, is_known)
    mails: list[Incoming] = []
    with connected(account) as box:
        for folder in _folders(box.folder.list()):
            status = box.folder.status(folder, ["UIDVALIDITY", "UIDNEXT"])
            mark = new.folders[folder] = Mark(status["UIDVALIDITY"], status["UIDNEXT"])
            if mark != marks.get(folder):
                uids = _new_uids(box, folder, marks.get(folder), mark, since - LOOK_BACK)
                mails += _read(box, uids, intake)
    return Haul(sorted(mails, key=lambda mail: mail.received), new)


def _folders(listed: list[FolderInfo]) -> list[str]:
    """Gmail's All Mail holds everything but spam and the bin, so its labels are passed over."""
    flags = {folder.name: {flag.lower() for flag in folder.flags} for folder in listed}
    if any("\\all" in own for own in flags.values()):
        return [name for name, own in flags.items() if own & _BESIDE_ALL_MAIL]
    return [
        name
        for name, own in flags.items()
        if not own & _UNWANTED_FLAGS and not _UNWANTED_NAME.search(name)
    ]


def _new_uids(
    box: BaseMailBox, folder: str, old: Mark | None, new: Mark, since: datetime
) -> list[str]:
    first = old.next_uid if old and old.validity == new.validity else 1
    if first >= new.next_uid:
        return []
    _answer(box.client.select(encode_folder(folder).decode(), readonly=True))
    day = (since - timedelta(days=1)).date()  # the server goes by its own time zone
    query = f"UID {first}:{new.next_uid - 1} {AND(date_gte=day)} UNDRAFT"
    found = _answer(box.client.uid("SEARCH", query))
    return b" ".join(line for line in found if isinstance(line, bytes)).decode().split()


def _read(box: BaseMailBox, uids: list[str], intake: Intake) -> Iterator[Incoming]:
    for start in range(0, len(uids), _BATCH):
        batch = ",".join(uids[start : start + _BATCH])
        for facts, headers in _fetched(box, batch, f"(UID INTERNALDATE {_HEADERS})"):
            download = partial(_download, box, _fact(r"UID (\d+)", facts))
            if mail := intake.take(parsing.parse(headers, _arrival(facts)), download):
                yield mail


def _download(box: BaseMailBox, uid: str, most: int) -> bytes:
    return b"".join(raw for _, raw in _fetched(box, uid, f"(BODY.PEEK[]<0.{most}>)"))


def _fetched(box: BaseMailBox, uids: str, items: str) -> Iterator[tuple[str, bytes]]:
    """Each mail's facts and text. A server may put the facts on either side of the text."""
    parts = _answer(box.client.uid("FETCH", uids, items))
    for part, after in zip(parts, [*parts[1:], b""], strict=False):
        if isinstance(part, tuple):
            facts = part[0] + (after if isinstance(after, bytes) else b"")
            yield facts.decode(errors="replace"), part[1]


def _arrival(facts: str) -> datetime:
    stamp = _fact(r'INTERNALDATE "([^"]+)"', facts).replace("-", " ", 2)
    when = parsedate_to_datetime(stamp)  # unlike strptime, it does not depend on the locale
    return when.astimezone(UTC) if when.tzinfo else when.replace(tzinfo=UTC)


def _fact(pattern: str, facts: str) -> str:
    if found := re.search(pattern, facts):
        return found[1]
    raise imaplib.IMAP4.error("it did not say when a mail arrived")


def _answer(response: tuple[str, Sequence[object]]) -> Sequence[object]:
    status, data = response
    if status != "OK":
        raise imaplib.IMAP4.error(*data)
    return data
