"""An Annals scenario from its three tables: regions, nations and the real empire's extent."""

import csv
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from sys import intern

import msgspec

from annales.rome.scenario import ROME, Scenario

Row = dict[str, str]

_TROOP_TYPES = {"legionary": "legionaries", "auxiliary": "auxiliaries", "none": None}


@cache
def standard_annals() -> Scenario:
    return read_annals("Annals of Rome", files("annales.scenarios") / "annals")


def read_annals(name: str, folder: Traversable) -> Scenario:
    nations = {row["code"]: _nation(row) for row in _rows(folder / "nations.csv")}
    tables = {
        "name": name,
        "opening_year": nations[ROME]["enters"],
        "regions": {row["code"]: _region(row) for row in _rows(folder / "regions.csv")},
        "nations": nations,
        "real_extent": [(row["year"], row["regions"]) for row in _rows(folder / "extent.csv")],
    }
    return msgspec.convert(tables, Scenario, strict=False)


def _rows(table: Traversable) -> list[Row]:
    """The prefix `reconstructed_` tells a reader which columns are inventions; rules ignore it.

    Codes are interned, here and in `_codes`, because the rules compare them all the time.
    """
    return [
        {column.removeprefix("reconstructed_"): intern(cell) for column, cell in row.items()}
        for row in csv.DictReader(table.read_text(encoding="utf-8").splitlines())
    ]


def _codes(cell: str, separator: str | None = None) -> list[str]:
    return [intern(code) for code in cell.split(separator)]


def _region(row: Row) -> dict[str, object]:
    return {
        **row,
        "recruits": _TROOP_TYPES.get(row["recruits"], row["recruits"]),
        "neighbours": _codes(row["neighbours"]),
        "opening_holder": row["opening_holder"] or None,
        "opening_people": dict(_codes(people, ":") for people in row["opening_people"].split()),
    }


def _nation(row: Row) -> dict[str, object]:
    return {
        **row,
        "leaves": row["leaves"] or None,
        "routes": _codes(row["routes"]),
        **{column: row[column] or 0 for column in ("leadership", "host", "ambition")},
    }
