"""Correcting a player's name or address. He stays the same player, with his orders and messages."""

from collections.abc import Sequence

from msgspec import Struct

from annales.club import hosting
from annales.club.acts import diplomacy
from annales.club.campaigns import Campaigns, Opened
from annales.club.founding import MailAddress, Name, deliverable, new_token, one_line
from annales.club.records.notices import Message, Notice, Topic
from annales.club.step import Step
from annales.engine.codec import unpack
from annales.store.post import Fate, Parcel

MESSAGES_SENT_AGAIN = 10


class Details(Struct, frozen=True, forbid_unknown_fields=True):
    """Whatever is left out stays as it is."""

    person: Name | None = None
    address: MailAddress | None = None
    astray: bool = False  # somebody else may have had his letters, or his link


def correct(campaigns: Campaigns, opened: Opened, step: Step, key: str, new: Details) -> None:
    step.campaign.require_person(key)
    seat, name = step.campaign.seats[key], step.name(key)
    address = seat.address if new.address is None else deliverable(new.address)
    if new.person is not None and one_line(new.person) != seat.person:
        was, seat.person = seat.person or "unnamed", one_line(new.person)
        step.log(f"The umpire corrected the name of {name}'s player from {was} to {seat.person}.")
    if address == seat.address and not new.astray:
        return
    was_written_to = bool(seat.address and _letters(campaigns, opened, key, Fate.SENT))
    if new.astray or (was_written_to and hosting.public_url()):  # his invitation held his link
        seat.token = new_token()
    if new.astray or was_written_to:
        seat.reply_key = new_token()
    moved, seat.address = address != seat.address, address
    said = [f"The umpire changed the mail address of {name}."] * moved
    said += [f"The letters or link of {name} may have reached somebody else."] * new.astray
    quiet = step.campaign.by_hand and not new.astray  # the umpire sees every letter anyway
    if quiet and not was_written_to:
        step.log(" ".join(said))
        return
    step.notify(key, Topic.INVITATION, asks=True)  # so it is his own letter, and no bulletin
    tell = step.log if quiet else step.announce  # or an umpire could take a rival's letters unseen
    tell(" ".join(said))
    step.notify(key, Topic.STATUS)
    if new.astray:
        _send_again(step, key, campaigns.messages(opened, key))


def _send_again(step: Step, key: str, messages: Sequence[Message]) -> None:
    for message in [one for one in messages if one.sender != key][-MESSAGES_SENT_AGAIN:]:
        diplomacy.pass_on(step, key, message)


def retry_letters(campaigns: Campaigns, opened: Opened, key: str, now: float) -> None:
    """What bounced from the old address goes to the new."""
    fate = Fate.BY_HAND if opened.campaign.by_hand else Fate.WAITING
    for parcel in _letters(campaigns, opened, key, Fate.FAILED):
        campaigns.post.settle(parcel, fate)
        campaigns.post.claim(parcel, until=now)


def _letters(campaigns: Campaigns, opened: Opened, key: str, fate: Fate) -> list[Parcel]:
    parcels = campaigns.post.parcels(opened.id, fate)
    return [parcel for parcel in parcels if unpack(parcel.body, Notice).to == key]
