"""The owner's token on a hosted server, which is kept in a file."""

import os
import re
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from annales.engine.errors import RefusalError, StorageError
from annales.store.database import home

_SOUND = re.compile(r"[\w-]{20,}", re.ASCII)


def owner_token() -> str:
    """Read afresh each time, so that deleting the file revokes the token at once."""
    given, file = os.environ.get("ANNALES_OWNER_TOKEN", "").strip(), home() / "owner-token"
    token = given or _kept(file)
    if not _SOUND.fullmatch(token):
        raise RefusalError(
            f"{'ANNALES_OWNER_TOKEN' if given else 'The file owner-token'} must hold at least 20 "
            "letters, digits or hyphens. Remove it, and Annales will make a token."
        )
    return token


def _kept(file: Path) -> str:
    try:
        if not file.exists():
            _make(file)
        return file.read_text(encoding="ascii", errors="replace").strip()
    except OSError as fault:
        raise StorageError(
            f"The owner's token cannot be kept in {file} ({fault.strerror}). "
            "Run this as the user that runs the server, with the same ANNALES_HOME."
        ) from fault


def _make(file: Path) -> None:
    """Links a finished file into place, so that processes which start together share a token."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with NamedTemporaryFile("w", dir=file.parent) as draft:  # readable by its user alone
        draft.write(secrets.token_urlsafe(32))
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            os.link(draft.name, file)
