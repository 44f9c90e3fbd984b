"""Private messages in replies: “tell Pontus: …”, and the answer to a message."""

import re
from collections import defaultdict
from collections.abc import Sequence

from annales.channels.replies import requests
from annales.channels.replies.requests import Asked, quoted
from annales.club.acts import diplomacy
from annales.club.records import Stage
from annales.club.records.notices import Message, Topic
from annales.club.step import Step
from annales.engine.english import listed
from annales.engine.errors import UnreadableError
from annales.mithridates import orders as language


def answer(step: Step, seat: str, message: Message, lines: list[str], unread: list[str]) -> None:
    """A reply to a message is a message, and holds no orders."""
    if unread and not lines:
        raise UnreadableError(" ".join(unread))
    _keep_orders_private(step, seat, lines)
    if (asked := requests.addressed(lines)) and _names_players(step, seat, asked.readers):
        write(step, seat, asked)  # he has chosen its readers, who may not be the conversation's
        above = requests.quoted_all(asked.words)
        left = [f"Not passed on, as it stood above “tell”: {above}"] if above else []
        step.add_to_receipt(seat, [*left, *unread])
        return
    diplomacy.answer(step, seat, message, "\n".join(lines))
    passed = "Your answer was passed on as a message. It was not read for orders."
    step.notify(seat, Topic.RECEIPT, [passed, *unread], asks=bool(unread))


def _names_players(step: Step, seat: str, readers: str) -> bool:
    """Unlike "Tell me: what do you want?"."""
    try:
        language.read_players(step.view(seat), _by_seat(step, readers))
    except UnreadableError:
        return False
    return True


def write(step: Step, seat: str, asked: Asked) -> None:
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
                "another player, reply with “tell”, the seat, a colon and the words, on one line."
            )
