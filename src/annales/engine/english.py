"""Numbers, lists and sentences, as both games write them."""

import re
from collections.abc import Iterable
from unicodedata import normalize

_SMALL = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
)  # fmt: skip
_VOWEL_SOUND = re.compile("(?!eu|uni[^mn])[aeiouæœ]")  # "a unit", but "an uninspired win"


def listed(items: Iterable[str], joint: str = "and") -> str:
    words = list(items)
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def number(count: int) -> str:
    """Small numbers are spelt out."""
    return _SMALL[count] if 0 <= count < len(_SMALL) else f"{count:,}"


def signed(change: int) -> str:
    return f"{change:+,}".replace("-", "−") if change else "0"


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or counted(count, "time")


def with_article(words: str) -> str:
    return f"{'an' if _VOWEL_SOUND.match(normalize('NFKD', words).lower()) else 'a'} {words}"


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."
