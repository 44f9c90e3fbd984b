"""Sentences, and how they are cut into clauses."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from annales.mithridates.free_text.text.senses import Sense
from annales.mithridates.free_text.text.words import Word

_OPENERS = (Sense.AND, Sense.THEN, Sense.SO, Sense.OR, Sense.ASIDE, Sense.IF, Sense.CANCEL)
_BEFORE_THE_POINT = (Sense.AND, Sense.SO, Sense.THEN, Sense.POLITE, Sense.PLEASE, Sense.NAME)
_SUBJECTS = ("i", "im", "ill", "we", "he", "she", "it", "its", "that", "thats")
_NEGATED_FOR = 6  # words after "not"
_LONGEST_NAME = 2  # words


class Mood(Enum):
    STATED = auto()  # only this can be an order
    ASKED = auto()
    CONDITIONAL = auto()
    MUSED = auto()
    PAST = auto()
    LATER = auto()
    OTHERS = auto()  # somebody else's doing
    ASIDE = auto()  # a reason or a comment


class Clause:
    def __init__(self, words: list[Word], end: str = "") -> None:
        _mark_names(words)
        _mark_negated(words)
        self.words = words
        self.end = end  # the mark that closes it, if any
        self.mood = Mood.STATED
        self.senses = frozenset().union(*(word.senses for word in words))
        self.unknown = sum(word.unknown for word in words)

    def has(self, *senses: Sense) -> bool:
        return not self.senses.isdisjoint(senses)

    def all(self, *senses: Sense) -> list[Word]:
        return [word for word in self.words if word.has(*senses)] if self.has(*senses) else []

    def find(self, *senses: Sense) -> Word | None:
        return next(iter(self.all(*senses)), None)

    def follows(self, first: Sense, second: Sense) -> bool:
        """Whether a word of the second sense comes straight after one of the first."""
        return self.has(first) and any(
            a.has(first) and b.has(second) for a, b in pairwise(self.words)
        )

    @property
    def opening(self) -> Word:
        words = (word for word in self.words if not word.has(*_BEFORE_THE_POINT))
        return next(words, self.words[0])

    @property
    def is_label(self) -> bool:
        return self.end == ":"


@dataclass(eq=False)
class Sentence:
    text: str
    clauses: list[Clause]
    speaker: str = ""

    def has(self, *senses: Sense) -> bool:
        return any(clause.has(*senses) for clause in self.clauses)

    def set_mood(self, mood: Mood) -> None:
        for clause in self.clauses:
            clause.mood = mood

    @property
    def words(self) -> list[Word]:
        return [word for clause in self.clauses for word in clause.words]

    @property
    def stated(self) -> list[Clause]:
        return [clause for clause in self.clauses if clause.mood is Mood.STATED]


def clauses_in(words: list[Word]) -> Iterator[Clause]:
    """A clause ends at a mark, or before a word such as "and", "but" or "if"."""
    part: list[Word] = []
    for at, word in enumerate(words):
        ends = word.has(Sense.MARK) and not _is_a_link(words, at)
        if part and (ends or word.has(*_OPENERS) or _starts_afresh(part, word)):
            yield Clause(part, word.text if ends else "")
            part = []
        if not ends:
            part.append(word)
    if part:
        yield Clause(part)


def _starts_afresh(part: list[Word], word: Word) -> bool:
    """Where a comma is missing, as in "no it was 17-8" and "while he sleeps I'll march"."""
    if len(part) == 1:
        return part[0].has(Sense.NO) and word.text in _SUBJECTS
    return part[0].has(Sense.ASIDE) and len(part) > 2 and word.text in ("i", "ill", "im", "we")


def _is_a_link(words: list[Word], at: int) -> bool:
    """Whether the mark joins a route or a score, as in "Sinope - Gangra" and "20:5"."""
    if not 0 < at < len(words) - 1:
        return False
    pair = words[at - 1], words[at + 1]
    if all(word.has(Sense.NUMBER) for word in pair):
        return words[at].text in "-:/"
    return words[at].text == "-" and all(word.has(Sense.PLACE) for word in pair)


def _mark_negated(words: list[Word]) -> None:
    left = 0
    for word in words:
        word.negated = left > 0
        left = _NEGATED_FOR if word.has(Sense.NOT) else left - 1


def _mark_names(words: list[Word]) -> None:
    """In "thanks Quentin" or "Dear Mr Umbridge", the unknown words are a name."""
    since_greeting = _LONGEST_NAME
    for word in words:
        if since_greeting < _LONGEST_NAME and looks_like_name(word):
            word.senses, word.guessed = frozenset({Sense.NAME}), False
        since_greeting = 0 if word.has(Sense.POLITE, Sense.YES) else since_greeting + 1


def looks_like_name(word: Word) -> bool:
    unheard_of = not (word.senses or word.guessed)
    return unheard_of and word.capital and not word.text.endswith(("ly", "ing"))
