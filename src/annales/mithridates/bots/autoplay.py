"""A whole campaign played by bots with quick battles, and the record of how it went."""

from collections.abc import Mapping

from msgspec import Struct

from annales.engine.dice import Dice
from annales.mithridates import setup, turn
from annales.mithridates.bots import Bot
from annales.mithridates.model.board import Board
from annales.mithridates.model.chance import Seeded
from annales.mithridates.model.events import GameOver
from annales.mithridates.model.orders import Demand
from annales.mithridates.model.position import Position, Role
from annales.mithridates.model.reasons import Ending
from annales.mithridates.model.scenario import Scenario
from annales.mithridates.steps import s01_demands as demands
from annales.mithridates.view import Options, view_of


class Record(Struct, frozen=True):
    seed: int
    turns: int
    orders: int  # one for each army in each turn
    battles: int
    winners: tuple[str, ...]
    scores: dict[str, int]
    ending: Ending
    eliminations: int


def play_out(
    scenario: Scenario, players: int, seed: int, bots: Mapping[str, Bot], turns: int
) -> Record:
    """`bots` has one for each seat. The campaign may end before its last turn."""
    board, position = setup.board_for(scenario, players), setup.opening(scenario, players)
    table, over = _Table(board, Options(last_turn=turns), position, bots, seed), None
    while over is None:
        over = table.play_turn()
    return Record(
        seed=seed,
        turns=table.position.turn - 1,
        orders=table.orders,
        battles=table.battles,
        winners=over.winners,
        scores={key: player.score for key, player in table.position.players.items()},
        ending=over.reason,
        eliminations=table.eliminations,
    )


class _Table:
    def __init__(
        self, board: Board, options: Options, position: Position, bots: Mapping[str, Bot], seed: int
    ) -> None:
        self.board, self.options, self.position, self.bots = board, options, position, bots
        self.chance, self.bots_dice = Seeded(Dice(2 * seed)), Dice(2 * seed + 1)
        self.orders = self.battles = self.eliminations = 0

    def play_turn(self) -> GameOver | None:
        board, options, position, dice = self.board, self.options, self.position, self.bots_dice
        accepted = self._demands()
        orders = {
            key: self.bots[key].order(view_of(board, options, position, accepted, key), dice)
            for key, player in position.players.items()
            if player.at
        }
        moved, over, _ = turn.play_quickly(board, options, position, accepted, orders, self.chance)
        self.position = moved.position
        self.orders += len(orders)
        self.battles += len(moved.battles)
        self.eliminations += sum([army.eliminated for army in moved.armies.values()])
        return over

    def _demands(self) -> list[Demand]:
        """A Roman cannot know that another has asked the same client first (MQ22)."""
        accepted: list[Demand] = []
        for key, player in self.position.players.items():
            if player.role is Role.ROMAN and player.at:
                view = view_of(self.board, self.options, self.position, [], key)
                demand = self.bots[key].demand(view, self.bots_dice)
                if demand and not demands.objection(self.board, self.position, accepted, demand):
                    accepted.append(demand)
        return accepted
