"""Private links. The token follows the #, a part that browsers put in no request or referrer."""

from msgspec import Struct

from annales.club.campaigns import Opened
from annales.club.records import Campaign
from annales.club.step import Step
from annales.engine.errors import ForbiddenError


class Key(Struct):
    token: str
    link: str


class Links(Struct):
    id: str
    umpire: Key
    spectator: Key
    seats: dict[str, Key]


def key(opened: Opened, address: str, token: str) -> Key:
    return Key(token, f"{address.rstrip('/')}/campaigns/{opened.id}#{token}")


def links(opened: Opened, address: str) -> Links:
    """A player who is invited by mail gets his link there, and the umpire never sees it."""
    campaign = opened.campaign
    seats = {
        seat: key(opened, address, campaign.seats[seat].token)
        for seat in campaign.people
        if campaign.by_hand or campaign.links_only or not campaign.seats[seat].address
    }
    umpire = key(opened, address, campaign.umpire_token)
    return Links(opened.id, umpire, key(opened, address, campaign.spectator_token), seats)


def are_logged(campaign: Campaign) -> bool:
    """Once anyone has something to hide, the umpire sees a player's link only through `show`."""
    return bool(
        campaign.sent or campaign.last_moved or any(s.written for s in campaign.seats.values())
    )


def show(opened: Opened, step: Step, seat: str, address: str) -> Key:
    if not (shown := links(opened, address).seats.get(seat)):
        raise ForbiddenError("Only that player has the link. Replace the player to make a new one.")
    step.announce(f"The umpire looked up the private link of {step.name(seat)}.")
    return shown
