"""Seats with no usable start, or whose opening lands overlap."""

from collections.abc import Iterator

from annales.engine.english import listed
from annales.mithridates.model.board import Board, Kind
from annales.mithridates.model.position import Role
from annales.mithridates.model.scenario import Scenario, Seat
from annales.mithridates.setup import FEWEST, towns
from annales.mithridates.soundness.fault import Fault

_LANDS = ("places.name", "places.province", "places.kind", "provinces.name")
_SEATS = ("seats.state", "seats.order", "seats.role")


def faults(scenario: Scenario) -> Iterator[Fault]:
    for key, seat in scenario.seats.items():
        yield from _home_faults(scenario.board, key, seat)
    yield from _rival_claims(scenario)
    yield from _instant_endings(scenario)


def _home_faults(board: Board, key: str, seat: Seat) -> Iterator[Fault]:
    own = towns(board, seat.home)
    if not own:
        problem = (
            f"{seat.state} has no home: {seat.home} has no city or capital. "
            "Give it one in the places table, or choose another province."
        )
        yield Fault("seats", key, "home_province", problem, _LANDS)
    elif seat.start not in own:
        problem = (
            f"{seat.state} must start in a city of {seat.home}, and {seat.start} is not one. "
            f"Write {listed(own[:6], 'or')}."
        )
        yield Fault("seats", key, "start_place", problem, _LANDS)
    for column in ("bonus_provinces", "other_provinces"):
        for name in getattr(seat, column):
            if name not in board.provinces:
                yield Fault("seats", key, column, f"No place is in {name}. Remove it.", _LANDS)
    for name in seat.extra_places:
        if board.places[name].kind in (Kind.STRONGHOLD, Kind.ENTRY):
            problem = f"Nobody may open holding a stronghold or the entry box. Remove {name}."
            yield Fault("seats", key, "extra_places", problem)


def _rival_claims(scenario: Scenario) -> Iterator[Fault]:
    """One seat may hold another's home, since it does so only while that seat is not played."""
    homes: dict[str, Seat] = {}
    for key, seat in scenario.seats.items():
        if seat.home and (first := homes.setdefault(seat.home, seat)) is not seat:
            problem = f"{seat.home} is already the home of {first.state}. Choose another province."
            yield Fault("seats", key, "home_province", problem)
    holders: dict[tuple[bool, str], str] = {}
    for key, seat in scenario.seats.items():
        for column in ("bonus_provinces", "other_provinces", "extra_places"):
            for name in getattr(seat, column):
                claim = column == "extra_places", name
                if claim in holders:
                    problem = f"{name} is already held by {holders[claim]}. Name it once."
                    yield Fault("seats", key, column, problem)
                holders.setdefault(claim, seat.state)
        for name in seat.extra_places:
            owner = homes.get(scenario.board.places[name].province or "", seat)
            if owner is not seat and name in towns(scenario.board, owner.home):
                problem = (
                    f"{name} is a city of {owner.state}'s home, where he may start. Remove it."
                )
                yield Fault("seats", key, "extra_places", problem, _LANDS)


def _instant_endings(scenario: Scenario) -> Iterator[Fault]:
    """The smallest table must not be over as soon as it begins (M12, M13)."""
    board, first = scenario.board, list(scenario.seats.values())[:FEWEST]
    if len(first) < FEWEST:
        return
    if all(seat.role is Role.ROMAN for seat in first):
        problem = (
            f"The first {FEWEST} seats are all generals of {board.names.power}, so their campaign "
            "would end at once. Give one another role, or change the order."
        )
        yield Fault("seats", None, "role", problem, _SEATS)
    if sum(seat.start in board.places and board.places[seat.start].anatolia for seat in first) < 2:
        problem = (
            f"The last army in {board.names.heartland} wins, so two of the first {FEWEST} seats "
            "must start there. Change their starts, or the heartland column of the places."
        )
        causes = (*_SEATS, "seats.start_place", "seats.home_province", "places.heartland")
        yield Fault("seats", None, "start_place", problem, (*causes, *_LANDS))
