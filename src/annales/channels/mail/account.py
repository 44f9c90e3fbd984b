"""The mail account that Annales uses. It is kept in a private file, never in the database."""

import re
from datetime import datetime
from typing import Literal

from msgspec import Struct

from annales.channels.mail import files
from annales.club import clock
from annales.engine.errors import IllegalError, StorageError
from annales.store.database import home

FILE = "mail-account.json"

Security = Literal["auto", "tls", "starttls"]  # "auto" goes by the port; none is unencrypted
_STARTTLS_PORTS = (25, 143, 587, 2525)
_ADDRESS = re.compile(r"[\w+'%=-]+(\.[\w+'%=-]+)*@[\w-]+(\.[\w-]+)*", re.ASCII)
_HOST = re.compile(r"[\w:-]{1,63}(\.[\w-]{1,63})*\.?")


class Account(Struct, frozen=True):
    address: str
    user: str
    password: str
    imap_host: str
    imap_port: int
    smtp_host: str
    smtp_port: int
    imap_security: Security = "auto"
    smtp_security: Security = "auto"

    def __repr__(self) -> str:
        return f"Account({self.address!r})"

    def __rich_repr__(self) -> list[str]:  # type: ignore[override]
        return [self.address]

    @property
    def mailbox(self) -> str:
        return f"{self.user} at {self.imap_host}".lower()

    def check(self) -> None:
        if not _ADDRESS.fullmatch(self.address):
            raise IllegalError("Give the account's address, such as campaign@example.org.")
        if not all(w and w.isascii() and w.isprintable() for w in (self.user, self.password)):
            raise IllegalError("Give a user name and a password, with no accented letters.")
        for host, port in ((self.imap_host, self.imap_port), (self.smtp_host, self.smtp_port)):
            if not (_HOST.fullmatch(host) and 0 < port < 2**16):
                raise IllegalError("Give each server's name and port, such as imap.gmail.com, 993.")


def uses_starttls(security: Security, port: int) -> bool:
    return security == "starttls" or (security == "auto" and port in _STARTTLS_PORTS)


class Preset(Struct, frozen=True):
    name: str
    imap_host: str
    imap_port: int
    smtp_host: str
    smtp_port: int

    def account(self, address: str, password: str) -> Account:
        servers = self.imap_host, self.imap_port, self.smtp_host, self.smtp_port
        return Account(address, address, password, *servers)


# Each of these wants an app password. Outlook takes no password at all.
PRESETS = {
    "gmail": Preset("Gmail", "imap.gmail.com", 993, "smtp.gmail.com", 465),
    "fastmail": Preset("Fastmail", "imap.fastmail.com", 993, "smtp.fastmail.com", 465),
    "icloud": Preset("iCloud", "imap.mail.me.com", 993, "smtp.mail.me.com", 587),
    "yahoo": Preset("Yahoo", "imap.mail.yahoo.com", 993, "smtp.mail.yahoo.com", 465),
}


class Saved(Struct, frozen=True):
    account: Account
    since: datetime  # older mail is left alone


def saved() -> Saved | None:
    try:
        return files.read(FILE, Saved)
    except StorageError as fault:
        raise StorageError(f"{fault} Set up the mail account again.") from None


def load() -> Account | None:
    found = saved()
    return found.account if found else None


def save(account: Account) -> None:
    """A new password for the same mailbox keeps the mail that came while the old one failed."""
    account.check()
    old = files.recall(FILE, Saved)
    since = old.since if old and old.account.mailbox == account.mailbox else clock.now()
    files.write(FILE, Saved(account, since))


def forget() -> None:
    (home() / FILE).unlink(missing_ok=True)
