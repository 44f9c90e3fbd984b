"""A reply cut into sentences, and each sentence into the phrases that the lexicon knows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from annales.mithridates.free_text.lexicon import Lexicon, Sense, Senses
from annales.mithridates.orders.scanner import words_of

_TIME = r"\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?"
_NAME = r"(?P<name>[^\s:\[\]][^:\[\]]{0,30}?)"
_STAMPS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\[[^\]]{{0,20}}{_TIME}[^\]]{{0,20}}\] ?(?:<?{_NAME}[:>])?",  # WhatsApp, IRC
        rf"(?:[\d/.-]{{5,10}},? )?{_TIME} (?:- )?{_NAME}:",
        rf"{_NAME},? (?:[—–-] |[(\[])?(?:\w+ at |[\d/.-]{{5,10}},? )?{_TIME}[)\]]?(?::|$)",  # Discord
    )
]
_END = re.compile(r"(?<=[.!?;…])(?<!\b\w\.\w\.)(?<!\bGar\.)(?<!\b[a-z]\.)\s+")
_ITEM = re.compile(r"(?:^|(?<=\s))(?:\(?[1-9a-d]\)|^[1-9a-d]\.(?=\s)|\d\ufe0f?\u20e3)")
_STARRED = re.compile(r"^\*(\w[\w -]*)$|^(\w[\w -]*)\*$")  # how a slip is mended in a chat
_TENS = re.compile(r"(?i)(?<=twenty)-|(?<=seventy)-")
_DRAWN_OUT = re.compile(r"([^\W\d])\1{2,}")
MARKS = frozenset(",:-?/")


@dataclass(slots=True)
class Token:
    word: str
    senses: Senses
    guessed: bool = False  # its senses are those of a word that it resembles
    capital: bool = False

    def has(self, *senses: Sense) -> bool:
        return not self.senses.keys().isdisjoint(senses)

    @property
    def unknown(self) -> bool:
        return self.guessed or not (self.senses or self.word in MARKS or len(self.word) == 1)


@dataclass
class Sentence:
    text: str
    tokens: list[Token]
    speaker: str = ""  # as a chat's stamp names him


def sentences_of(lexicon: Lexicon, lines: Sequence[str]) -> Iterator[Sentence]:
    speaker = ""
    for line in lines:
        line = " ".join(line.split())
        if stamp := next(filter(None, (pattern.match(line) for pattern in _STAMPS)), None):
            speaker, line = stamp["name"] or speaker, line[stamp.end() :].strip()
        for text in _END.split(_ITEM.sub("", line).strip()):
            if tokens := tokens_of(lexicon, _STARRED.sub(r"correction, \1\2", text)):
                yield Sentence(text, tokens, speaker)


def tokens_of(lexicon: Lexicon, text: str) -> list[Token]:
    capitals = {word.casefold() for word in re.findall(r"\b[A-Z]\w*", text)}
    words = words_of(
        _DRAWN_OUT.sub(
            r"\1", _TENS.sub(" ", re.sub(r"[()…]|\.\.+", ",", text).replace(" + ", " and "))
        )
    )
    tokens, at = [], 0
    while at < len(words):
        word, phrase = words[at], lexicon.phrases.match(words, at)
        at += len(phrase) or 1
        if phrase:
            senses = lexicon.phrases.meanings[phrase]
            tokens.append(Token(" ".join(phrase), senses, capital=word in capitals))
        elif word.isascii() and word.isdigit() and len(word) < 10:
            tokens.append(Token(word, {Sense.NUMBER: int(word)}))
        elif word.isalpha() or word in MARKS:
            senses = lexicon.nearest(word)
            tokens.append(Token(word, senses, bool(senses), word in capitals))
    return tokens
