"""How hard each seat of the standard campaign is, as `python -m tools.seat_wins` measured it."""

import csv
from functools import cache
from importlib.resources import files

TABLE = files("annales.scenarios") / "data" / "mithridates" / "wins.csv"
_WORDS = {1.4: "Easy", 0.75: "Fair", 0.35: "Hard"}  # above so many fair shares of the wins


@cache
def seat_wins(preset: str, players: int) -> dict[str, float]:
    """Each seat's share of wins between soldier bots, from 0 to 1. Empty for an unmeasured size."""
    rows = csv.DictReader(TABLE.read_text(encoding="utf-8").splitlines())
    table = (row for row in rows if (row["rules"], int(row["players"])) == (preset, players))
    return {row["seat"]: float(row["share"]) for row in table}


def difficulty(share: float, players: int) -> str:
    return next((word for least, word in _WORDS.items() if share * players > least), "Very hard")
