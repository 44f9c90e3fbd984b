"""A campaign from its tables: provinces, places, routes, seats and generals."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from sys import intern

import msgspec

from annales.mithridates.board import Kind, Sea
from annales.mithridates.position import Role
from annales.mithridates.scenario import Scenario
from annales.scenarios.tables import Row, rows, split

_SEAS = {"Mare Internum": Sea.INTERNUM, "Pontus Euxinus": Sea.EUXINUS}
_ROLES = {"always_independent": Role.FOE}


@cache
def standard_campaign() -> Scenario:
    return read_campaign("Rome, Mithridates and Asia", files("annales.scenarios") / "mithridates")


def read_campaign(name: str, folder: Traversable) -> Scenario:
    provinces, places = rows(folder / "provinces.csv"), rows(folder / "places.csv")
    seats = sorted(rows(folder / "seats.csv"), key=lambda row: int(row["order"]))
    pontus = _special(seats, "pontus", "state")
    board = {
        "places": {row["name"]: _place(row) for row in places},
        "provinces": _provinces(provinces, places, seats),
        "routes": [_route(row) for row in rows(folder / "routes.csv")],
        "rhodes": _special(places, "rhodes"),
        "pontus_player": pontus and _key(pontus),
        "pontus_province": _special(provinces, "pontus"),
        "generals": [row["name"] for row in rows(folder / "generals.csv")],
    }
    tables = {
        "name": name,
        "board": board,
        "seats": {_key(row["state"]): _seat(row) for row in seats},
        "small_places": [row["name"] for row in places if row["small_board"] == "yes"],
        "small_entry": _special(places, "small_entry"),
    }
    return msgspec.convert(tables, Scenario, strict=False)


def _key(state: str) -> str:
    return intern(state.lower())


def _special(table: list[Row], mark: str, column: str = "name") -> str | None:
    return next((row[column] for row in table if row["special"] == mark), None)


def _is_entry(place: Row) -> bool:
    return place["special"] == "roman_entry"


def _place(row: Row) -> dict[str, object]:
    """The entry box is in no province (MQ73)."""
    return {
        "name": row["name"],
        "kind": Kind.ENTRY if _is_entry(row) else row["kind"],
        "province": None if _is_entry(row) else row["province"] or None,
        "seas": [_SEAS.get(sea, sea) for sea in split(row["seas"], ";")],
        "anatolia": row["anatolia"] == "yes",
        "aliases": split(row["aliases"], ";"),
        "site": (row["longitude"], row["latitude"]) if row["longitude"] else None,
    }


def _provinces(provinces: list[Row], places: list[Row], seats: list[Row]) -> dict[str, object]:
    """Any non-Roman's home gives his list as an ally, whether or not he is played (MQ28)."""
    settled = {row["province"] for row in places if not _is_entry(row)}
    lists = {row["home_province"]: row["army_list"] for row in seats if row["role"] != Role.ROMAN}
    return {
        row["name"]: {
            "name": row["name"],
            "aliases": split(row["aliases"], ";"),
            "terrain": row["terrain_list"] or None,
            "home_list": lists.get(row["name"]) or None,
            "local_list": row["local_list"] or None,
        }
        for row in provinces
        if row["name"] in settled
    }


def _route(row: Row) -> dict[str, object]:
    bends = [bend.split() for bend in split(row["via"], ";")]
    return {"one": row["from"], "other": row["to"], "cost": row["cost"], "via": bends}


def _seat(row: Row) -> dict[str, object]:
    holdings = ("bonus_provinces", "other_provinces", "extra_places")
    return {
        "state": row["state"],
        "ruler": row["ruler"],
        "role": _ROLES.get(row["role"], row["role"]),
        "home": row["home_province"],
        "start": row["start_place"],
        "army_list": row["army_list"] or None,
        "known_as": row["known_as"] or None,
        **{column: split(row[column], ";") for column in holdings},
    }
