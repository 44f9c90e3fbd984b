"""A campaign's places, provinces and routes."""

from annales.mithridates.model.board import Kind, Place, Province, Route, Sea
from annales.mithridates.model.names import Names
from annales.scenarios.mithridates.context import Reading, Spellings
from annales.scenarios.tables import spellings
from annales.scenarios.tables.cells import Row, fold, quoted

_PORT = "port"  # a city, by another name
_KINDS = {**{kind.value: kind for kind in Kind}, _PORT: Kind.CITY}


def spelt(noun: str, rows: dict[str, Row]) -> Spellings:
    aliases = {name: row.texts("aliases") for name, row in rows.items()}
    return Spellings(noun, aliases, f"If it is new, add it to the {noun}s table.")


def implied_provinces(places: dict[str, Row]) -> Spellings:
    """With no table of provinces, they are those that the places name."""
    names = [name for row in places.values() if (name := row.text("province"))]
    return Spellings("province", dict.fromkeys({fold(n): n for n in reversed(names)}.values(), ()))


def read_place(reading: Reading, row: Row, provinces: Spellings, names: Names) -> Place:
    kind = _kind(reading, row)
    heartland = row.flag("heartland", kind is not Kind.ENTRY)
    return Place(
        name=row.text("name"),
        kind=kind or Kind.CITY,
        # The entry box is in no province (MQ73).
        province=reading.one(row, "places.province", provinces)
        if kind is not Kind.ENTRY and (kind or row.text("province"))
        else None,
        seas=_seas(reading, row, names),
        anatolia=heartland is not False,
        aliases=tuple(row.texts("aliases")),
        site=_site(reading, row),
    )


def _kind(reading: Reading, row: Row) -> Kind | None:
    known = Spellings("kind of place", dict.fromkeys(_KINDS, ()))
    found = reading.find(row, "places.kind", row.text("kind") or Kind.CITY, known)
    return _KINDS[found] if found else None


def _seas(reading: Reading, row: Row, names: Names) -> tuple[Sea, ...]:
    seas = {names.euxinus: Sea.EUXINUS, names.internum: Sea.INTERNUM}
    if len(seas) == 1:
        reading.gaps.add("places.seas")
        return (Sea.INTERNUM,) if row.text("seas") else ()
    if fold(row.text("kind")) == _PORT and not row.texts("seas"):
        problem = f"{row.text('name')} is a port on no sea. Write {' or '.join(reversed(seas))}."
        row.complain("seas", problem)
        reading.gaps.add("places.seas")
    known = Spellings("sea", dict.fromkeys(reversed(seas), ()), "The scenario table names them.")
    return tuple(seas[name] for name in reading.many(row, "places.seas", known))


def _site(reading: Reading, row: Row) -> tuple[float, float] | None:
    if not (row.text("longitude") or row.text("latitude")):
        return None
    longitude, latitude = row.number("longitude", -180, 180), row.number("latitude", -180, 180)
    if longitude is None or latitude is None:
        reading.gaps.add("places.longitude")
        return None
    return longitude, latitude


def read_province(name: str, row: Row | None, home_list: str | None) -> Province:
    if row is None:
        return Province(name, home_list=home_list)
    return Province(
        name=name,
        aliases=tuple(row.texts("aliases")),
        terrain=row.text("terrain_list") or None,
        home_list=home_list,
        local_list=row.text("local_list") or None,
    )


def read_routes(reading: Reading, rows: list[Row], places: Spellings) -> tuple[Route, ...]:
    routes: list[Route] = []
    for row in rows:
        one, other = reading.one(row, "routes.from", places), reading.one(row, "routes.to", places)
        cost, via = row.whole("cost", 1, default=1), _bends(row)
        if one and other:
            reading.rows["routes", len(routes)] = row
            routes.append(Route(one, other, cost or 1, via))
    return tuple(routes)


def _bends(row: Row) -> tuple[tuple[float, float], ...]:
    bends = []
    for bend in row.texts("via"):
        readings = [spellings.numbers(part.rstrip(","), whole=False) for part in bend.split()]
        if len(readings) == 2 and all(readings):
            bends.append((readings[0][0], readings[1][0]))
        else:
            mend = "Write a longitude, a space and a latitude, such as 22.5 40.6."
            row.complain("via", f"{quoted(bend)} is not a bend. {mend}")
    return tuple(bends)
