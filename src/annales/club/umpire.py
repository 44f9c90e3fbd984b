"""The umpire's routine: open a turn, take orders, make the moves, take results, close it."""

import secrets
from collections import defaultdict
from contextlib import suppress
from hashlib import sha256

from msgspec.structs import replace

from annales.club.records import Battles, Campaign, Entry, QuickBattle, Sent, Stage, Theatre
from annales.engine.dice import Dice
from annales.engine.errors import IllegalError, StaleError
from annales.mithridates import demands, language, quick_battle, turn
from annales.mithridates.battles import Battle, Result
from annales.mithridates.bots import BOTS
from annales.mithridates.chance import Sealed
from annales.mithridates.orders import Demand, Order
from annales.mithridates.position import Position, Role
from annales.mithridates.view import View, view_of


def seat_view(theatre: Theatre, campaign: Campaign, seat: str) -> View:
    return view_of(theatre.board, campaign.options, campaign.position, campaign.demands, seat)


def may_be_quick(campaign: Campaign, battle: Battle) -> bool:
    """A bot cannot come to the table, so its battles always may."""
    bots = any(campaign.seats[key].bot for key in battle.forces)
    return bots or campaign.battles is not Battles.TABLETOP


class Umpire:
    """One step's work on a campaign, and the history that it makes."""

    def __init__(self, theatre: Theatre, campaign: Campaign) -> None:
        self.theatre = theatre
        self.board = theatre.board
        self.campaign = campaign
        self.entries: defaultdict[int, Entry] = defaultdict(Entry)  # by turn
        self.snapshots: list[Position] = []

    def require(self, number: int, stage: Stage) -> None:
        """Whatever a player sends belongs to one turn, and never runs in another."""
        campaign = self.campaign
        if campaign.stage is Stage.OVER:
            raise StaleError("The campaign is over.")
        if number != campaign.position.turn:
            raise StaleError(
                f"That was for turn {number}, and it is turn {campaign.position.turn}."
            )
        if campaign.stage is not stage:
            made = "have been made" if stage is Stage.ORDERS else "have not been made yet"
            raise StaleError(f"The moves of turn {number} {made}.")

    def open_turn(self) -> None:
        campaign = self.campaign
        self.snapshots.append(campaign.position)
        campaign.secret = self._fresh_secret("turn")
        campaign.demands, campaign.sent = [], {}
        for key, seat in campaign.seats.items():
            general = campaign.position.players[key]
            if seat.bot and general.at and general.role is Role.ROMAN and not campaign.outcome:
                demand = BOTS[seat.bot].demand(self._view(key), self._bot_dice(key, "demand"))
                with suppress(IllegalError):  # another Roman asked first
                    self._make_demand(demand)

    def take_orders(self, seat: str, text: str, ready: bool) -> language.Receipt:
        """An order that cannot be read, or is sure to be refused, leaves the last one standing."""
        reading = language.read(self._view(seat), text)
        self._make_demand(reading.demand)
        self.campaign.sent[seat] = Sent(text, reading.order, ready)
        receipt = language.receipt(self._view(seat), reading)
        if ready and not self.campaign.awaited():
            self.make_moves()
        return receipt

    def _make_demand(self, demand: Demand | None) -> None:
        """The client must see a demand to be able to refuse it, so he is no longer ready (MQ21)."""
        campaign = self.campaign
        if demand and demand not in campaign.demands:
            demands.judge(self.board, campaign.position, campaign.demands, demand)
            campaign.demands.append(demand)
            if sent := campaign.sent.get(demand.of):
                campaign.sent[demand.of] = replace(sent, ready=False)

    def make_moves(self) -> None:
        campaign = self.campaign
        self._entry().sent = campaign.sent
        orders = {key: sent.order for key, sent in campaign.sent.items()} | self._bots_orders()
        campaign.turn, events = turn.begin(
            self.board, campaign.position, campaign.demands, orders, Sealed(campaign.secret)
        )
        self._entry().events += events
        battles = campaign.turn.battles
        campaign.battle_secrets = {b.site: self._fresh_secret(f"at {b.site}") for b in battles}
        for battle in battles:
            if all(campaign.seats[key].bot for key in battle.forces):
                self._report(self._fight(battle))
        self._close_if_decided()

    def _bots_orders(self) -> dict[str, Order]:
        return {
            key: BOTS[seat.bot].order(self._view(key), self._bot_dice(key, "order"))
            for key, seat in self.campaign.seats.items()
            if seat.bot and self.campaign.position.players[key].at
        }

    def awaiting(self, site: str) -> Battle:
        for battle in self._turn().waiting:
            if battle.site == site:
                return battle
        raise StaleError(f"No battle at {site} awaits a result. It may have been entered already.")

    def enter_result(self, battle: Battle, result: Result) -> None:
        if (
            not {*result.vp, *result.broke, *filter(None, [result.concedes])}
            <= battle.forces.keys()
        ):
            raise IllegalError(
                f"The battle at {battle.site} is between {' and '.join(battle.forces)}."
            )
        self._report(result)
        self._close_if_decided()

    def settle_quickly(self, battle: Battle) -> None:
        self.enter_result(battle, self._fight(battle))

    def _fight(self, battle: Battle) -> Result:
        secret = self.campaign.battle_secrets[battle.site]
        fought = quick_battle.fight(battle, Sealed(secret))
        self._entry().quick_battles.append(QuickBattle(battle.site, fought, secret))
        return fought.result

    def _report(self, result: Result) -> None:
        chance = Sealed(self.campaign.secret)
        self._entry().events += turn.report(self.board, self._turn(), result, chance)

    def _close_if_decided(self) -> None:
        campaign, entry = self.campaign, self._entry()
        if self._turn().waiting:
            return
        campaign.position, campaign.outcome, events = turn.close(
            self.board, campaign.options, self._turn(), Sealed(campaign.secret)
        )
        entry.events += events
        entry.secret = campaign.secret
        campaign.turn, campaign.battle_secrets = None, {}
        self.open_turn()

    def _turn(self) -> turn.Turn:
        if self.campaign.turn is None:
            raise StaleError("No battle awaits a result.")
        return self.campaign.turn

    def _entry(self) -> Entry:
        return self.entries[self.campaign.position.turn]

    def _view(self, seat: str) -> View:
        return seat_view(self.theatre, self.campaign, seat)

    def _bot_dice(self, seat: str, purpose: str) -> Dice:
        """Dice of its own, so that nothing a bot does can betray the turn's."""
        return Dice(int(self._fresh_secret(f"{seat} {purpose}"), 16))

    def _fresh_secret(self, purpose: str) -> str:
        campaign = self.campaign
        if campaign.seed is None:
            return secrets.token_hex(32)
        return sha256(f"{campaign.seed} {campaign.position.turn} {purpose}".encode()).hexdigest()
