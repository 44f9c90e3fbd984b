"""Routes, seas and special places that the rules could not use."""

from collections.abc import Iterator

from annales.engine.english import listed
from annales.engine.graph import distances
from annales.mithridates.model.board import Board, Kind
from annales.mithridates.model.scenario import Scenario
from annales.mithridates.soundness.fault import Fault

_WAYS = ("routes.from", "routes.to", "places.name", "places.seas", "places.kind")


def faults(scenario: Scenario) -> Iterator[Fault]:
    board = scenario.board
    yield from _place_faults(board)
    yield from _route_faults(board)
    yield from _sea_faults(board)
    yield from _entry_faults(board)
    if board.pontus_province and board.pontus_province not in board.provinces:
        problem = f"No place is in {board.pontus_province}. Name another province."
        yield Fault("scenario", None, "naval_province", problem, ("places.province",))
    parts = _cut_off(board)
    for part in parts:
        if part == [board.rhodes] and not board.places[part[0]].seas:
            continue  # its want of a sea has been told
        problem = f"{_are(part)} cut off. Add a route to the rest of the map, or a sea."
        yield Fault("places", part[0], "name", problem, _WAYS)
    if scenario.small_places and not parts:
        yield from _small_board_faults(scenario)


def _place_faults(board: Board) -> Iterator[Fault]:
    for name, place in board.places.items():
        if (place.province is None) != (place.kind is Kind.ENTRY):
            problem = f"Give {name} a province. Only the entry box has none."
            yield Fault("places", name, "province", problem, ("places.kind",))
        if place.seas and place.kind is Kind.ENTRY:
            problem = "The entry box cannot be a port. Empty this, and give it a route to one."
            yield Fault("places", name, "seas", problem)
        elif len(set(place.seas)) < len(place.seas):
            yield Fault("places", name, "seas", f"{name} is on one sea twice. Name it once.")


def _route_faults(board: Board) -> Iterator[Fault]:
    joined: set[frozenset[str]] = set()
    dearest = board.house.allowance
    for index, route in enumerate(board.routes):
        ends = frozenset((route.one, route.other))
        if len(ends) == 1:
            problem = f"This route leads from {route.one} to itself. Change one end."
            yield Fault("routes", index, "to", problem)
        elif ends in joined:
            problem = f"{route.one} and {route.other} are joined already, both ways. Keep one row."
            yield Fault("routes", index, "to", problem)
        if not 1 <= route.cost <= dearest:
            problem = f"An ordinary march must be able to pay for a route. Write 1 to {dearest}."
            yield Fault("routes", index, "cost", problem)
        joined.add(ends)


def _sea_faults(board: Board) -> Iterator[Fault]:
    for sea, ports in board.ports.items():
        if len(ports) == 1:
            name = board.names.sea(sea)
            problem = f"{ports[0]} is the only port on the {name}. Add another, or empty this."
            yield Fault("places", ports[0], "seas", problem, ("places.seas", "places.name"))
    if board.rhodes:
        fortress = board.places[board.rhodes]
        if fortress.kind is not Kind.STRONGHOLD:
            problem = f"{fortress.name} is the sea fortress, so write stronghold."
            yield Fault("places", fortress.name, "kind", problem)
        if not fortress.seas:
            problem = f"{fortress.name} is the sea fortress, but is on no sea. Name its sea."
            yield Fault("places", fortress.name, "seas", problem)


def _entry_faults(board: Board) -> Iterator[Fault]:
    boxes = [name for name, place in board.places.items() if place.kind is Kind.ENTRY]
    for name in boxes[1:]:
        problem = f"{boxes[0]} is already the entry box, and a map has one. Choose another kind."
        yield Fault("places", name, "kind", problem)
    if board.generals and not boxes:
        problem = (
            "Generals are listed, but have nowhere to arrive. "
            "Add a place of the kind entry, with a route from it, or empty the generals table."
        )
        yield Fault("places", None, "kind", problem, ("places.kind", "places.name"))
    if boxes and not board.links[boxes[0]]:
        problem = f"No route leaves the entry box. Add one from {boxes[0]}."
        yield Fault("places", boxes[0], "name", problem, _WAYS)


def _small_board_faults(scenario: Scenario) -> Iterator[Fault]:
    board, entry = scenario.board, scenario.small_entry
    if (board.entry or entry) and (entry not in scenario.small_places or entry == board.entry):
        problem = "Name a place on the small board, at which new generals will reach it."
        yield Fault("scenario", None, "small_board_entry", problem, ("places.small_board",))
        return
    for part in _cut_off(scenario.small_board):
        problem = f"{_are(part)} cut off on the small board. Write no, or add the places between."
        yield Fault("places", part[0], "small_board", problem, (*_WAYS, "places.small_board"))


def _cut_off(board: Board) -> list[list[str]]:
    """Each group of places, but the largest, that no road or sea joins to the others."""
    ways = {
        name: [*board.links[name], *(board.ports[sea][0] for sea in place.seas)]
        for name, place in board.places.items()
    }
    for ports in filter(None, board.ports.values()):
        ways[ports[0]] += ports
    parts: list[list[str]] = []
    reached = {board.entry}
    for name in ways:
        if name not in reached:
            parts.append(list(distances(ways, name)))
            reached.update(parts[-1])
    return sorted(parts, key=len, reverse=True)[1:]


def _are(places: list[str]) -> str:
    shown = places if len(places) <= 5 else [*places[:4], f"{len(places) - 4} more"]
    return f"{listed(shown)} {'is' if len(places) == 1 else 'are'}"
