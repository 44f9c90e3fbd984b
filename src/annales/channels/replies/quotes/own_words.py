"""What a player wrote, once our own letters have been found in his mail and taken out."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from annales.channels.envelopes import Body, Words
from annales.channels.replies.quotes import headings, quoted_letters, quoting
from annales.channels.replies.quotes.quoted_letters import Original, Span
from annales.club.turn_link.address import without_links

_SHORTEST_BROKEN = 50  # characters of a line that a mail program has wrapped

_WORD = re.compile(r"[A-Za-z0-9]|[^\W_]{2}")  # not a bullet in the wrong character set
_MARKED = re.compile(r"^[>|]", re.MULTILINE)
_LEFT_OVER = re.compile(r"\A[^\w\n]+")  # the stop that ended a sentence of ours


class _Gap(NamedTuple):
    """What lies above, between or below our words."""

    text: str
    after_marks: bool  # so his mail program shows where the quotation ends


def collate(body: Body, originals: Sequence[Original], name: str) -> Words:
    """What stands in or below an unmarked quotation is read only if one whole letter is there.

    `name` is the campaign's, which headings give as the sender's.
    """
    text = quoted_letters.without_stand_ins(quoting.text_of(body))
    spans, whole = quoted_letters.find(text, originals)
    if not spans and (mark := _MARKED.search(text)):
        spans = [(mark.start(), mark.start())]  # none of it is known, but it has a heading too
    own: list[str] = []
    doubtful: list[str] = []
    nested = False
    for number, gap in enumerate(_gaps(text, spans)):
        if number and (nested or not (whole or gap.after_marks)):
            doubtful += ["", *gap.text.split("\n")]
            continue
        parted = _parted(gap.text, before_quotation=number < len(spans))
        typed = quoting.split(parted.above, body.wrapped)
        own += typed.lines
        doubtful += ["", *typed.quoted, "", *parted.doubtful.replace(name, "").split("\n")]
        nested = parted.headings > 1
    return Words(own[: quoting.MOST_LINES], quoting.as_written(doubtful, body.wrapped))


def _parted(gap: str, before_quotation: bool) -> headings.Parted:
    """The quotation may begin before the first words that we know in it."""
    lines = gap.split("\n")
    end = len(lines)
    while before_quotation and end and _is_marked_or_empty(lines[end - 1]):
        end -= 1
    parted = headings.part("\n".join(lines[:end]), before_quotation)
    return parted._replace(
        doubtful="\n".join([parted.doubtful, *filter(_WORD.search, lines[end:])])
    )


def _is_marked_or_empty(line: str) -> bool:
    return quoting.is_quoted(line) or not _WORD.search(line)


def _gaps(text: str, spans: list[Span]) -> Iterator[_Gap]:
    """A turn's link is ours wherever it stands, even if a mail filter has rewritten it."""
    starts = [*(start for start, _ in spans), len(text)]
    yield _Gap(without_links(text[: starts[0]]), after_marks=False)
    line, seen = 0, 0  # where the present line starts, and how far we have looked for that
    for (start, end), following in zip(spans, starts[1:], strict=True):
        line = text.rfind("\n", seen, start) + 1 or line
        marks = quoting.is_quoted(text[line : line + 1]) or bool(_MARKED.search(text, start, end))
        seen = start
        lines = _LEFT_OVER.sub("", without_links(text[end:following])).split("\n")
        if marks:  # the rest of our line is quoted, and may have been wrapped after it was marked
            full = end - line + len(lines[0]) > _SHORTEST_BROKEN
            broken = full and _WORD.search(lines[0]) and not lines[0].endswith((".", "!", "?"))
            lines[: 2 if broken else 1] = map(quoting.marked, lines[: 2 if broken else 1])
        yield _Gap("\n".join(one if _WORD.search(one) else "" for one in lines), marks)
