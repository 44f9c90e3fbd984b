"""A reply's quotation, compared with the letter that it answers.

Only letters and digits are compared, since mail programs change the rest and break lines anywhere.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

from annales.club.mail import quoting
from annales.club.mail.envelopes import Body, Words

_OPENING = 16  # letters and digits by which a paragraph is known

_LETTER = r"[^\W_]"
# What mail programs write for a link's address or a picture.
_STAND_INS = re.compile(
    r"<(?:https?|mailto):(?:\n[> ]*+|[^<>\n])*+>|<\w+\.png>"
    r"|\[(?:Picture: |image: |cid:|the whole map|the country around)[^\[\]]*\]"
)


def collate(body: Body, letter: str, trimmings: Sequence[str]) -> Words:
    """What was typed in or below a letter is read only if all of the letter is there beside it.

    `trimmings` are lines of ours that need not be there.
    """
    original = _Original(_STAND_INS.sub("", letter).splitlines(), trimmings)
    above: list[str] = []
    within: list[str] = []
    for line in _STAND_INS.sub("", "\n".join(body.quoted)).splitlines():
        added = original.added_in(line)
        (within if original.has_begun else above).append(added)
    if not original.is_whole:
        return Words(body.lines, quoting.as_written([*above, *within], body.wrapped))
    typed = quoting.split("\n".join(within), body.wrapped)
    unread = quoting.as_written([*above, *typed.quoted], body.wrapped)
    return Words([*body.lines, *typed.lines][: quoting.MOST_LINES], unread)


class _Original:
    """Our letter, ticked off paragraph by paragraph as its quotation goes by."""

    def __init__(self, paragraphs: Sequence[str], trimmings: Sequence[str]) -> None:
        links = [line for line in paragraphs if line.startswith("http")]  # HTML shows none
        self._expected = [_bare(line) for line in paragraphs if _bare(line) and line not in links]
        # A short paragraph out of its place may be the player's own word.
        known = [one for one in self._expected if len(one) >= _OPENING]
        self._by_opening = defaultdict(list)
        for paragraph in (*known, *map(_bare, (*trimmings, *links))):
            self._by_opening[paragraph[:_OPENING]].append(paragraph)
        self._found = 0  # of the expected paragraphs, in their order
        self._rest = ""  # of a paragraph that was broken at the end of a line
        self._intact = True

    @property
    def has_begun(self) -> bool:
        return self._found > 0

    @property
    def is_whole(self) -> bool:
        return self._intact and not self._rest and self._found == len(self._expected) > 0

    def added_in(self, line: str) -> str:
        """The line without our words at its start. It keeps its mark, if it has one."""
        letters, ours = _bare(line), 0
        while ours < len(letters) and (taken := self._take(letters[ours:])):
            ours += taken
        if not ours:
            return line
        if ours == len(letters):
            return ""
        added = line[list(re.finditer(_LETTER, line))[ours].start() :]
        return quoting.marked(added) if quoting.is_quoted(line) else added

    def _take(self, letters: str) -> int:
        """How many of these letters are ours."""
        if _agree(self._rest, letters):
            paragraph = self._rest
        elif paragraph := self._begin(letters):
            self._intact &= not self._rest
        else:
            return 0
        self._rest = paragraph[len(letters) :]
        return min(len(paragraph), len(letters))

    def _begin(self, letters: str) -> str:
        """The paragraph that these letters open, if any."""
        opening = letters[:_OPENING]
        for paragraph in self._expected[self._found : self._found + 1]:
            if paragraph[:_OPENING] == opening and _agree(paragraph, letters):
                self._found += 1
                return paragraph
        alike = (one for one in self._by_opening.get(opening, ()) if _agree(one, letters))
        return max(alike, key=len, default="")


def _bare(text: str) -> str:
    return "".join(letter.lower()[0] for letter in re.findall(_LETTER, text))


def _agree(ours: str, letters: str) -> bool:
    return bool(ours) and (ours.startswith(letters) or letters.startswith(ours))
