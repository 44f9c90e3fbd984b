"""What every step of the order of resolution works with: the turn, the dice and the record."""

from collections.abc import Collection

from annales.mithridates.model import events
from annales.mithridates.model.board import Board
from annales.mithridates.model.chance import Chance, Purpose
from annales.mithridates.model.position import Position, Role
from annales.mithridates.model.reasons import Change, Fate, Part, Pick, Reason, SiegeEnd, net
from annales.mithridates.model.state import Turn

Objection = tuple[str, str]
"""Why part of an order cannot be accepted: the rule, and the cause in plain English."""


def pinned(position: Position, key: str, act: str) -> Objection | None:
    if not position.is_pinned(key):
        return None
    player = position.players[key]
    return "MQ80", (
        f"{player.name} is pinned until the battle at {player.at} is fought, and cannot {act}."
    )


class Ledger:
    """Changes to a turn that need no dice, each recorded as an event."""

    def __init__(self, board: Board, state: Turn) -> None:
        self.board = board
        self.house = board.house
        self.state = state
        self.position = state.position
        self.players = state.position.players
        self.armies = state.armies
        self.events: list[events.Event] = []
        self.tell = self.events.append

    def are_enemies(self, one: str, other: str) -> bool:
        return self.players[one].side is not self.players[other].side

    def refuse(self, key: str, part: Part, objection: Objection) -> None:
        rule, cause = objection
        self.tell(events.Refused(key, part, cause, rule))

    def step_to(self, key: str, place: str) -> None:
        self.armies[key].path.append(place)
        self.players[key].at = place

    def cut_path(self, key: str, last_step: int) -> None:
        army = self.armies[key]
        del army.path[last_step + 1 :]
        army.sailed = army.sailed and last_step > 0
        self.players[key].at = army.place

    def change_morale(self, key: str, *changes: Change) -> None:
        """The changes are netted, and the troops mutiny the moment they reach 0 (M33, MQ14)."""
        changes = tuple([change for change in changes if change.amount])  # a club may waive a cost
        if not changes:
            return
        player = self.players[key]
        before = player.morale
        player.morale = max(0, before + net(changes))
        self.tell(events.MoraleChanged(key, changes, before, player.morale))
        if player.morale == 0:
            self.eliminate(key, Fate.MUTINY)

    def eliminate(self, key: str, why: Fate) -> None:
        army = self.armies[key]
        army.eliminated = True
        self.tell(events.Eliminated(key, army.place, why))
        self.disband(key)

    def disband(self, key: str) -> None:
        """The army leaves the map at once with morale 0, and any siege that it was in is off."""
        player = self.players[key]
        if self.position.siege_of(key):
            self.end_siege(self.armies[key].place, SiegeEnd.ARMY_GONE)
        if player.morale:
            loss = Change(-player.morale, Reason.DISBANDED)
            self.tell(events.MoraleChanged(key, (loss,), player.morale, 0))
        player.at, player.morale = None, 0

    def end_siege(self, place: str, why: SiegeEnd) -> None:
        siege = self.position.sieges.pop(place)
        self.tell(events.SiegeEnded(place, siege.besieger, siege.besieged, why))


class Resolution(Ledger):
    """A ledger with dice."""

    def __init__(self, board: Board, state: Turn, chance: Chance) -> None:
        super().__init__(board, state)
        self.chance = chance

    def pick(self, what: Pick, key: str | None, candidates: Collection[str]) -> str:
        return self._draw(what, key, candidates, 1)[0]

    def picked_order(self, what: Pick, keys: Collection[str]) -> list[str]:
        return self._draw(what, None, keys, len(keys))

    def romans_first(self, what: Pick, keys: Collection[str]) -> list[str]:
        """Roman players in picked order, then everyone else in picked order."""
        if len(keys) < 2:
            return list(keys)
        romans = [key for key in keys if self.players[key].role is Role.ROMAN]
        others = [key for key in keys if key not in romans]
        return self.picked_order(what, romans) + self.picked_order(what, others)

    def nearest_free_place(self, key: str) -> str | None:
        """Measured from the place that he is leaving; ties are picked."""
        board, side = self.board, self.players[key].side
        nearest = board.nearest(
            self.armies[key].place, lambda place: self.position.is_free(board, place, side)
        )
        return self.pick(Pick.FREE_PLACE, key, nearest) if nearest else None

    def _draw(self, what: Pick, key: str | None, among: Collection[str], count: int) -> list[str]:
        if len(among) < 2:
            return list(among)
        self.state.picks += 1
        purpose: Purpose = ("pick", str(self.state.picks), what.value)
        candidates = tuple(sorted(among))
        chosen = self.chance.order(purpose, candidates)[:count]
        self.tell(events.Picked(what, key, candidates, tuple(chosen)))
        return chosen
