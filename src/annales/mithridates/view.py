"""What one seat may know while orders are open. Bots and the order reader get nothing else."""

from msgspec import Struct

from annales.mithridates.model.board import Board
from annales.mithridates.model.orders import Demand
from annales.mithridates.model.position import Player, Position


class Options(Struct, frozen=True):
    last_turn: int | None = None  # MQ79
    rome_gains_internum: bool = False  # MQ67


class View(Struct, frozen=True):
    board: Board
    options: Options
    position: Position
    seat: str
    demand: Demand | None  # the accepted one that this seat made, or that was made of it

    @property
    def me(self) -> Player:
        return self.position.players[self.seat]


def view_of(
    board: Board, options: Options, position: Position, demands: list[Demand], seat: str
) -> View:
    """`demands` are this turn's accepted ones. Each is known only to its two parties."""
    for demand in demands:
        if seat in (demand.by, demand.of):
            return View(board, options, position, seat, demand)
    return View(board, options, position, seat, None)
