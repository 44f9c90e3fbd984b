"""What only the installed app can do, and how the static edition says so."""

from annales.engine import edition
from annales.engine.errors import RefusalError


class NotInstalledError(RefusalError):
    def __init__(self, what: str) -> None:
        self.need = f"{what} needs the installed app."
        super().__init__(f"{self.need} The home page has a link that says how to move there.")


def is_installed() -> bool:
    return edition.current().installed


def require_installed(what: str) -> None:
    if not is_installed():
        raise NotInstalledError(what)
