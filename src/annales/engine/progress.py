"""How long work says how far it has got."""

from collections.abc import Callable

Tell = Callable[[float], None]  # takes the share done, from 0 to 1; it may raise to stop the work


def unwatched(share: float) -> None:
    """For work that nobody is waiting to hear of."""


def part_of(tell: Tell, start: float, size: float) -> Tell:
    """For a part of the work, which counts its own progress from 0 to 1."""
    return lambda share: tell(start + size * share)
