"""What the installed app and the static edition, which runs in a browser, must do differently."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Edition:
    """The defaults are the installed app's. `site` puts its own in use as it starts."""

    installed: bool = True  # so it has a disk, sockets, threads and processes


_current = Edition()


def current() -> Edition:
    return _current


def use(edition: Edition) -> None:
    global _current
    _current = edition
