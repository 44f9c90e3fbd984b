"""Reads the files in vocabulary/. Their notation is described at the head of grammar.toml."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import product

from annales.mithridates.free_text.text.senses import Sense
from annales.mithridates.free_text.text.words import Entries
from annales.mithridates.orders.scanner import words_of

_ALTERNATIVES = re.compile(r"\((.*?)\)")


@cache
def vocabulary(subject: str) -> Entries:
    """The words of any reply, and those of "orders" or "battles"."""
    entries = Entries()
    for name in ("grammar", "chat", subject):
        path = files(__package__) / "vocabulary" / f"{name}.toml"
        lists = tomllib.loads(path.read_text(encoding="utf-8"))
        for phrase, number in lists.pop("numbers", {}).items():
            entries.enter(tuple(phrase.split()), Sense.NUMBER).number = number
        for sense, phrases in lists.items():
            for form, past in _forms(phrases):
                entries.enter(tuple(words_of(form) or [form]), Sense(sense)).past |= past
    return entries


def _forms(phrases: str) -> Iterator[tuple[str, bool]]:
    for pattern in re.split(r",\s+", " ".join(phrases.split())):
        parts = [part.split("|") for part in _ALTERNATIVES.split(pattern)]
        for choice in product(*parts):
            yield from _inflections("".join(choice))


def _inflections(phrase: str) -> Iterator[tuple[str, bool]]:
    """Each with whether it is in the past tense. A form that English lacks does no harm."""
    verb, mark, rest = phrase.partition("~")
    yield verb + rest, False
    if mark:
        stems = {verb.removesuffix("e"), verb + verb[-1]}
        plural = "es" if verb.endswith(("s", "h", "o", "x")) else "s"
        yield verb + plural + rest, False
        yield from ((f"{stem}ing{rest}", False) for stem in stems)
        yield from ((f"{stem}ed{rest}", True) for stem in stems if len(stem) > 2)
