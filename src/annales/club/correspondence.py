"""What a player's mail asks for. Chat is passed over; the rest is obeyed or refused."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from annales.club import claims, diplomacy, orders
from annales.club.notices import Topic
from annales.club.records import Stage
from annales.club.schedule import time_zone
from annales.club.step import Step
from annales.engine.errors import UnreadableError
from annales.mithridates import language

_WORDS = {
    "help": r"help",
    "status": r"status",
    "ready": r"(?:i am |i'm |i’m |we are )?ready",
    "wait": r"(?:i am |i'm |i’m )?not ready",
    "confirm": r"(?:i )?(?:confirm(?:ed)?|agreed?)(?: (?:it|that|this|the result))?",
    "dispute": r"(?:i )?disputed?\b[ :,-]*(?P<dispute_rest>.*)",
    "quick": r"quick battle",
    "start": r"(?:i will |i'll |i’ll )?start (?:at|in|from) (?P<start_rest>.+?)",
    "zone": r"time ?zone:? (?P<zone_rest>\S+?)",
}
_COMMAND = re.compile(
    r"\W*(?:please |yes,? )?(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in _WORDS.items())
    + r")(?:,? (?:please|thanks))?[\s.!?”\"]*",
    re.IGNORECASE,
)
_READY_AT_END = re.compile(r"(?<=[,;.]) ?(?:and )?ready\W*$", re.IGNORECASE)
_MESSAGE = re.compile(r"\W*(?:tell|message(?: to)?|write to) ([^:]{1,200}):(.*)", re.IGNORECASE)


@dataclass
class Asked:
    """A mail's lines, sorted by what they are."""

    commands: dict[str, str] = field(default_factory=dict)  # each with the rest of its line
    orders: list[str] = field(default_factory=list)
    result: list[str] = field(default_factory=list)
    readers: str = ""  # of a message, which is all that follows its first line
    message: list[str] = field(default_factory=list)


def obey(step: Step, seat: str, lines: Sequence[str], received: datetime) -> None:
    """All or nothing: a refusal means that no part of the mail was applied."""
    asked = _sort(step, seat, lines)
    if asked == Asked():
        raise UnreadableError(
            "Nothing in your mail reads as an order. Write each on a line of its own, outside any "
            "quotation, or write “help”."
        )
    if asked.readers:
        readers = language.read_players(step.view(seat), asked.readers)
        diplomacy.send(
            step,
            seat,
            step.campaign.people if readers is None else readers,
            "\n".join(asked.message),
        )
        step.notify(seat, Topic.RECEIPT, [f"Your message has gone to {asked.readers}."])
    _play(step, seat, asked, received)
    for command, rest in asked.commands.items():
        _COMMANDS[command](step, seat, rest, received)


def _sort(step: Step, seat: str, lines: Sequence[str]) -> Asked:
    asked, view = Asked(), step.view(seat)
    fighting = step.campaign.stage is Stage.BATTLES
    for number, line in enumerate(line[:2000] for line in lines):
        if message := _MESSAGE.fullmatch(line):
            asked.readers, asked.message = message[1].strip(), [message[2], *lines[number + 1 :]]
            break
        if command := _COMMAND.fullmatch(line):
            name = next(name for name in _WORDS if command[name])
            asked.commands[name] = command.groupdict().get(f"{name}_rest") or ""
        elif fighting and language.looks_like_result(line):
            asked.result.append(line)
        elif language.looks_like_order(view, order := _READY_AT_END.sub("", line)):
            asked.orders.append(order)
            asked.commands |= {"ready": ""} if order != line else {}
    return asked


def _play(step: Step, seat: str, asked: Asked, received: datetime) -> None:
    number = step.campaign.position.turn
    if asked.result:
        battle = claims.battle_of(step, seat)
        result = language.read_result(step.view(seat), battle, "\n".join(asked.result))
        asked.commands.pop("confirm", None)  # his own figures say whether he agrees
        asked.commands.pop("dispute", None)
        claims.report(step, seat, result)
    elif asked.orders and not asked.commands.keys() & {"confirm", "dispute", "quick"}:
        step.require(number, Stage.ORDERS)
        ready = asked.commands.pop("ready", None) is not None
        orders.take(step, seat, "\n".join(asked.orders), ready, received)


def _ready(ready: bool) -> Callable[[Step, str, str, datetime], None]:
    def declare(step: Step, seat: str, _: str, received: datetime) -> None:
        step.require(step.campaign.position.turn, Stage.ORDERS)
        orders.set_ready(step, seat, ready, received)

    return declare


def _start(step: Step, seat: str, place: str, received: datetime) -> None:
    step.require(step.campaign.position.turn, Stage.STARTS)
    orders.choose_start(step, seat, language.read_place(step.view(seat), place), received)


def set_zone(step: Step, seat: str, zone: str) -> None:
    step.campaign.seats[seat].zone = time_zone(zone).key


def _zone(step: Step, seat: str, zone: str, _: datetime) -> None:
    set_zone(step, seat, zone)
    step.notify(seat, Topic.RECEIPT, [f"Deadlines will also be given in {zone} time."])


_COMMANDS: dict[str, Callable[[Step, str, str, datetime], None]] = {
    "help": lambda step, seat, *_: step.notify(seat, Topic.HELP),
    "status": lambda step, seat, *_: step.notify(seat, Topic.STATUS),
    "ready": _ready(True),
    "wait": _ready(False),
    "confirm": lambda step, seat, *_: claims.confirm(step, seat, lambda claim: not claim.amended),
    "dispute": lambda step, seat, cause, _: claims.dispute(step, seat, cause),
    "quick": lambda step, seat, *_: claims.report(step, seat, None),
    "start": _start,
    "zone": _zone,
}
