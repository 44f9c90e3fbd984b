"""A reply's lines, sorted into commands, a private message, and the words about play."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from annales.club.records import Stage
from annales.engine.english import listed
from annales.engine.errors import RefusalError, UnreadableError
from annales.mithridates import orders as language
from annales.mithridates.view import View

LONGEST_LINE = 2000  # characters that are looked at, to tell what a line is
CONTRADICTION = "Your mail gives two answers that contradict each other. Keep one."
_MOST_QUOTED = 5  # lines

_I_AM = r"(?:i am |i['’]?m |we are |we['’]re )?"
_GREETING = r"(?:(?:hi|hello|dear)(?: \w+)?[,!.:] |p\.? ?s\b[.:,]* )"
_WORDS = {
    "help": r"help(?: me)?",
    "status": r"status",
    "ready": rf"{_I_AM}ready(?: now| to go)?",
    "wait": rf"{_I_AM}(?:not ready|unready)(?: yet)?",
    "dispute": r"(?:i )?(?:disputed?|disagree|do(?: not|n['’]?t) agree)\b"
    r"(?: (?:it|that|this|the result)(?=\W*$|[:,.]))?[ :,.-]*(?P<dispute_rest>.*)",
    "zone": r"(?:my )?time ?zone(?: is|:)? (?P<zone_rest>\S+?)",
}
_COMMAND = re.compile(
    rf"\W*{_GREETING}?(?:(?:please|ok|okay|thanks)[,.!]? )?(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in _WORDS.items())
    + r")(?:[,.!]? (?:please|thanks|thank you|cheers)(?:,? (?-i:[A-Z]\w+))?)?[\s.!?”\"*]*",
    re.IGNORECASE,
)
_READY_AT_END = re.compile(rf"(?:[,;.] ?(?:and )?| and ){_I_AM}ready\W*$", re.IGNORECASE)
_OPENING = re.compile(rf"^{_GREETING}", re.IGNORECASE)
_MESSAGE = re.compile(r"\W*(?:tell|message(?: to)?|write to) ([^:]{1,200}):", re.IGNORECASE)
PIECE = re.compile(
    r"[-•*_ ]*(?:(?P<proclaims>(?:i |we )?proclaim|proclamation)|(?:for the )?gazette)[*_ ]*:[*_]*",
    re.IGNORECASE,
)
_AT_A_LOSS = re.compile(
    r"\bwhat(?: are|['’]re) (?:my|our|the) (?:options|choices)"
    r"|\b(?:what|where) (?:can|do|should|am) (?:i|we) (?:do|go|move|write|send|meant|supposed)\b"
    r"|\bhow (?:do|does) (?:i|we|this|it)\b"
    r"|\b(?:no idea|not sure|don['’]?t know) (?:what|how) (?:to|i|this)\b",
    re.IGNORECASE,
)
_LABEL = re.compile(r"\((?P<name>.{1,80}), turn (?P<turn>\d{1,3})\) ?")  # from a turn's link
_ANSWER = re.compile(r"\W*(?:yes|confirm(?:ed)?|quick battle|start at \w.*)\W*", re.IGNORECASE)


@dataclass
class Asked:
    commands: dict[str, str] = field(default_factory=dict)  # each with the rest of its line
    words: list[str] = field(default_factory=list)  # for the free-text reader
    label: tuple[str, int] | None = None  # whose orders these say they are, and for which turn
    readers: str = ""  # of a message, which is all that follows its first line
    message: list[str] = field(default_factory=list)
    arrangements: list[Callable[[], None]] = field(default_factory=list)  # for a club night


def addressed(lines: Sequence[str]) -> Asked | None:
    """The message that a line opens with “tell”. What stands above it is left as words."""
    for number, line in enumerate(lines):
        if message := _MESSAGE.match(line := " ".join(line.split())):
            text = [line[message.end() :], *lines[number + 1 :]]
            return Asked(words=list(lines[:number]), readers=message[1].strip(), message=text)
    return None


def sort(lines: Sequence[str]) -> Asked:
    asked = addressed(lines) or Asked(words=list(lines))
    own, asked.words = [" ".join(line.split()) for line in asked.words], []
    for line in filter(None, own):
        if label := _LABEL.match(line):
            asked.label, line = (label["name"], int(label["turn"])), line[label.end() :]
        if command := _COMMAND.fullmatch(line[:LONGEST_LINE]):
            name = next(name for name in _WORDS if command[name])
            asked.commands[name] = command.groupdict().get(f"{name}_rest") or ""
        else:
            asked.words.append(rest := _READY_AT_END.sub("", line))
            asked.commands |= {"ready": ""} if rest != line else {}
    if {"ready", "wait"} <= asked.commands.keys():
        raise UnreadableError(CONTRADICTION)
    return asked


def asks_for_help(line: str) -> bool:
    return bool(_AT_A_LOSS.search(line))


def may_be_a_message(sentence: str) -> bool:
    return "tell" in sentence.lower().split()[:2]


def is_request(view: View, stage: Stage, line: str) -> bool:
    """Whether a line of doubtful authorship is, in the strict language, more than chat."""
    line = " ".join(line.split())[:LONGEST_LINE]
    return bool(
        _MESSAGE.match(line)
        or PIECE.match(line)
        or _COMMAND.fullmatch(line)
        or _ANSWER.fullmatch(line)
        or (stage is Stage.BATTLES and language.looks_like_result(line))
        or language.looks_like_order(view, _READY_AT_END.sub("", line))
    )


def attempts_order(view: View, lines: Sequence[str]) -> bool:
    """Generously: chat that names a place may be an order in words that we do not know."""
    try:
        asked = sort(lines)
    except UnreadableError:
        return True
    return (
        bool({"ready", "wait"} & asked.commands.keys())
        or any(_may_be_order(view, line[:LONGEST_LINE]) for line in asked.words)
        or any(is_order(view, line) for line in asked.message[1:])
    )


def _may_be_order(view: View, line: str) -> bool:
    words = " ".join(["", *re.findall(r"\w+", line.lower()), ""])
    names_a_place = any(f" {place.lower()} " in words for place in view.board.places)
    return names_a_place or language.looks_like_order(view, line)


def is_order(view: View, line: str) -> bool:
    """Stricter than looking like one: these very words would be carried out."""
    order = _OPENING.sub("", _READY_AT_END.sub("", line))
    try:
        return language.looks_like_order(view, order) and bool(language.read(view, order))
    except RefusalError:
        return False


def quoted(line: str) -> str:
    return f"“{line}”" if len(line) <= 120 else f"“{line[:120]}…”"


def quoted_all(lines: Sequence[str]) -> str:
    return listed(map(quoted, lines[:_MOST_QUOTED]))
