"""What the installed app and the static edition, which runs in a browser, must do differently."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from annales.engine.progress import Tell

if TYPE_CHECKING:
    from concurrent.futures import Future


class Workers(Protocol):
    """Where one job of the lab has its games played."""

    def submit(self, work: Callable[[], Any]) -> "Future[Any]": ...

    def stop(self) -> None:
        """Ends all their work, without waiting. It is called once."""

    def join(self) -> None:
        """Returns when they are gone."""


class Painting(Protocol):
    """An SVG at a size in pixels."""

    width: int
    height: int

    def png(self, part: tuple[int, int, int, int], size: tuple[int, int]) -> bytes:
        """`part` is the left, top, width and height of what to show."""


@dataclass(frozen=True)
class Edition:
    """`site` puts its own in use as it starts.

    A seam left as None is filled the installed app's way, by the module named beside it.
    """

    installed: bool = True  # so it has a disk, sockets, threads and processes
    workers: Callable[[], Workers] | None = None  # lab.runner.jobs
    likely_wait: Callable[[float], float] | None = None  # lab.runner.jobs
    compute: Callable[[Callable[[Tell], Any], Tell], Awaitable[Any]] | None = None  # background
    isolate: Callable[[Callable[[], Any], int, Exception], Any] | None = None  # isolation
    paint: Callable[[str, int], Painting] | None = None  # atlas.png


_current = Edition()


def current() -> Edition:
    return _current


def use(edition: Edition) -> None:
    global _current
    _current = edition
