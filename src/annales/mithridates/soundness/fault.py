"""A fault in a scenario, with the table and column where it can be corrected."""

from typing import NamedTuple


class Fault(NamedTuple):
    table: str
    item: str | int | None  # a name, a seat's key or a route's index; None for the whole table
    column: str
    problem: str  # with its mend
    rests_on: tuple[str, ...] = ()  # "table.column": a gap in one of these could be the real cause
