"""From a sandbox file's bytes to a board and a position. Any mistake is an UnreadableError."""

from msgspec import ValidationError
from msgspec.structs import replace

from annales.engine.codec import from_json
from annales.engine.errors import IllegalError, UnreadableError
from annales.mithridates.model import house
from annales.mithridates.model.board import Board
from annales.mithridates.model.position import Position
from annales.mithridates.sandbox.file import MOST_BYTES, MOST_TURNS, File, TurnEntry
from annales.mithridates.sandbox.maps import board_from
from annales.mithridates.sandbox.mistakes import require_at_most, require_known
from annales.mithridates.sandbox.positions import position_from
from annales.mithridates.soundness import rule_sets
from annales.mithridates.view import Options


def read(data: bytes) -> File:
    """A file that this returns will load and play."""
    file = decode(data)
    load(file)
    return file


def decode(data: bytes) -> File:
    """Checks the file's shape, but not yet its sense."""
    require_at_most(data, MOST_BYTES, "bytes")
    try:
        return from_json(data, File, "This cannot be read as a sandbox file: {}.")
    except UnreadableError as fault:
        if isinstance(fault.__cause__, ValidationError):
            raise
        raise UnreadableError(
            "This is not a sandbox file, or its JSON is broken. Choose a file that the what-if "
            "board saved, or look for a missing comma, bracket or quotation mark."
        ) from fault


def load(file: File) -> tuple[Board, Options, Position]:
    """The position is the one before the file's turns."""
    try:
        house.check(file.house)
        rule_sets.check(file.rule_set)
    except IllegalError as contradiction:
        raise UnreadableError(str(contradiction)) from None
    board = replace(
        board_from(file.map), house=file.house, names=file.names, rule_set=file.rule_set
    )
    position = position_from(board, file.position)
    require_at_most(file.turns, MOST_TURNS, "turns")
    for index, turn in enumerate(file.turns):
        _check_names(board, position, turn, f"turns[{index}]")
    return board, Options(file.options.last_turn, file.options.rome_gains_internum), position


def _check_names(board: Board, position: Position, turn: TurnEntry, at: str) -> None:
    """Not those inside an order, which the rules refuse. A misspelt die would go unnoticed."""
    players, dice = position.players, turn.dice
    require_known((demand.by for demand in turn.demands), players, "player", f"{at}.demands")
    require_known(turn.orders, players, "player", f"{at}.orders")
    pursuers = (pursuer for rolls in dice.evade.values() for pursuer in rolls)
    rollers = [*dice.evade, *pursuers, *dice.intercept, *dice.siege]
    require_known(rollers, players, "player", f"{at}.dice")
    if turn.prefer:
        require_known(turn.prefer, {*players, *board.places}, "player or place", f"{at}.prefer")
