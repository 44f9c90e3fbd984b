"""A mail's lines, sorted by what they ask for."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from annales.club.records import Stage
from annales.engine.errors import RefusalError, UnreadableError
from annales.mithridates import orders as language
from annales.mithridates.view import View

LONGEST_LINE = 2000  # characters that are looked at, to tell what a line is

_I_AM = r"(?:i am |i['’]?m |we are |we['’]re )?"
_GREETING = r"(?:(?:hi|hello|dear)(?: \w+)?[,!.:] |p\.? ?s\b[.:,]* )"
_WORDS = {
    "help": r"help(?: me)?",
    "status": r"status",
    "ready": rf"{_I_AM}ready(?: now| to go)?",
    "wait": rf"{_I_AM}(?:not ready|unready)(?: yet)?",
    "confirm": r"(?:i )?(?:confirm(?:ed)?|agreed?)(?: (?:it|that|this|the result))?"
    r"(?:[,.! –—-]+good game)?",
    "dispute": r"(?:i )?(?:disputed?|disagree|do(?: not|n['’]?t) agree)\b"
    r"(?: (?:it|that|this|the result)(?=\W*$|[:,.]))?[ :,.-]*(?P<dispute_rest>.*)",
    "quick": r"(?:let['’]?s (?:have|use|do) )?(?:a )?quick[ -]battle",
    "start": r"(?:i will |i['’]ll )?start(?:ing)?"
    r"(?:(?: at| in| from|:) | (?=(?-i:[A-Z])))(?P<start_rest>.+?)",
    "zone": r"(?:my )?time ?zone(?: is|:)? (?P<zone_rest>\S+?)",
}
_COMMAND = re.compile(
    rf"\W*{_GREETING}?(?:(?:please|yes|ok|okay|thanks)[,.!]? )?(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in _WORDS.items())
    + r")(?:[,.!]? (?:please|thanks|thank you|cheers)(?:,? (?-i:[A-Z]\w+))?)?[\s.!?”\"*]*",
    re.IGNORECASE,
)
_READY_AT_END = re.compile(rf"(?:[,;.] ?(?:and )?| and ){_I_AM}ready\W*$", re.IGNORECASE)
_OPENING = re.compile(rf"^{_GREETING}", re.IGNORECASE)
_MESSAGE = re.compile(r"\W*(?:tell|message(?: to)?|write to) ([^:]{1,200}):", re.IGNORECASE)
_CONDITION = re.compile(
    r"\b(?:if|unless|otherwise|except|provid(?:ed|ing)|assuming|until|in case|[as][so] long as)\b"
    r"|^\W*(?:or|else|when|should|but not)\b",
    re.IGNORECASE,
)
_TO_THE_UMPIRE = re.compile(r"\b(?:you|your|let me know)\b", re.IGNORECASE)
_SECOND_THOUGHTS = re.compile(
    r"\b(?:cancel|scratch|ignore|forget|disregard) (?:that|this|the above)\b", re.IGNORECASE
)
_OF_RESULTS = re.compile(r"\d|\b(?:won|lost|beat|br[eo][ak]\w*|conced\w+)\b", re.IGNORECASE)
_OF_BATTLES = {"confirm", "dispute", "quick"}


@dataclass
class Asked:
    commands: dict[str, str] = field(default_factory=dict)  # each with the rest of its line
    orders: list[str] = field(default_factory=list)
    result: list[str] = field(default_factory=list)
    readers: str = ""  # of a message, which is all that follows its first line
    message: list[str] = field(default_factory=list)
    chat: list[str] = field(default_factory=list)

    @property
    def plays(self) -> bool:
        return bool(self.orders or self.result or self.commands.keys() - {"help", "status", "zone"})


def addressed(lines: Sequence[str]) -> Asked | None:
    """The message that a line opens with “tell”. What stands above it is left as chat."""
    for number, line in enumerate(lines):
        if message := _MESSAGE.match(line := " ".join(line.split())):
            text = [line[message.end() :], *lines[number + 1 :]]
            return Asked(readers=message[1].strip(), message=text, chat=list(lines[:number]))
    return None


def sort(view: View, stage: Stage, lines: Sequence[str]) -> Asked:
    asked = addressed(lines) or Asked(chat=list(lines))
    own, asked.chat = [" ".join(line.split()) for line in asked.chat], []
    for line in filter(None, own):
        _sort_line(asked, view, stage, line)
    _refuse_doubts(asked, view, own)
    _set_aside_other_stages(asked, stage)
    return asked


def _sort_line(asked: Asked, view: View, stage: Stage, line: str) -> None:
    start = line[:LONGEST_LINE]
    if command := _COMMAND.fullmatch(start):
        name = next(name for name in _WORDS if command[name])
        asked.commands[name] = command.groupdict().get(f"{name}_rest") or ""
    elif stage is Stage.BATTLES and language.looks_like_result(start):
        for sentence in re.split(r"(?<=[.!?]) (?=[A-Z])", line):  # "Great game! I won 20-5."
            reports = language.looks_like_result(sentence) or _OF_RESULTS.search(sentence)
            (asked.result if reports else asked.chat).append(sentence)
    elif stage is Stage.STARTS and (place := line.rstrip(".!").title()) in view.board.places:
        asked.commands["start"] = place
    elif language.looks_like_order(view, order := _READY_AT_END.sub("", line)):
        asked.orders.append(_OPENING.sub("", order))
        asked.commands |= {"ready": ""} if order != line else {}
    else:
        asked.chat.append(line)


def _refuse_doubts(asked: Asked, view: View, lines: list[str]) -> None:
    """To obey one line and pass over the next would be to obey what nobody ordered."""
    if not asked.plays:
        return
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        beside = any(order in (before, after) for order in asked.orders)
        of_the_game = names_something(view, line) or (beside and not _TO_THE_UMPIRE.search(line))
        qualifies = _SECOND_THOUGHTS.search(line) or (_CONDITION.search(line) and of_the_game)
        if qualifies and line in asked.chat:
            raise UnreadableError(
                f"{quoted(line)} reads as a condition or a second thought, and an order can have "
                "neither. Write one plan, without that line."
            )
    commands = asked.commands.keys()
    answers = {"quick"} & commands | {"a result"} if asked.result else _OF_BATTLES & commands
    if len(answers) > 1 or {"ready", "wait"} <= commands:
        raise UnreadableError("Your mail gives two answers that contradict each other. Keep one.")


def _set_aside_other_stages(asked: Asked, stage: Stage) -> None:
    """An “agreed” beside an order is chat, and so is talk of marching beside a battle's result."""
    if stage is Stage.ORDERS and asked.orders:
        asked.commands.pop("confirm", None)
    elif stage is Stage.BATTLES and (asked.result or _OF_BATTLES & asked.commands.keys()):
        asked.chat, asked.orders = asked.chat + asked.orders, []
        asked.commands.pop("ready", None)


