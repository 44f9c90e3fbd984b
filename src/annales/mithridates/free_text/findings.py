"""What the parts of the reader find, each with the words that it rests on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from annales.engine.english import listed
from annales.mithridates.free_text.interpretation import Verdict
from annales.mithridates.free_text.text import Word

T = TypeVar("T")


class Finding(NamedTuple):
    """A reading of a reply, before the words that it does not use are weighed."""

    verdict: Verdict
    text: str = ""
    used: frozenset[Word] = frozenset()
    loose: bool = False  # the only doubt is of spelling or wording
    warning: str = ""  # of a thing that he asked for, and the reading lacks


NOTHING = Finding(Verdict.NOTHING)


def reading(text: str, used: Iterable[Word], doubtful: bool) -> Finding:
    """It is only a proposal if it is doubtful, or rests on a misspelt word."""
    words = frozenset(used)
    loose = not doubtful and any(word.guessed for word in words)
    return Finding(Verdict.LIKELY if doubtful or loose else Verdict.SURE, text, words, loose)


class UnclearError(Exception):
    """The reply cannot be read without an answer. The message is the question."""

    def __init__(self, question: str, answers: Sequence[str] = ()) -> None:
        choices = listed([f"“{answer}”" for answer in answers], "or")
        super().__init__(f"{question} Write {choices}." if answers else question)


@dataclass
class Evidence(Generic[T]):
    """All that a reply says on one point, such as who won, or whether the army is cautious."""

    outright: list[T] = field(default_factory=list)
    hinted: list[T] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)

    def add(self, value: T, *words: Word, outright: bool = True) -> None:
        (self.outright if outright else self.hinted).append(value)
        self.words += words

    def clear(self) -> None:
        self.outright, self.hinted, self.words = [], [], []

    def __bool__(self) -> bool:
        return bool(self.outright or self.hinted)

    @property
    def value(self) -> T | None:
        """The last that was said outright, or else the last hint."""
        return (self.outright or self.hinted)[-1] if self else None

    def value_or(self, default: T) -> T:
        return default if self.value is None else self.value

    @property
    def doubtful(self) -> bool:
        """Whether it was only hinted at, or the reply says two things."""
        return bool(self) and (not self.outright or len({*self.outright, *self.hinted}) > 1)
