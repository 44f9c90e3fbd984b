"""The layouts of our own scenarios' boards, which `python -m tools.boards` draws beforehand."""

from hashlib import sha256
from importlib.resources import files

import msgspec

from annales.atlas.campaign.layout import Survey
from annales.mithridates.model.board import Board

FOLDER = files("annales.atlas") / "data" / "boards"


def survey(board: Board) -> Survey:
    """A board's layout: read from its file if it is one of ours, or else worked out."""
    if (ready := FOLDER / file_name(board)).is_file():
        return msgspec.json.decode(ready.read_bytes(), type=Survey)
    from annales.atlas.campaign.auto_layout import lay_out  # only a user's own map needs it

    return lay_out(board)


def file_name(board: Board) -> str:
    """A digest of all that a layout depends on, so that an edited copy is never taken for ours."""
    drawn = board.places, list(board.provinces), board.routes, board.names
    return f"{sha256(msgspec.json.encode(drawn)).hexdigest()[:16]}.json"
