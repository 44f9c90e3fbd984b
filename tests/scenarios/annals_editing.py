"""A shipped Annals scenario, edited as in a spreadsheet."""

import pytest

from annales.scenarios.catalogue import grids_of
from annales.scenarios.rome.reader import read_annals
from annales.scenarios.tables.book import Book
from annales.scenarios.tables.grids import Grid
from annales.scenarios.tables.mistakes import ScenarioError


class Tables:
    def __init__(self, key="annals"):
        self.rows = {name: grid.rows for name, grid in grids_of(key).items()}

    def line(self, table, key):
        return [row[0] for row in self.rows[table]].index(key) + 1

    def put(self, table, key, **cells):
        header = [title.removeprefix("reconstructed_") for title in self.rows[table][0]]
        row = self.rows[table][self.line(table, key) - 1]
        row += [""] * (len(header) - len(row))
        for column, value in cells.items():
            row[header.index(column)] = str(value)
        return self

    def read(self):
        grids = {name: Grid(f"{name}.csv", rows) for name, rows in self.rows.items()}
        return read_annals(Book(grids), Book(grids_of("annals")))

    def mistakes(self):
        with pytest.raises(ScenarioError) as refusal:
            self.read()
        return refusal.value.mistakes
