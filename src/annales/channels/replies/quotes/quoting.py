"""Telling what a person wrote from what he quoted, by its looks. In doubt, it counts as quoted.

Our own letters are known by their words, in `own_words`. The headings listed here serve only for
quoted mail of which we have no copy.
"""

import re
from itertools import dropwhile

from annales.channels.envelopes import TAG, Body

MOST_LINES = 500
LONGEST_LINE = 6000  # more than a message may have, so that one too long is refused and not cut
_NARROWEST_WRAP, _WIDEST_WRAP = 68, 80  # columns at which mail programs break lines

_SPACES = str.maketrans(
    dict.fromkeys("\xa0\u2007\u2009\u202f\t", " ") | dict.fromkeys("\0\xad\u200b\ufeff\ufffc", "")
)
_WROTE = re.compile(
    r"\b(?:wrote|writes|a écrit|schrieb|escribió|ha scritto|schreef|escreveu|skrev|kirjoitti"
    r"|napisał|pisze|napsal|írta|написал|пишет|έγραψε)"
)
_DATED = re.compile(r"(?:On|Le|Am|El|Il|Op|Em|Den|På|W dniu|Dne|Στις) .{0,30}\d")
_ADDRESSED = re.compile(r"\S@\S+> ?:$")
_RULE = r"-{2,} ?(?:Original|Forwarded) Message|-{5,} ?[^\W\d][\w' ]{5,40}-{5,}"
# Some phones run these on from the writer's last word.
_RUN_ON = re.compile(
    rf"(?<=[^\s>-])(?= ?(?:{_RULE}|Sent from my )|  +On [A-Z]\w+,? [^\n]{{0,20}}\d)"
)
_REST_IS_QUOTED = re.compile(
    rf"{_RULE}|Begin forwarded message|Anfang der weitergeleiteten|Début du message"
    r"|.{1,20}: ?\*? ?(?:\w+: )*\[Annales\] ",
    re.IGNORECASE,
)
_FROM = re.compile(r"\*?(?:From|Von|De|Van|Da|Från|Fra|Od|От|Lähettäjä) ?:", re.IGNORECASE)
_FIELD = re.compile(r"\*?\w[\w ]{0,15}:")
_ADVERTISEMENT = re.compile(r"Sent (?:from|with|via) (?:my|\w+ ?Mail|Mail|Outlook)|Get Outlook for")
_DANGLING = re.compile(r"(?: [-–—→]| ?->| via)$")
_FRESH_START = re.compile(
    r"(?:(?:not )?ready|hold|(?:forced? )?march|lend|demand|declare|status|help|confirm|tell)\b"
    r"|(?:proclaim|proclamation|(?:for the )?gazette) ?:|(?:end|retract)\W*$",
    re.IGNORECASE,
)


def split(text: str, wrapped: bool = True) -> Body:
    """`wrapped` text may have broken lines."""
    lines = [line.strip() for line in text.translate(_SPACES).splitlines()]
    own, quoted = _sorted([part.strip() for line in lines for part in _parts(line[:LONGEST_LINE])])
    return Body(_tidied(own, wrapped), quoted, wrapped, "\n".join(lines))


def text_of(body: Body) -> str:
    return body.text or "\n".join([*body.lines, *body.quoted])


def as_written(quoted: list[str], wrapped: bool) -> list[str]:
    """Quoted lines without their marks, or the headers that say whom they quote."""
    lines = [line.lstrip(">| ") for line in quoted]
    kept: list[str] = []
    heading, number = False, 0
    while number < len(lines):
        line, ahead = lines[number], lines[number : number + 12]
        length = _attribution_length(ahead)
        heading = _opens_unmarked_quotation(ahead) or (heading and bool(_FIELD.match(line)))
        kept.append("" if length or heading or _is_noise(line) else line)
        if heading and TAG in line:  # the subject comes last, and may have been broken
            heading, length = False, 1 + (wrapped and _is_full(*[*ahead, ""][:2]))
        number += length or 1
    return _tidied(kept, wrapped)


def is_quoted(line: str) -> bool:
    return line.startswith((">", "|"))


def marked(line: str) -> str:
    return f"> {line}"


def _tidied(lines: list[str], wrapped: bool) -> list[str]:
    return [line for line in (_unwrapped(lines) if wrapped else lines) if line][:MOST_LINES]


def _parts(line: str) -> list[str]:
    return [line] if is_quoted(line) else _RUN_ON.split(line)


def _sorted(lines: list[str]) -> tuple[list[str], list[str]]:
    """His own lines and the others. A blank line shows each gap, so nothing is joined across it."""
    own: list[str] = []
    quoted: list[str] = []
    signing, number = False, 0
    while number < len(lines):
        line, ahead = lines[number], lines[number : number + 12]
        if is_quoted(line):
            length = 2 if _has_unmarked_tail(ahead) else 1
            own.append("")
            quoted += map(marked, ahead[:length])
            signing = False
        elif _opens_unmarked_quotation(ahead):
            break
        elif length := _attribution_length(ahead):
            if not is_quoted(next(dropwhile(lambda one: not one, ahead[length:]), "")):
                break  # nothing shows where this quotation ends
        else:
            signing = signing or line == "--"
            own.append("" if signing or _is_noise(line) else line)
            quoted.append(marked(line) if signing else "")
        number += length or 1
    return own, quoted + lines[number:]


def _is_noise(line: str) -> bool:
    return bool(_ADVERTISEMENT.match(line)) or not line.strip("_-")


def _has_unmarked_tail(ahead: list[str]) -> bool:
    """Some programs wrap a quoted line after marking it."""
    line, tail, after = [*ahead, "", ""][:3]
    return is_quoted(after) and not is_quoted(tail) and _is_full(line, tail)


def _opens_unmarked_quotation(ahead: list[str]) -> bool:
    if _FROM.match(ahead[0]):
        return "@" in ahead[0] or any(_FIELD.match(line) for line in ahead[1:4])
    return bool(_REST_IS_QUOTED.match(ahead[0]))


def _attribution_length(ahead: list[str]) -> int:
    """How many lines say "On Monday, so-and-so wrote:"; 0 if these do not."""
    for length in (1, 2, 3) if _DATED.match(ahead[0]) else (1,):
        if length > 1 and any(_DATED.match(one) or is_quoted(one) for one in ahead[1:length]):
            break
        words = " ".join(ahead[:length])
        if _is_attribution(words):
            return length
    return 0


def _is_attribution(words: str) -> bool:
    if not words.endswith(":"):
        return False
    verb = _WROTE.search(words)
    bare = verb and not words[verb.end() :].strip(" :")
    return bool(bare or (verb and re.search(r"[\d@]", words)) or _ADDRESSED.search(words))


def _is_full(line: str, following: str) -> bool:
    """The next word would not have fitted, and the sentence has not ended."""
    if not following or len(line) > _WIDEST_WRAP or line.endswith((".", "!", "?", ":")):
        return False
    return bool(line) and len(line) + 1 + len(following.split()[0]) > _NARROWEST_WRAP


def _continues(before: str, line: str) -> bool:
    if not (before and line) or (_FRESH_START.match(line) and not before.endswith("forced")):
        return False
    route = line.startswith("- ") and " - " in before and not before.startswith("-")
    return route or _is_full(before, line) or bool(_DANGLING.search(before))


def _unwrapped(lines: list[str]) -> list[str]:
    joined: list[str] = []
    for before, line in zip(["", *lines], lines, strict=False):
        if _continues(before, line):
            joined[-1] += " " + line
        else:
            joined.append(line)
    return joined
