"""Whose name or address is this? Where two players could be meant, nobody's."""

import re
import unicodedata
from functools import cache
from zlib import crc32

from annales.club.records import Campaign
from annales.club.records.notices import UMPIRE

NOBODY = "nobody"  # who plays: a spectator in the chat, say
_MOST_REMEMBERED = 200  # names
_HIMSELF = {"me", "you", "umpire", "annales"}


def words_of(name: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", name.casefold())
    return re.findall(r"[^\W_]+", "".join(one for one in plain if not unicodedata.combining(one)))


def own_seat(campaign: Campaign) -> str | None:
    """The umpire's, if he plays and his address shows which it is."""
    address = campaign.umpire_address.lower()
    seats = [key for key in campaign.people if campaign.seats[key].address.lower() == address]
    return seats[0] if address and len(seats) == 1 else None


class Writers:
    """Gives a seat's key, UMPIRE or NOBODY."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._own = campaign, own_seat(campaign)
        self._matching = cache(self._match)

    def candidates(self, name: str, address: str = "") -> list[str]:
        remembered = self._remembered(name, address)
        return [remembered] if remembered else self._matching(name, address)

    def of(self, name: str, address: str = "") -> str | None:
        found = self.candidates(name, address)
        return found[0] if len(found) == 1 else None

    def is_known(self, name: str) -> bool:
        return len(name.split()) <= 4 and bool(self.candidates(name))

    def learn(self, name: str, address: str, writer: str) -> None:
        """Giving one message to another player does not rename a player, nor settle two Daves."""
        key, found = _key(name, address), self._matching(name, address)
        if key and (not found or (len(found) == 1 and writer == UMPIRE)):
            names = self._campaign.pasted.names
            names[key] = writer, self._tenure(writer)
            if len(names) > _MOST_REMEMBERED:
                del names[next(iter(names))]
        elif writer in found:
            self._campaign.pasted.names.pop(key, None)

    def _remembered(self, name: str, address: str) -> str | None:
        campaign = self._campaign
        writer, tenure = campaign.pasted.names.get(_key(name, address), ("", 0))
        present = writer in (*campaign.people, UMPIRE, NOBODY)
        return writer if present and tenure == self._tenure(writer) else None

    def _tenure(self, writer: str) -> int:
        """It changes when the seat, or the umpire's chair, changes hands."""
        campaign = self._campaign
        if writer == UMPIRE:
            return crc32(campaign.umpire_address.encode())
        return campaign.seats[writer].tenure if writer in campaign.seats else 0

    def _match(self, name: str, address: str) -> list[str]:
        campaign, words = self._campaign, words_of(name)
        if address and address == campaign.umpire_address.lower():
            return [UMPIRE]
        found = [key for key in campaign.people if campaign.seats[key].address.lower() == address]
        if not (address and found):
            if " ".join(words) in _HIMSELF or (words and words == words_of(campaign.name)):
                return [UMPIRE]
            found = self._named(words, campaign.people)
            found += [UMPIRE] * self._may_be_umpire(words, found)
        elif len(found) > 1:  # they share an address
            found = self._named(words, found) or found
        return [UMPIRE if key == self._own else key for key in found]

    def _may_be_umpire(self, words: list[str], players: list[str]) -> bool:
        """Not if his own seat is among those `players`, or one of them is named in full."""
        own, seats = words_of(self._campaign.umpire_name), self._campaign.seats
        playing = any(key == self._own or words_of(seats[key].person) == own for key in players)
        return _may_be(words, own) and not playing and not (players and len(words) > 1)

    def _named(self, words: list[str], keys: list[str]) -> list[str]:
        campaign = self._campaign
        persons = {key: words_of(campaign.seats[key].person) for key in keys}
        if len(words) > 1 and (
            whole := [key for key in keys if sorted(persons[key]) == sorted(words)]
        ):
            return whole
        return [key for key in keys if self._may_be_seat(words, key, persons[key])]

    def _may_be_seat(self, words: list[str], key: str, person: list[str]) -> bool:
        """“Ann”, “Pontus” or “Pontus (Ann)”."""
        seat = {*words_of(key), *words_of(self._campaign.position.players[key].name)}
        rest = [word for word in words if word not in seat]
        return _may_be(words, person) or (rest != words and (not rest or _may_be(rest, person)))


def _key(name: str, address: str) -> str:
    return (address or " ".join(words_of(name)) or name)[:100]


def _may_be(written: list[str], person: list[str]) -> bool:
    """“Ann”, “Ann L”, “annlee” and “Ann Lee (club)” may all be Ann Lee. “Ann Smith” may not."""
    if not (written and person):
        return False
    if "".join(written) == "".join(person):
        return True
    if written[0] != person[0]:
        return False
    if len(written) == 1 or len(person) == 1:
        return True
    return person[-1] in written or (len(written[1]) == 1 and person[-1].startswith(written[1]))
