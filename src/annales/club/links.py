"""Private links. The token follows the #, a part that browsers put in no request or referrer."""

from msgspec import Struct

from annales.club.campaigns import Opened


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
        if campaign.by_hand or not campaign.seats[seat].address
    }
    umpire = key(opened, address, campaign.umpire_token)
    return Links(opened.id, umpire, key(opened, address, campaign.spectator_token), seats)
