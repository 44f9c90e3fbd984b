"""Limits of size, and whether a scenario has everything that it refers to."""

from collections.abc import Iterator, Mapping

from annales.mithridates.model.scenario import Scenario
from annales.mithridates.setup import FEWEST
from annales.mithridates.soundness.fault import Fault

SIZES = {
    "places": (FEWEST, 300),
    "provinces": (FEWEST, 100),
    "routes": (1, 900),
    "seats": (FEWEST, 16),
    "generals": (0, 50),
}


def sizes(scenario: Scenario) -> dict[str, int]:
    board = scenario.board
    return {
        "places": len(board.places),
        "provinces": len(board.provinces),
        "routes": len(board.routes),
        "seats": len(scenario.seats),
        "generals": len(board.generals),
    }


def size_faults(counts: Mapping[str, int]) -> Iterator[Fault]:
    for table, count in counts.items():
        fewest, most = SIZES[table]
        if not fewest <= count <= most:
            mend = f"Add {fewest - count}" if count < fewest else f"Remove {count - most}"
            problem = f"A campaign has {fewest} to {most} {table}, and this has {count}. {mend}."
            yield Fault(table, None, "", problem)


def broken_references(scenario: Scenario) -> Iterator[Fault]:
    """Tables cannot give these: their reader finds each name as it goes."""
    board, seats = scenario.board, scenario.seats.values()
    places = [
        *(place.name for place in board.places.values()),
        *(end for route in board.routes for end in (route.one, route.other)),
        *(place for seat in seats for place in (seat.start, *seat.extra_places)),
        *scenario.small_places,
        scenario.small_entry,
        board.rhodes,
    ]
    provinces = [
        *(place.province for place in board.places.values()),
        *(name for seat in seats for name in (seat.home, *seat.holdings)),
        board.pontus_province,
    ]
    for table, named, known in (
        ("places", places, board.places.keys()),
        ("provinces", provinces, board.provinces.keys()),
        ("seats", [board.pontus_player], scenario.seats.keys()),
    ):
        for name in named:
            if name is not None and name not in known:
                yield Fault(table, None, "", f"“{name[:40]}” is named, but is not among them.")
    for table, things in (("places", board.places), ("provinces", board.provinces)):
        if any(key != thing.name for key, thing in things.items()):
            yield Fault(table, None, "", "One is filed under another's name.")
