"""A scenario's tables as rows of text."""

import csv
from importlib.resources.abc import Traversable
from sys import intern

Row = dict[str, str]


def rows(table: Traversable) -> list[Row]:
    """The prefix `reconstructed_` tells a reader which columns are inventions; rules ignore it.

    Cells are interned, here and in `split`, because the rules compare them all the time.
    """
    return [
        {column.removeprefix("reconstructed_"): intern(cell) for column, cell in row.items()}
        for row in csv.DictReader(table.read_text(encoding="utf-8").splitlines())
    ]


def split(cell: str, separator: str | None = None) -> list[str]:
    return [intern(value.strip()) for value in cell.split(separator) if value.strip()]
