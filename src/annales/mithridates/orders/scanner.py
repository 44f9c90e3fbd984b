"""Text as people type it, reduced to plain words and taken a phrase at a time."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from typing import Generic, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from annales.engine.english import listed
from annales.engine.errors import UnreadableError

LONGEST_TEXT = 2000  # characters
_LONGEST_QUOTE = 40
_NEAR = 0.66  # how alike two spellings must be for one to be suggested

_BULLET = re.compile(r"^[ \t]*(?:[-*+•·◦▪–—]|\(?[0-9]{1,2}[.)](?![0-9]))", re.MULTILINE)
_DASH = re.compile(r"[-=‐-―−]+>*|[>→⇒⟶➔➜➝➞➡]+")
_UNSEEN = re.compile("['‘’`ʼ\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufe0f\ufeff]")
_WORD = re.compile(r"[0-9]+(?:\.[0-9]+)?|[^\W0-9_]+|[^\s\"“”„«»*_()\[\]]|\n")
_LIGATURES = (("æ", "ae"), ("œ", "oe"), ("ı", "i"), ("\r", "\n"))

T = TypeVar("T")


def words_of(text: str) -> list[str]:
    """Lower-case words, numbers and marks. Every dash or arrow becomes "-"."""
    text = _UNSEEN.sub("", unicodedata.normalize("NFKD", text).casefold())
    for letter, plain in _LIGATURES:
        text = text.replace(letter, plain)
    return _WORD.findall(_DASH.sub("-", _BULLET.sub("", text)))


class Phrases(Generic[T]):
    """Spellings and what they mean. Of two alike, the first given is kept."""

    def __init__(self, spellings: Iterable[tuple[str, T]]) -> None:
        self.meanings: dict[tuple[str, ...], T] = {}
        self._longest: dict[str, int] = {}  # by first word
        for spelling, meaning in spellings:
            if words := tuple(words_of(spelling)):
                self.add(words, meaning)

    def add(self, words: tuple[str, ...], meaning: T) -> None:
        self.meanings.setdefault(words, meaning)
        self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))

    def match(self, words: list[str], at: int) -> tuple[str, ...]:
        """The longest spelling that starts at `at`, or none."""
        for length in range(self._longest.get(words[at], 0) if at < len(words) else 0, 0, -1):
            if (phrase := tuple(words[at : at + length])) in self.meanings:
                return phrase
        return ()

    def nearest(self, words: list[str]) -> list[T]:
        """What the first of these words, or the first two, might be a misspelling of."""
        spellings = {" ".join(phrase): meaning for phrase, meaning in self.meanings.items()}
        scores = [
            (score, spellings[spelling])
            for typed in (words[0], " ".join(words[:2]))
            for spelling, score, _ in process.extract(
                typed, list(spellings), scorer=OSA.normalized_similarity, score_cutoff=_NEAR
            )
        ]
        best = max((score for score, _ in scores), default=0)
        close = [meaning for score, meaning in scores if score > best - 0.05]
        partial = [meaning for phrase, meaning in self.meanings.items() if words[0] == phrase[0]]
        return list(dict.fromkeys(close or partial))[:3]


def phrases(table: Mapping[T, str]) -> Phrases[T]:
    """From each meaning's spellings, separated by bars."""
    return Phrases((one, meaning) for meaning, many in table.items() for one in many.split("|"))


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


class Scanner:
    def __init__(self, text: str) -> None:
        if len(text) > LONGEST_TEXT:
            raise UnreadableError(f"That is too long: keep it to {LONGEST_TEXT:,} characters.")
        self.words = words_of(text)
        self.at = 0

    @property
    def word(self) -> str:
        """The next word, which is empty at the end."""
        return self.words[self.at] if self.at < len(self.words) else ""

    @property
    def quoted(self) -> str:
        word = self.word[:_LONGEST_QUOTE]
        return f'"{word if word.isprintable() else ascii(word)[1:-1]}"'

    def sees(self, table: Phrases[T]) -> int:
        """The length in words of the phrase that comes next."""
        return len(table.match(self.words, self.at))

    def take(self, table: Phrases[T]) -> T | None:
        phrase = table.match(self.words, self.at)
        self.at += len(phrase)
        return table.meanings.get(phrase)

    def take_after(self, filler: Container[str], table: Phrases[T]) -> T | None:
        """Filler is used up only if a phrase follows it."""
        start = self.at
        while not self.sees(table) and self.word in filler:
            self.at += 1
        if not self.sees(table):
            self.at = start
        return self.take(table)

    def take_number(self) -> int | None:
        if not (self.word.isascii() and self.word.isdigit() and len(self.word) < 10):
            return None
        self.at += 1
        return int(self.words[self.at - 1])

    def skip(self, filler: Container[str]) -> None:
        while self.word in filler:
            self.at += 1

    def near(self, table: Phrases[T]) -> list[T]:
        return table.nearest(self.words[self.at : self.at + 2]) if self.word else []


def did_you_mean(names: list[str]) -> str:
    return f"Did you mean {listed(names, 'or')}?" if names else ""
