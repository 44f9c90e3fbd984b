"""Private links. The token follows the #, a part that browsers put in no request or referrer."""

from msgspec import Struct

from annales.club.campaigns import Opened


class Key(Struct):
    token: str
    link: str


class Links(Struct):
    id: str
    umpire: Key
    seats: dict[str, Key]


def links(opened: Opened, address: str) -> Links:
    campaign = opened.campaign

    def key(token: str) -> Key:
        return Key(token, f"{address.rstrip('/')}/campaigns/{opened.id}#{token}")

    seats = {seat: key(campaign.seats[seat].token) for seat in campaign.people}
    return Links(opened.id, key(campaign.umpire_token), seats)
