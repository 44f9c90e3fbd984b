"""The owner's mailbox settings. The password goes in, and never comes out."""

import re
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from msgspec import Meta, Struct
from msgspec.structs import replace

from annales.channels.mail import account
from annales.channels.mail.account import PRESETS, Account, Preset
from annales.channels.scheduler import do_round, last_report, last_sent
from annales.engine.errors import IllegalError, StorageError
from annales.web.installed import is_installed, require_installed
from annales.web.messages import reply, sent
from annales.web.owner import require_owner
from annales.web.rendering import page
from annales.web.services import Using


async def _require_mailbox() -> None:
    require_installed("A mailbox")


router = APIRouter(
    prefix="/mail",
    dependencies=[Depends(require_owner), Depends(_require_mailbox)],
    include_in_schema=False,
)

_IN_FOURS = re.compile(r"\w{4}(\s+\w{4}){3}")  # as providers show an app password

Line = Annotated[str, Meta(max_length=254)]


class Settings(Struct, forbid_unknown_fields=True):
    address: Line
    imap_host: Line
    imap_port: int
    smtp_host: Line
    smtp_port: int
    user: Line = ""  # the address, if blank
    password: Line = ""  # the saved one, if blank


class Test(Struct, forbid_unknown_fields=True):
    settings: Settings
    to: Line = ""  # the account itself, if blank


def _saved() -> Account | None:
    """A damaged file counts as no account, so that the form can replace it."""
    with suppress(StorageError):
        return account.load()
    return None


def mailbox_address() -> str | None:
    return saved.address if is_installed() and (saved := _saved()) else None


def mailbox_trouble(in_detail: bool) -> str | None:
    """The details may name the owner's servers and other people's campaigns."""
    if not _saved():
        return "No mailbox is set up, so no letter can leave and no reply is read."
    problems = report.problems if (report := last_report()) else []
    unread = next((one for one in problems if one.startswith("The mail could not be read")), None)
    return unread if in_detail else unread and "The mailbox cannot be read, so deadlines wait."


def last_round() -> dict[str, object]:
    """What club/round.html shows."""
    return {"report": last_report(), "last_sent": last_sent()}


@router.get("")
def settings_page() -> Response:
    shown = None
    if saved := _saved():
        shown = Settings(saved.address, *_servers(saved), user=saved.user)
    presets = {key: (preset.name, _servers(preset)) for key, preset in PRESETS.items()}
    return page("club/mail.html", saved=shown, presets=presets, **last_round())


@router.put("/account")
def save(settings: Annotated[Settings, sent(Settings)]) -> Response:
    account.save(_account(settings))
    return reply({})


@router.delete("/account")
def forget() -> Response:
    account.forget()
    return reply({})


@router.post("/tests")
def send_test(test: Annotated[Test, sent(Test)]) -> Response:
    """Settings that work are saved, and ones that do not leave the old ones alone."""
    from annales.channels.mail import sending  # slow to import

    tried = _account(test.settings)
    sending.try_out(tried, to := test.to.strip() or tried.address)
    account.save(tried)
    return reply({"to": to})


@router.post("/rounds")
def check_now(using: Using) -> Response:
    return reply(do_round(using.campaigns))


def _servers(of: Account | Preset) -> tuple[str, int, str, int]:
    return of.imap_host, of.imap_port, of.smtp_host, of.smtp_port


def _account(settings: Settings) -> Account:
    address, password = settings.address.strip().lower(), settings.password.strip()
    user = settings.user.strip() or address
    imap = settings.imap_host.strip(), settings.imap_port
    smtp = settings.smtp_host.strip(), settings.smtp_port
    saved = _saved()
    # A saved password must never be offered to a server that it was not meant for.
    same = saved if saved and (saved.user, *_servers(saved)) == (user, *imap, *smtp) else None
    if _IN_FOURS.fullmatch(password):
        password = "".join(password.split())
    if same:
        return replace(same, address=address, password=password or same.password)
    if saved and not password:
        raise IllegalError("The user or a server has changed, so type the password again.")
    return Account(address, user, password, *imap, *smtp)
