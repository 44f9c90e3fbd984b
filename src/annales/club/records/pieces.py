"""What players write for the gazette. All of it is public."""

from datetime import datetime
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace


class Genre(StrEnum):
    PROCLAMATION = "proclamation"  # goes in the gazette of the present turn
    REPORT = "report"  # goes in that of the latest moves


class Piece(Struct, frozen=True):
    number: int
    genre: Genre
    turn: int  # whose gazette it belongs in
    round: int  # of the campaign, when it was written
    at: datetime
    by: str | None  # a seat's key; None for the umpire
    tenure: int
    name: str  # the seat's at the time
    person: str
    text: str  # a paragraph to a line
    undone: bool = False  # it reports a turn that was rolled back


def rolled_back(pieces: list[Piece], turn: int) -> list[Piece]:
    """Nobody's writing is lost: that of cancelled turns moves to the turn to be played again."""
    return [
        replace(piece, turn=turn, undone=piece.undone or piece.genre is Genre.REPORT)
        if piece.turn >= turn
        else piece
        for piece in pieces
    ]
