"""A row of a table. A cell that cannot be read is reported, and gives None."""

from collections.abc import Mapping
from math import inf
from sys import intern
from typing import Any, TypeVar

from msgspec import inspect

from annales.engine.english import listed
from annales.scenarios.tables import spellings
from annales.scenarios.tables.mistakes import Mistake
from annales.scenarios.tables.spellings import fold as fold

T = TypeVar("T")

LISTED_CHOICES = 12  # more would be no help
LONGEST_QUOTE = 40
_FLAGS = {
    **dict.fromkeys(("yes", "y", "true", "1", "x", "on", "wahr", "vrai"), True),
    **dict.fromkeys(("no", "n", "false", "0", "off", "falsch", "faux"), False),
}


class Row:
    """An empty cell gives the default; with none, it is a mistake."""

    def __init__(self, file: str, line: int | None, cells: dict[str, str], log: list[Mistake]):
        self.file, self.line, self._cells, self._log = file, line, cells, log

    def complain(self, column: str, problem: str) -> None:
        self._log.append(Mistake(self.file, self.line, column, problem))

    def text(self, column: str) -> str:
        """Interned, because the rules compare names all the time."""
        return intern(self._cells.get(column, ""))

    def texts(self, column: str) -> list[str]:
        values = (value.strip() for value in self.text(column).split(";"))
        return [intern(value) for value in values if value]

    def required(self, column: str) -> str | None:
        return self.text(column) or self._blank(column, None)

    def number(
        self, column: str, low: float = -inf, high: float = inf, default: float | None = None
    ) -> float | None:
        if not self.text(column):
            return self._blank(column, default)
        return self._number(column, low, high, whole=False)

    def whole(
        self, column: str, low: float = -inf, high: float = inf, default: int | None = None
    ) -> int | None:
        if not self.text(column):
            return self._blank(column, default)
        value = self._number(column, low, high, whole=True)
        return None if value is None else int(value)

    def year(self, column: str, default: int | None = None) -> int | None:
        if not (text := self.text(column)):
            return self._blank(column, default)
        if (year := spellings.year(text)) is None:
            mend = "Write 273 BC, -273 or AD 117; there is no year 0."
            self.complain(column, f"{quoted(text)} is not a year. {mend}")
        return year

    def flag(self, column: str, default: bool | None = None) -> bool | None:
        if not (text := self.text(column)):
            return self._blank(column, default)
        if (flag := _FLAGS.get(fold(text))) is None:
            self.complain(column, f"{quoted(text)} is neither yes nor no. Write one of them.")
        return flag

    def choice(
        self, column: str, options: Mapping[str, T], noun: str, default: T | None = None
    ) -> T | None:
        text = self.text(column)
        return self.look_up(column, text, options, noun) if text else self._blank(column, default)

    def look_up(self, column: str, text: str, options: Mapping[str, T], noun: str) -> T | None:
        """What a name in that column means, whatever its case and accents."""
        if text in options:
            return options[text]
        folded = fold(text)
        for spelling, value in options.items():
            if fold(spelling) == folded:
                return value
        self.complain(column, unknown(text, list(options), noun))
        return None

    def typed(self, column: str, kind: Any, default: Any = None) -> Any:
        """A number, flag or text, within the limits that its annotation sets."""
        match limits := inspect.type_info(kind):
            case inspect.BoolType():
                return self.flag(column, default)
            case inspect.IntType() | inspect.FloatType():
                read = self.whole if isinstance(limits, inspect.IntType) else self.number
                low = -inf if limits.ge is None else limits.ge
                return read(column, low, inf if limits.le is None else limits.le, default)
            case inspect.StrType(max_length=most) if most and len(self.text(column)) > most:
                self.complain(column, f"This is too long. Cut it to {most} characters.")
                return None
        return self.text(column) or self._blank(column, default)

    def _blank(self, column: str, default: T | None) -> T | None:
        if default is None:
            self.complain(column, "This is empty. Fill it in.")
        return default

    def _number(self, column: str, low: float, high: float, whole: bool) -> float | None:
        text = self.text(column)
        readings = spellings.numbers(text, whole)
        fitting = [value for value in readings if low <= value <= high]
        if len(fitting) == 1:
            return fitting[0]
        kind = "whole number" if whole else "number"
        if fitting:
            either = listed((f"{value:.12g}" for value in fitting), "or")
            problem = f"could mean {either}. Write the one that you mean."
        else:
            fault = "is out of range" if readings else f"is not a {kind}"
            problem = f"{fault}. Write a {kind}{_span(low, high)}."
        self.complain(column, f"{quoted(text)} {problem}")
        return None


def _span(low: float, high: float) -> str:
    start = f" from {low:.12g}" if low > -inf else ""
    return start + (f" up to {high:.12g}" if high < inf else "")


def quoted(text: str) -> str:
    return f"“{text[:LONGEST_QUOTE]}{'…' * (len(text) > LONGEST_QUOTE)}”"


def unknown(text: str, known: list[str], noun: str) -> str:
    problem = f"There is no {noun} {quoted(text)}."
    if near := spellings.nearest(text, known):
        return f"{problem} Did you mean {near}?"
    if 0 < len(known) <= LISTED_CHOICES:
        return f"{problem} Choose {listed(known, 'or')}."
    return f"{problem} Check the spelling against the list of them."
