"""A campaign's seats, in table order."""

import re
import unicodedata
from collections.abc import Container
from itertools import chain, count
from sys import intern

from annales.mithridates.model.board import Kind, Place
from annales.mithridates.model.position import Role
from annales.mithridates.model.scenario import Seat
from annales.mithridates.soundness.spelling import LONGEST_NAME, RESERVED_KEYS
from annales.scenarios.mithridates.context import Reading, Spellings
from annales.scenarios.tables.cells import Row

_ROLES = {
    "governor": Role.ROMAN,
    "client": Role.CLIENT,
    "independent": Role.INDEPENDENT,
    "foe": Role.FOE,
}


def read_seats(
    reading: Reading, rows: list[Row], places: dict[str, Place], lands: Spellings, towns: Spellings
) -> dict[str, Seat]:
    seats: dict[str, Seat] = {}
    for state, row in reading.named("seats", _in_order(reading, rows), "state").items():
        key = _key(row, seats)
        reading.rows["seats", key] = row
        if (role := row.choice("role", _ROLES, "role", Role.INDEPENDENT)) is None:
            reading.gaps.add("seats.role")
        home = reading.one(row, "seats.home_province", lands) or ""
        start = reading.maybe(row, "seats.start_place", towns)
        seats[key] = Seat(
            state=state,
            ruler=row.text("ruler") or state[:LONGEST_NAME],
            role=role or Role.INDEPENDENT,
            home=home,
            start=start or _chief_town(places, home),
            army_list=row.text("army_list") or None,
            known_as=row.text("known_as") or None,
            bonus_provinces=reading.many(row, "seats.bonus_provinces", lands),
            other_provinces=reading.many(row, "seats.other_provinces", lands),
            extra_places=reading.many(row, "seats.extra_places", towns),
        )
    return seats


def _in_order(reading: Reading, rows: list[Row]) -> list[Row]:
    """As they are written, unless they are numbered."""
    if not any(row.text("order") for row in rows):
        return rows
    firsts: dict[int, Row] = {}
    for row in rows:
        order = row.whole("order", 1)
        if order and (first := firsts.setdefault(order, row)) is not row:
            row.complain("order", f"Row {first.line} is number {order} too. Renumber one.")
    if len(firsts) < len(rows):
        reading.gaps.add("seats.order")
        return rows
    return [firsts[order] for order in sorted(firsts)]


def _key(row: Row, taken: Container[str]) -> str:
    """A seat's key for links and commands. A state named like a side uses its home's name."""
    named = (_plain(row.text(column)) for column in ("state", "home_province"))
    keys = chain(filter(None, named), (f"seat-{number}" for number in count(1)))
    return intern(next(key for key in keys if key not in taken and key not in RESERVED_KEYS))


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters[:LONGEST_NAME]))


def _chief_town(places: dict[str, Place], home: str) -> str:
    own = [place for place in places.values() if place.province == home]
    return next((p.name for kind in (Kind.CAPITAL, Kind.CITY) for p in own if p.kind is kind), "")
