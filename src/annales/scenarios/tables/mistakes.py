"""What is wrong with a scenario's tables, and where."""

from msgspec import Struct

from annales.engine.errors import UnreadableError

MOST_SHOWN = 200


class Mistake(Struct, frozen=True):
    file: str
    row: int | None  # as a spreadsheet numbers it
    column: str | None
    problem: str  # with the mend

    def __str__(self) -> str:
        row = f", row {self.row}" if self.row else ""
        column = f", column {self.column}" if self.column else ""
        return f"{self.file}{row}{column}: {self.problem}"


class ScenarioError(UnreadableError):
    def __init__(self, mistakes: list[Mistake]) -> None:
        ordered = sorted(dict.fromkeys(mistakes), key=lambda found: (found.file, found.row or 0))
        self.mistakes = ordered[:MOST_SHOWN]
        count = f"{len(ordered):,} mistakes" if len(ordered) > 1 else "one mistake"
        cut = f" These are the first {MOST_SHOWN}." if len(ordered) > MOST_SHOWN else ""
        self.heading = f"The scenario has {count}.{cut}"
        super().__init__("\n".join([self.heading, *map(str, self.mistakes)]))
