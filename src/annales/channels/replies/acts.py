"""What a player's mail asks for. Chat is passed over; the rest is obeyed or refused."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime

from annales.channels.envelopes import Body, Words
from annales.channels.replies import copies, requests
from annales.channels.replies.requests import Asked, quoted
from annales.club.acts import claims, diplomacy, orders
from annales.club.campaigns import Campaigns, Opened
from annales.club.notices import Message, Topic
from annales.club.records import Stage
from annales.club.step import Step
from annales.engine.english import listed
from annales.engine.errors import UnreadableError
from annales.mithridates import orders as language

_GREETING_WORDS = 3  # a line no longer than this is not worth a mention
_MOST_QUOTED = 5  # lines
_WANTED = {
    Stage.STARTS: "a choice, such as “start at” and a place",
    Stage.ORDERS: "an order",
    Stage.BATTLES: "a result, or as “confirm” or “dispute”",
}


def receive(
    campaigns: Campaigns,
    opened: Opened,
    step: Step,
    seat: str,
    body: Body,
    thread: int | None,
    received: datetime,
) -> None:
    """Every adapter's way in. `thread` is the private message that the reply answers."""
    words = copies.own_words(campaigns, opened, seat, body)
    if thread:
        _answer(step, seat, campaigns.message(opened, thread), words)
    else:
        obey(step, seat, words, received)


def obey(step: Step, seat: str, words: Words, received: datetime) -> None:
    """All or nothing: a refusal means that no part of the mail was applied."""
    asked = requests.sort(step.view(seat), step.campaign.stage, words.lines)
    unread = _unread(step, seat, words, messaging=bool(asked.readers))
    if not (asked.plays or asked.commands or asked.readers):
        wanted = _WANTED.get(step.campaign.stage, "a request")
        raise UnreadableError(
            " ".join(unread)
            or f"Nothing in your mail reads as {wanted}. If you meant one, write it on a line of "
            "its own, at the top, above any quoted letter, or write “help”."
        )
    if asked.readers:
        _write(step, seat, asked)
    doubts = [*_misspelt(step, seat, asked), *unread]
    remarks = [*_passed_over(step, seat, asked), *doubts]
    if doubts and step.campaign.stage is Stage.ORDERS:
        remarks += _hold_back_ready(step, seat, asked)
    _play(step, seat, asked, received)
    for command, rest in asked.commands.items():
        _COMMANDS[command](step, seat, rest, received)
    step.add_to_receipt(seat, remarks)


def _answer(step: Step, seat: str, message: Message, words: Words) -> None:
    """A reply to a message is a message, and holds no orders."""
    unread = _unread(step, seat, words, messaging=True)
    if unread and not words.lines:
        raise UnreadableError(" ".join(unread))
    _keep_orders_private(step, seat, words.lines)
    if (asked := requests.addressed(words.lines)) and _names_players(step, seat, asked.readers):
        _write(step, seat, asked)  # he has chosen its readers, who may not be the conversation's
        above = listed(map(quoted, asked.chat[:_MOST_QUOTED]))
        left = [f"Not passed on, as it stood above “tell”: {above}"] if above else []
        step.add_to_receipt(seat, [*left, *unread])
        return
    diplomacy.answer(step, seat, message, "\n".join(words.lines))
    passed = "Your answer was passed on as a message. It was not read for orders."
    step.notify(seat, Topic.RECEIPT, [passed, *unread])


def _names_players(step: Step, seat: str, readers: str) -> bool:
    """Unlike "Tell me: what do you want?"."""
    try:
        language.read_players(step.view(seat), _by_seat(step, readers))
    except UnreadableError:
        return False
    return True


def _unread(step: Step, seat: str, words: Words, messaging: bool) -> list[str]:
    """He is told of each request among them, and of any sentence if he is writing a message."""
    view, stage = step.view(seat), step.campaign.stage
    lines = [
        quoted(line)
        for line in words.unread
        if requests.is_request(view, stage, line)
        or (messaging and len(line.split()) > _GREETING_WORDS)
    ]
    said = (
        f"Not read, as it stood in the quoted letter or a signature: {listed(lines[:_MOST_QUOTED])}"
        ". If you meant it, send all that you want again, at the very top of a new reply."
    )
    said += " The umpire may instead move it to the top of what he pastes." * step.campaign.by_hand
    return [said] if lines else []


def _misspelt(step: Step, seat: str, asked: Asked) -> list[str]:
    """Such lines are taken out of the chat, and shown to him. His own name is not among them."""
    view, own = step.view(seat), step.campaign.seats[seat].person.casefold().split()
    lines = [
        line
        for line in asked.chat
        if step.campaign.stage is Stage.ORDERS
        and language.resembles_order(view, line)
        and line.casefold().split()[0].strip(".,") not in own
    ]
    asked.chat = [line for line in asked.chat if line not in lines]
    said = (
        f"Not understood, and passed over: {listed(map(quoted, lines[:_MOST_QUOTED]))}. If it was "
        "part of your orders, mend its spelling and send them all again."
    )
    return [said] if lines else []


