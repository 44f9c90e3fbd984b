"""Names for copies of a game, by which they can be told apart."""

from collections.abc import Container

from annales.solo.records import LONGEST_TITLE


def ending_in(stem: str, ending: str) -> str:
    """The stem is cut, if the whole would be too long."""
    return stem[: LONGEST_TITLE - len(ending)] + ending


def unused(wanted: str, taken: Container[str]) -> str:
    """The name itself, or else with the first free number: "Before Carthage (2)"."""
    name, number = wanted[:LONGEST_TITLE], 1
    while name in taken:
        number += 1
        name = ending_in(wanted, f" ({number})")
    return name
