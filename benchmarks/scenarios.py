"""Reading and checking an uploaded scenario."""

from functools import partial

from annales.mithridates.soundness.outline import SIZES
from annales.scenarios import catalogue
from annales.scenarios.tables.export import workbook
from annales.scenarios.tables.files import from_files
from annales.scenarios.tables.grids import Grid, Grids
from benchmarks.table import Row
from benchmarks.timing import Sample, in_turns, wall_ms

ACROSS = 20  # towns in a row of the largest map


def usual() -> Row:
    annals, campaign = in_turns(_shipped("annals"), _shipped("mithridates"), rounds=7)
    measure = "Reading and checking the standard Annals as a workbook"
    return Row(measure, annals, "the standard campaign", campaign, "{:.0f} ms")


def largest() -> Row:
    large, standard = in_turns(_reading(_lattice()), _shipped("mithridates"), rounds=7)
    measure = "Reading and checking a campaign with the most places, routes and seats"
    return Row(measure, large, "the standard campaign", standard, "{:.0f} ms")


def _shipped(key: str) -> Sample:
    return _reading(catalogue.grids_of(key))


def _reading(grids: Grids) -> Sample:
    upload = {"scenario.xlsx": workbook(grids)}
    return partial(wall_ms, lambda: catalogue.read(from_files(upload)))


def _lattice() -> Grids:
    """Towns in rows, each joined to its nearest, as many of everything as is allowed."""
    most = {table: size for table, (_, size) in SIZES.items()}
    towns, each = most["places"], most["places"] // most["provinces"]
    places = [
        (f"Town {n}", f"Land {n // each}", 20 + n % ACROSS, 30 + n // ACROSS) for n in range(towns)
    ]
    gaps = (1, ACROSS, ACROSS + 1, ACROSS - 1)
    routes = [(f"Town {n}", f"Town {n + gap}") for gap in gaps for n in range(towns - gap)]
    seats = [(f"State {n}", f"Land {n}") for n in range(most["seats"])]
    return {
        "places": _grid(("name", "province", "longitude", "latitude"), *places),
        "routes": _grid(("from", "to"), *routes[: most["routes"]]),
        "seats": _grid(("state", "home_province"), *seats),
    }


def _grid(*rows: tuple[object, ...]) -> Grid:
    return Grid("", [list(map(str, row)) for row in rows])