def is_request(view: View, stage: Stage, line: str) -> bool:
    """Whether the line, by itself, would be more than chat."""
    asked = Asked()
    _sort_line(asked, view, stage, " ".join(line.split()))
    return bool(_MESSAGE.match(line) or asked.commands or asked.orders or asked.result)


def attempts_order(view: View, lines: Sequence[str]) -> bool:
    """Generously: chat that names a place may be an order in words that we do not know."""
    try:
        asked = sort(view, Stage.ORDERS, lines)
    except UnreadableError:  # only a mail that plays can be in doubt
        return True
    return (
        bool(asked.orders or {"ready", "wait"} & asked.commands.keys())
        or any(_names(line, view.board.places) for line in asked.chat)
        or any(language.resembles_order(view, line) for line in asked.chat)
        or any(is_order(view, line) for line in asked.message[1:])
    )


def names_something(view: View, line: str) -> bool:
    players = view.position.players
    names = (*view.board.places, *view.board.provinces, *players, "rome")
    return _names(line, (*names, *(player.name for player in players.values())))


def _names(line: str, names: Iterable[str]) -> bool:
    words = " ".join(["", *re.findall(r"\w+", line.lower()), ""])
    return any(f" {name.lower()} " in words for name in names)


def is_order(view: View, line: str) -> bool:
    """Stricter than looking like one: these very words would be carried out."""
    order = _OPENING.sub("", _READY_AT_END.sub("", line))
    try:
        return language.looks_like_order(view, order) and bool(language.read(view, order))
    except RefusalError:
        return False


def quoted(line: str) -> str:
    return f"“{line}”" if len(line) <= 120 else f"“{line[:120]}…”"
