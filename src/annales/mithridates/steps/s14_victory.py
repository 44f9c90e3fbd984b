"""Step 14: the victory test (M12 to M18)."""

from annales.mithridates.model.board import Board
from annales.mithridates.model.events import GameOver
from annales.mithridates.model.position import Position, Role
from annales.mithridates.model.reasons import Ending
from annales.mithridates.view import Options


def in_anatolia(board: Board, position: Position) -> list[str]:
    """Generals off the map or in the entry box do not count (MQ77)."""
    anatolia = board.anatolia
    return [key for key, player in position.players.items() if player.at in anatolia]


def leaders(position: Position) -> tuple[str, ...]:
    """Those with the highest VP total, absent players included (MQ78, MQ79)."""
    scores = {key: player.score for key, player in position.players.items()}
    best = max(scores.values())
    return tuple(sorted(key for key, score in scores.items() if score == best))


def game_over(board: Board, options: Options, position: Position) -> GameOver | None:
    """Sole general, then only Romans, then time."""
    generals = in_anatolia(board, position)
    if len(generals) == 1:
        return GameOver(Ending.SOLE_GENERAL, tuple(generals))
    if all(player.role is Role.ROMAN for player in position.players.values()):
        return GameOver(Ending.ONLY_ROMANS, leaders(position))
    if options.last_turn is not None and position.turn >= options.last_turn:
        return GameOver(Ending.TIME, leaders(position))
    return None
