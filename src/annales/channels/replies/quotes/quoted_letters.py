"""Finding the words of our own letters in a text.

Only letters and digits are compared, since mail programs change the rest, mark lines as they like,
break them anywhere and run them together. The unit is a whole sentence of ours: a player may well
type part of one, such as an example of an order.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from annales.channels.envelopes import TAG

SHORTEST = 20  # letters and digits; a shorter sentence is known only with what follows it
_MOST_TRIED = 3  # letters that a quotation is compared with from end to end

_LETTER = re.compile(r"[A-Za-z0-9]")  # a wrong character set spoils the others
_OTHERS = re.compile(r"[^A-Za-z0-9]+")
_OTHER_ALPHABET = re.compile(r"\n(?=[^A-Za-z0-9\n]*+\n)[^\w\n]*+\w{2}.*")
_SENTENCE = re.compile(r'(?:“[^“”]*”|"[^"\n]*"|[^.!?\n]|[.!?](?!\s))*+[.!?\n]?')
# What mail programs write for a link's address or a picture, and initials before a ">".
_STAND_INS = re.compile(
    r"<(?:https?|mailto):(?:\n[> ]*+|[^<>\n])*+>|<\w+\.png>|^ *[A-Za-z]{1,4}(?=>)"
    r"|\[(?:Picture:|image:|cid:|the whole map|the country around)[^\[\]]*\]",
    re.MULTILINE | re.IGNORECASE,
)

Span = tuple[int, int]


def without_stand_ins(text: str) -> str:
    return _STAND_INS.sub("", text)


def _bare(text: str) -> str:
    return _OTHERS.sub("", text).lower()


class Original:
    """One of our letters.

    `echoes` are passages in which it repeats a player's words. Each is known only as a whole,
    with the words of ours that open it, since the reader may rightly type the rest himself.
    """

    def __init__(
        self,
        text: str,
        masthead: Sequence[str] = (),
        echoes: Sequence[str] = (),
        complete: bool = True,
    ) -> None:
        self.text, self.masthead, self.echoes = without_stand_ins(text), masthead, echoes
        self.complete = complete  # the reader got these words and no others

    @cached_property
    def sentences(self) -> set[str]:
        parts = [_bare(part) for part in _SENTENCE.findall(self.text)]
        letters = "".join(parts)
        breaks = sorted({0, *accumulate(map(len, parts))})
        for echo in filter(None, (_bare(without_stand_ins(echo)) for echo in self.echoes)):
            for found in re.finditer(echo, letters) if echo in letters else ():
                del breaks[
                    bisect_left(breaks, found.start() + 1) : bisect_left(breaks, found.end())
                ]
        ends = ((start, bisect_left(breaks, start + SHORTEST)) for start in breaks)
        sentences = {letters[start : breaks[end]] for start, end in ends if end < len(breaks)}
        masthead = _bare("".join(self.masthead))
        return sentences | {
            masthead if len(masthead) >= SHORTEST else masthead + letters[:SHORTEST]
        }

    def whole_in(self, letters: str) -> list[Span]:
        """Where each of its lines stands. Nowhere, if one is missing."""
        spans, at = [], 0
        for line in self.text.splitlines():
            wanted = _bare(line)
            if line.startswith("http") and not letters.startswith(wanted, at):
                continue  # HTML shows no link's address
            if (start := letters.find(wanted, at)) < 0:
                return []
            at = start + len(wanted)
            spans += [(start, at)] if wanted else []
        masthead = _bare("".join(self.masthead))
        if spans and masthead and (start := letters.rfind(masthead, 0, spans[0][0])) >= 0:
            spans.insert(0, (start, start + len(masthead)))
        return spans


class Found(NamedTuple):
    spans: list[Span]  # of the text, in order
    whole: bool  # they are all of one letter and nothing else, so what lies between is not ours


def find(text: str, originals: Sequence[Original]) -> Found:
    places = [letter.start() for letter in _LETTER.finditer(text)]
    letters = _bare(text)
    known = {sentence for original in originals for sentence in original.sentences}
    spans = [
        (start, end)
        for start, end in _occurrences(known, letters)
        if not text.endswith(TAG, 0, places[start])  # a subject belongs to the heading
    ]
    seen = {letters[start:end] for start, end in spans}
    whole = False
    for original in _likeliest(originals, seen):
        if lines := _joined(original.whole_in(letters)):
            spans = _joined([*spans, *lines])
            whole = original.complete and spans == lines
            break
    return Found(_in_text(text, places, _joined(spans)), whole)


def _occurrences(sentences: set[str], letters: str) -> Iterator[Span]:
    lengths = defaultdict(set)
    for sentence in sentences:
        lengths[sentence[:SHORTEST]].add(len(sentence))
    for start in range(len(letters) - SHORTEST + 1):
        for length in lengths.get(letters[start : start + SHORTEST], ()):
            if start + length <= len(letters) and letters[start : start + length] in sentences:
                yield start, start + length


def _likeliest(originals: Sequence[Original], seen: set[str]) -> list[Original]:
    def likeness(original: Original) -> tuple[int, bool]:
        there = len(original.sentences & seen)
        return there - (len(original.sentences) - there), original.complete

    quoted = [original for original in originals if original.sentences & seen]
    return sorted(quoted, key=likeness, reverse=True)[:_MOST_TRIED]


def _joined(spans: list[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined


def _in_text(text: str, places: list[int], spans: list[Span]) -> list[Span]:
    """A line in another alphabet has nothing to compare, but it parts a span like any other."""
    found = []
    for start, end in spans:
        first, last = places[start], places[end - 1] + 1
        for line in _OTHER_ALPHABET.finditer(text, first, last):
            found.append((first, line.start()))
            first = line.end()
        found.append((first, last))
    return found