def _hold_back_ready(step: Step, seat: str, asked: Asked) -> list[str]:
    """Or the turn might be played before he could send what was missed."""
    sent = step.campaign.sent.get(seat)
    if asked.commands.pop("ready", None) is None and not (sent and sent.ready):
        return []
    step.campaign.unready(seat)
    return ["So you do not count as ready. If nothing was missed, reply with “ready” alone."]


def _write(step: Step, seat: str, asked: Asked) -> None:
    _keep_orders_private(step, seat, asked.message[1:])
    named = language.read_players(step.view(seat), _by_seat(step, asked.readers))
    readers = step.campaign.people if named is None else named
    diplomacy.send(step, seat, readers, "\n".join(asked.message))
    names = listed(step.name(key) for key in dict.fromkeys(readers) if key != seat)
    gone = "is with the umpire, to go" if step.campaign.by_hand else "has gone"
    step.notify(seat, Topic.RECEIPT, [f"Your message {gone} to {names}."])


def _by_seat(step: Step, text: str) -> str:
    """Clubmates call each other by name. One that could mean two players is left as it is."""
    seats, players = step.campaign.seats, step.campaign.position.players
    taken = {name.lower() for key, player in players.items() for name in (key, player.name)}
    owners = defaultdict(set)
    for key, seat in seats.items():
        for name in filter(None, (seat.person, *seat.person.split()[:1])):
            owners[name.lower()].add(key)
    for name in sorted(owners.keys() - taken, key=len, reverse=True):
        if len(owners[name]) == 1:
            whole = rf"(?<!\w){re.escape(name)}(?:['’]s)?(?!\w)"
            text = re.sub(whole, min(owners[name]), text, flags=re.IGNORECASE)
    return text


def _keep_orders_private(step: Step, seat: str, message: Sequence[str]) -> None:
    """An order that was meant for the umpire must not go to a rival, and be lost as well."""
    view = step.view(seat)
    for line in message if step.campaign.stage is Stage.ORDERS else ():
        if requests.is_order(view, line):
            raise UnreadableError(
                f"{quoted(line.strip())} reads as an order, so your message was not passed on. If "
                "it is your order, reply to this mail with it, above any message. If it is for "
                "another player, reply with “tell”, his seat, a colon and the words, on one line."
            )


def _passed_over(step: Step, seat: str, asked: Asked) -> list[str]:
    """He is told, in case he meant something by it."""
    view = step.view(seat)
    lines = [
        quoted(line)
        for line in asked.chat
        if len(line.split()) > _GREETING_WORDS
        or requests.names_something(view, line)
        or requests.is_order(view, line)
    ]
    return [f"Passed over as chat: {listed(lines[:_MOST_QUOTED])}"] if lines and asked.plays else []


def _play(step: Step, seat: str, asked: Asked, received: datetime) -> None:
    if asked.result:
        battle = claims.battle_of(step, seat)
        report = _by_seat(step, "\n".join(asked.result))
        result = language.read_result(step.view(seat), battle, report)
        asked.commands.pop("confirm", None)  # his own figures say whether he agrees
        asked.commands.pop("dispute", None)
        claims.report(step, seat, result)
    elif asked.orders:
        step.require(step.campaign.position.turn, Stage.ORDERS)
        asked.commands.pop("wait", None)
        _order(step, seat, asked.orders, asked.commands.pop("ready", None) is not None, received)


def _order(step: Step, seat: str, lines: list[str], ready: bool, received: datetime) -> None:
    try:
        orders.take(step, seat, "\n".join(lines), ready, received)
    except UnreadableError as fault:
        if len(lines) == 1:
            raise
        taken = listed(map(quoted, lines[:_MOST_QUOTED]))
        raise UnreadableError(
            f"These lines were read together as your order: {taken}. If one was only chat, send "
            f"the order again without it. Otherwise: {fault}"
        ) from fault


def _ready(ready: bool) -> Callable[[Step, str, str, datetime], None]:
    def declare(step: Step, seat: str, _: str, received: datetime) -> None:
        step.require(step.campaign.position.turn, Stage.ORDERS)
        orders.set_ready(step, seat, ready, received)

    return declare


def _start(step: Step, seat: str, place: str, received: datetime) -> None:
    step.require(step.campaign.position.turn, Stage.STARTS)
    orders.choose_start(step, seat, language.read_place(step.view(seat), place), received)


def _zone(step: Step, seat: str, zone: str, _: datetime) -> None:
    orders.set_zone(step, seat, zone)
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
