"""The heading that a mail program puts above a quotation.

It is known by where it stands and by what it states (a date, a time, an address, our subject),
never by its wording, which differs with every program and language.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from annales.channels.envelopes import TAG

_FURTHEST = 100  # characters between one fact of a heading and the next, or its ends
_LONGEST_LEAD = 3  # words before the date, as in "On Tuesday the"

_FACT = re.compile(
    r"(?P<address>(?<![\w.+-])[\w.+-]{1,64}@[\w-]+\.[\w.-]+)"
    r"|(?<!\d)(?P<date>\d\d?[./]\d\d?[./]\d{2,4}|2\d{3}(?:[-./]\d\d?){0,2})(?!\d)"
    r"|(?<!\d)(?P<time>\d\d?[:.h]\d\d(?::\d\d)?)(?!\d)"
    rf"|(?P<subject>{re.escape(TAG.strip())})"
)
_RULE = re.compile(r"[-_=—]{3,}")
_RULED_END = re.compile(r"[-_=—]{3,}[^\n]{0,60}[-_=—]{3}\Z")
_FIELD = re.compile(r"\W{0,4}[^\s:：]{1,20} ?[:：]")
_ENDS = re.compile(r".*(?:\n.{0,30})?(?:[:：]|---) *(?:\n|\Z|  )")
_REST = re.compile(r".*(?:\n.{0,60}(?:[:：)]|---) *$)?", re.MULTILINE)
_DAY = re.compile(r"\d.{0,20}\Z")
_RUN_ON = re.compile(r"(?<=\S)(?:   +|  (?=[^\d ]))|(?<=[a-z.!?])(?=[A-Z])")
_LINE_BREAK = re.compile(r"\n|  [^\d]")
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z])")

Facts = list[re.Match[str]]


class Parted(NamedTuple):
    above: str
    doubtful: str = ""  # what was cut off with the heading, and may be none of it
    headings: int = 0  # with more than one, he is quoting a mail that itself quotes


def part(text: str, before_quotation: bool) -> Parted:
    """The text above its first heading, and the rest."""
    found = list(_headings(text, before_quotation))
    if not found:
        return _without_last_line(text) if before_quotation else Parted(text)
    doubtful, starts = [], [_start(text, facts) for facts in found]
    for facts, start, following in zip(found, starts, [*starts[1:], len(text)], strict=True):
        rest = _REST.match(text, facts[-1].end(), following)
        doubtful.append(_lead(text[start : facts[0].start()]))
        doubtful.append(text[rest.end() if rest else following : following])
    dated = sum(any(fact.lastgroup == "time" for fact in facts) for facts in found)
    return Parted(_without_rule(text[: starts[0]]), "\n\n".join(doubtful), dated)


def _headings(text: str, before_quotation: bool) -> Iterator[Facts]:
    """A player may state such facts too, so it takes several, or a heading's place or shape."""
    groups = _groups(text)
    for facts in groups:
        kinds, end = {fact.lastgroup for fact in facts}, facts[-1].end()
        shaped = bool(_ENDS.match(text, end, end + _FURTHEST))
        placed = before_quotation and facts is groups[-1] and _is_last(text[end:])
        if len(kinds) + (shaped or placed) >= 3 or "subject" in kinds:
            yield facts


def _is_last(rest: str) -> bool:
    lines = [line for line in rest.split("\n")[1:] if re.search(r"\w", line)]
    return len(lines) <= 1 and len(" ".join(rest.split())) <= _FURTHEST


def _groups(text: str) -> list[Facts]:
    """The facts that may belong to one heading, which has one date and one time."""
    groups: list[Facts] = []
    kinds: set[str | None] = set()  # of the group being gathered, from its end
    for line in reversed(_by_line(text)):
        between = text[line[-1].end() : groups[-1][-1].start()] if groups else "\n\n"
        fresh = {fact.lastgroup for fact in line}
        again = fresh & kinds - ({"address"} if _names_party(text, line[-1]) else set())
        if again or "\n\n" in between or len(between) > _FURTHEST:
            groups.append([])
            kinds = set()
        groups[-1] += reversed(line)
        kinds |= fresh
    return [group[::-1] for group in reversed(groups)]


def _by_line(text: str) -> list[Facts]:
    lines: list[Facts] = []
    for fact in _FACT.finditer(text):
        if not lines or _LINE_BREAK.search(text, lines[-1][-1].end(), fact.start()):
            lines.append([])
        lines[-1].append(fact)
    return lines


def _names_party(text: str, fact: re.Match[str]) -> bool:
    """As "To: jo@example.org" does, unlike an address in a sentence."""
    return text.endswith(("<", ":", ": ", "：", "* "), 0, fact.start())


def _start(text: str, facts: Facts) -> int:
    """That of its first fact's line, unless it runs on from his words or has fields above."""
    at = facts[0].start()
    start = _line_start(text, at)
    opening, lead = text[start:at], _DAY.sub("", text[start:at])
    if rule := _RULE.search(opening):
        return start + rule.start()
    long = len(lead.split()) > _LONGEST_LEAD
    joints = [*_RUN_ON.finditer(opening), *(_SENTENCE_END.finditer(lead) if long else ())]
    if joints and (long or facts[0].lastgroup != "address" or "  " in opening):
        return start + max(joint.end() for joint in joints)
    if start and _FIELD.match(lead) and facts[0].lastgroup != "address":
        above = _line_start(text, start - 1)  # it names the sender without his address
        return above if _FIELD.match(text, above, start) else start
    return start


def _lead(opening: str) -> str:
    """What precedes a heading's first fact, and might be the end of the player's words."""
    lead = _RULE.split(_DAY.sub("", opening))[0].rstrip("< ")
    names_sender = _FIELD.match(opening) and opening.endswith("<")
    suspect = len(lead.split()) > _LONGEST_LEAD or re.match(r"[a-z]+ [A-Z]", lead)
    return lead if suspect and not names_sender else ""


def _line_start(text: str, at: int) -> int:
    earliest = max(0, at - 20 * _FURTHEST)
    return max(earliest, text.rfind("\n", earliest, at) + 1)


def _without_rule(text: str) -> str:
    """Such as "---- Original message ----"."""
    text = text.rstrip()
    rule = _RULED_END.search(text, max(0, len(text) - 2 * _FURTHEST))
    return text[: rule.start()] if rule else text


def _without_last_line(text: str) -> Parted:
    """A heading that states nothing still introduces the quotation, as in "Rob wrote:"."""
    text = _without_rule(text)
    if not text.endswith((":", "：")):
        return Parted(text)
    start = _line_start(text, len(text))
    start += max((joint.end() for joint in _RUN_ON.finditer(text[start:])), default=0)
    return Parted(text[:start], _lead(re.split(r"\d", text[start:])[0]))
