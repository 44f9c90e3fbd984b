"""Lay out the shipped campaigns' boards, and rewrite src/annales/atlas/data/boards.

Run `python -m tools.boards` after any change to their tables or to how a board is laid out.
"""

from pathlib import Path

import msgspec

from annales.atlas.campaign.auto_layout import lay_out
from annales.atlas.campaign.shipped import FOLDER, file_name
from annales.mithridates.setup import FEWEST, board_for
from annales.scenarios import catalogue


def layouts() -> dict[str, bytes]:
    """By file name: each campaign's board at its smallest table and at its largest."""
    boards = {
        file_name(board): board
        for scenario in map(catalogue.shipped, catalogue.SHIPPED)
        if isinstance(scenario, catalogue.Campaign)
        for board in (board_for(scenario, FEWEST), scenario.board)
    }
    return {name: msgspec.json.encode(lay_out(board)) + b"\n" for name, board in boards.items()}


def main() -> None:
    folder, fresh = Path(str(FOLDER)), layouts()
    for old in folder.glob("*.json"):
        old.unlink()
    for name, layout in fresh.items():
        print(f"{name}: {(folder / name).write_bytes(layout):,} bytes")


if __name__ == "__main__":
    main()
