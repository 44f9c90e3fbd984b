"""Changing a scenario's tables as a user would."""

from msgspec.structs import replace

from annales.scenarios import catalogue


def edited(grids, table, row, column, text):
    """`row` is numbered as in a spreadsheet."""
    rows = [list(cells) for cells in grids[table].rows]
    header = [name.removeprefix("reconstructed_") for name in rows[0]]
    rows[row - 1][header.index(column)] = text
    return grids | {table: replace(grids[table], rows=rows)}


def renamed(key, name):
    grids = catalogue.grids_of(key)
    row = [cells[:1] for cells in grids["scenario"].rows].index(["name"], 1) + 1
    return edited(grids, "scenario", row, "value", name)
