"""Step 14: command of the seas changes, for good (M183, M184)."""

from annales.mithridates.model.board import Board, Sea
from annales.mithridates.model.events import SeaChanged
from annales.mithridates.model.position import Position, Role, Side
from annales.mithridates.steps.resolution import Ledger
from annales.mithridates.view import Options

GENERALS_TO_CLEAR_THE_SEA = 2  # M183


def update(turn: Ledger, options: Options) -> None:
    board, position = turn.board, turn.position
    if _rome_holds_pontus(board, position):
        for sea in Sea:
            _give(turn, sea, Side.ROME, "M184")
    elif (
        position.seas[Sea.INTERNUM] is Side.INDEPENDENT
        and position.generals_entered >= GENERALS_TO_CLEAR_THE_SEA
        and not _pontus_holds_rhodes(board, position)
    ):
        _give(turn, Sea.INTERNUM, Side.ROME if options.rome_gains_internum else None, "M183")


def _rome_holds_pontus(board: Board, position: Position) -> bool:
    """Any player on Rome's side will do, and so will Rome's markers (MQ69)."""
    pontus = board.pontus_province
    return pontus is not None and position.side_of(position.controller(board, pontus)) == Side.ROME


def _pontus_holds_rhodes(board: Board, position: Position) -> bool:
    """The Pontus player himself, not having become a Roman (MQ68)."""
    pontus = board.pontus_player
    return (
        board.rhodes is not None
        and pontus in position.players
        and position.control.get(board.rhodes) == pontus
        and position.players[pontus].role is not Role.ROMAN
    )


def _give(turn: Ledger, sea: Sea, side: Side | None, rule: str) -> None:
    if turn.position.seas[sea] is not side:
        turn.position.seas[sea] = side
        turn.tell(SeaChanged(sea, side, rule))
