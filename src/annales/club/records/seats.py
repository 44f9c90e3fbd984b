"""A seat, and what its player has sent."""

import hmac
from datetime import date, datetime

from msgspec import Struct

from annales.mithridates.model.battles import Result
from annales.mithridates.model.orders import Order

DAILY_LIMIT = 100  # of one seat's mails, and of its messages
MOST_WRITTEN = 10_000_000  # bytes of one player's messages, so that a campaign fits in its file


class Absence(Struct, frozen=True, forbid_unknown_fields=True):
    """Standing orders. With neither a `goal` nor the `bot`, the army holds."""

    last_turn: int | None = None
    until: date | None = None  # they cover each turn whose orders are due by that day
    since: date | None = None  # and not before this one
    goal: str | None = None  # a place to keep marching to
    bot: bool = False


class Holder(Struct, frozen=True):
    """Who played a seat at one time."""

    tenure: int
    person: str
    bot: bool


class Seat(Struct):
    token: str
    person: str = ""
    address: str = ""
    bot: str | None = None
    zone: str | None = None  # the player's own time zone
    tenure: int = 0  # how many players have had the seat before him
    day: date | None = None
    uses: dict[str, int] = {}  # on that day, by kind
    written: int = 0  # bytes
    last_message: int = 0  # counts those that were written to him
    reply_key: str = ""  # an earlier token, if his link was renewed but his reply codes were not
    shares_address: bool = False  # with whoever has a battle against him
    absence: Absence | None = None  # as secret as his orders

    @property
    def holder(self) -> Holder:
        return Holder(self.tenure, self.person, bool(self.bot))

    def reply_code(self, turn: int, rollbacks: int) -> str:
        key, term = self.reply_key or self.token, f"{rollbacks} {turn}"
        return hmac.new(key.encode(), term.encode(), "sha256").hexdigest()[:24]

    def allow(self, now: datetime, kind: str) -> bool:
        """Count one more of his mails or messages. False once he is over the day's limit."""
        if self.day != now.date():
            self.day, self.uses = now.date(), {}
        self.uses[kind] = self.uses.get(kind, 0) + 1
        return self.uses[kind] <= DAILY_LIMIT


class Sent(Struct, frozen=True):
    text: str  # as the player wrote it, in case of dispute
    order: Order
    ready: bool  # saved orders count either way; this only lets the turn resolve early
    at: datetime
    tenure: int = 0
    standing: bool = False  # his standing orders gave it


class Proposal(Struct, frozen=True):
    """A reading of a player's own words. Unless it was sure, it waits for his yes."""

    text: str  # in the strict language
    written: str
    at: datetime
    ready: bool = False
    result: str = ""  # the one that it reports or confirms, with its winner named

    @property
    def shown(self) -> str:
        return "; ".join(self.text.splitlines()) + f", meaning {self.result}" * bool(self.result)


class Claim(Struct):
    """One player's report of a battle, until the other confirms it."""

    by: str
    result: Result | None  # None proposes a quick battle
    amended: bool = False  # so a bare “confirm” by mail might mean the earlier one
    disputed: bool = False
    objection: str = ""  # the dispute, as the log tells it
    at: datetime | None = None  # when it was written
