"""An Annals scenario from its tables: regions, nations, parameters and the real empire's extent."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

import msgspec

from annales.rome.scenario import ROME, Scenario
from annales.scenarios.tables import Row, rows, split

_TROOP_TYPES = {"legionary": "legionaries", "auxiliary": "auxiliaries", "none": None}


@cache
def standard_annals() -> Scenario:
    return read_annals("Annals of Rome", files("annales.scenarios") / "annals")


def read_annals(name: str, folder: Traversable) -> Scenario:
    nations = {row["code"]: _nation(row) for row in rows(folder / "nations.csv")}
    tables = {
        "name": name,
        "opening_year": nations[ROME]["enters"],
        "regions": {row["code"]: _region(row) for row in rows(folder / "regions.csv")},
        "nations": nations,
        "real_extent": [(row["year"], row["regions"]) for row in rows(folder / "extent.csv")],
        "parameters": {row["name"]: row["value"] for row in rows(folder / "parameters.csv")},
    }
    return msgspec.convert(tables, Scenario, strict=False)


def _region(row: Row) -> dict[str, object]:
    return {
        **row,
        "recruits": _TROOP_TYPES.get(row["recruits"], row["recruits"]),
        "neighbours": split(row["neighbours"]),
        "opening_holder": row["opening_holder"] or None,
        "opening_people": dict(split(people, ":") for people in row["opening_people"].split()),
    }


def _nation(row: Row) -> dict[str, object]:
    return {
        **row,
        "leaves": row["leaves"] or None,
        "routes": split(row["routes"]),
        **{column: row[column] or 0 for column in ("leadership", "host", "ambition")},
    }
