"""What a list shows of each stored game, save or scenario."""

import logging
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from annales.engine.codec import unpack
from annales.engine.errors import DamagedError

T = TypeVar("T")


class Listing(NamedTuple):
    id: str
    when: float
    summary: bytes


def legible(
    listings: Iterable[Listing], kind: type[T], damaged: list[str] | None = None
) -> Iterator[tuple[str, float, T]]:
    """A damaged one is left out, and its id put in `damaged`: the rest are the way to recover."""
    for id, when, summary in listings:
        try:
            yield id, when, unpack(summary, kind)
        except DamagedError:
            logging.getLogger(__name__).warning("%s is damaged, and is left out of the list.", id)
            if damaged is not None:
                damaged.append(id)
