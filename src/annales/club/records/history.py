"""The turns that have been played."""

from msgspec import Struct

from annales.club.records.dice import Proof, Roll
from annales.club.records.nights import Night
from annales.club.records.seats import Holder, Sent
from annales.mithridates.model.events import Event
from annales.mithridates.model.orders import Demand, Order
from annales.mithridates.model.position import Position
from annales.mithridates.quick_battle import Fought


class QuickBattle(Struct, frozen=True):
    site: str
    fought: Fought
    secret: str
    rolls: list[Roll] = []


class Entry(Struct, omit_defaults=True):
    """What one step added to one turn's history."""

    events: list[Event] = []
    sent: dict[str, Sent] = {}  # the orders that were carried out
    demands: list[Demand] = []
    quick_battles: list[QuickBattle] = []
    secret: str | None = None  # of the turn's dice, after their last roll
    seal: str = ""  # of the turn's dice, as published when it opened
    battle_seals: dict[str, str] = {}  # by site, as published when the battles were fixed
    bots_orders: dict[str, Order] = {}
    rolls: list[Roll] = []  # of the turn's dice
    replaced_secret: str = ""  # an import gave the turn new dice, under `seal`, in place of these
    unverified: bool = False  # the rolls of this turn could not be recovered from format 1
    nights: dict[str, Night] = {}  # by site, for the battles that were played on the table
    missed: list[str] = []  # the people who had an army, and sent it no orders
    holders: dict[str, Holder] = {}  # by seat, when the moves were made


class TurnRecord(Entry, kw_only=True):
    """One turn as it was played, or as far as it has got."""

    before: Position
    after: Position
    replaced: list[Proof] = []

    @classmethod
    def of(cls, before: Position, after: Position, entries: list[Entry]) -> "TurnRecord":
        record = cls(before=before, after=after)
        for entry in entries:
            if entry.replaced_secret:
                record.replaced.append(
                    Proof(None, record.seal, entry.replaced_secret, record.rolls)
                )
                record.seal, record.rolls = entry.seal, []
            record.rolls += entry.rolls
            record.unverified |= entry.unverified
            record.events += entry.events
            record.sent |= entry.sent
            record.missed += entry.missed
            record.holders |= entry.holders
            record.nights |= entry.nights
            record.demands += entry.demands
            record.quick_battles += entry.quick_battles
            record.secret = entry.secret
            record.seal = record.seal or entry.seal
            record.battle_seals |= entry.battle_seals
            record.bots_orders |= entry.bots_orders
        return record

    @property
    def orders(self) -> dict[str, Order]:
        return {key: sent.order for key, sent in self.sent.items()} | self.bots_orders
