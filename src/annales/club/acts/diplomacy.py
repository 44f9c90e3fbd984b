"""Private messages between players."""

from collections.abc import Iterable

from annales.club.records import DAILY_LIMIT, Campaign
from annales.club.records.notices import Message, Topic
from annales.club.step import Step
from annales.engine.english import listed
from annales.engine.errors import IllegalError, TooLargeError, TooManyError

LONGEST_MESSAGE = 5000  # characters


def send(step: Step, seat: str, to: Iterable[str], text: str) -> None:
    campaign, text = step.campaign, text.strip()
    readers = [key for key in dict.fromkeys(to) if key != seat]
    if not readers or not set(readers) <= set(campaign.people):
        others = listed((step.name(key) for key in campaign.people if key != seat), "or")
        raise IllegalError(f"Write to {others or 'a person'}. Bots read no messages.")
    if not text:
        raise IllegalError("The message is empty. Write something, and send it again.")
    if len(text) > LONGEST_MESSAGE:
        raise TooLargeError(f"A message may have {LONGEST_MESSAGE:,} characters. Shorten it.")
    if not campaign.seats[seat].allow(step.now, "messages"):
        raise TooManyError(f"A player may send {DAILY_LIMIT} messages a day. Try again tomorrow.")
    parties = {key: campaign.seats[key].tenure for key in (seat, *readers)}
    message = Message(campaign.journal_length + 1, step.now, seat, parties, text)
    step.write(message)
    for reader in readers:
        pass_on(step, reader, message)


def pass_on(step: Step, reader: str, message: Message) -> None:
    readers = listed(step.name(key) for key in message.parties if key != message.sender)
    heading = f"{step.name(message.sender)} writes to {readers}:"
    step.notify(reader, Topic.MESSAGE, [heading, message.text], message=message)


def may_read(campaign: Campaign, seat: str, message: Message) -> bool:
    """A seat is not a person: a newcomer does not inherit his forerunner's letters."""
    return message.parties.get(seat) == campaign.seats[seat].tenure


def answer(step: Step, seat: str, message: Message, text: str) -> None:
    """To everyone in the conversation who is still at the table."""
    campaign = step.campaign
    if not may_read(campaign, seat, message):
        raise IllegalError("That message was not written to you.")
    send(step, seat, [key for key in message.parties if may_read(campaign, key, message)], text)
