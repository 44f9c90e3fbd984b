"""A campaign many times the usual size: copies of one board and table, joined in a ring."""

from msgspec.structs import replace

from annales.mithridates.model.board import Place, Route
from annales.mithridates.model.scenario import Scenario, Seat

BORDER_PLACES = 6  # the roads from each copy to the next


def enlarged(scenario: Scenario, times: int) -> Scenario:
    """The copies share the two seas and the entry box, as the rules allow no more."""
    board, copies = scenario.board, [_Copy(n, scenario.board.entry) for n in range(times)]
    places = [copy.place(place) for copy in copies for place in board.places.values()]
    lands = [
        replace(p, name=copy.name(p.name)) for copy in copies for p in board.provinces.values()
    ]
    routes = [Route(c.name(r.one), c.name(r.other), r.cost) for c in copies for r in board.routes]
    large = replace(
        board,
        places={place.name: place for place in places},
        provinces={land.name: land for land in lands},
        routes=(*routes, *_borders(scenario, copies)),
    )
    seats = {c.name(key): c.seat(seat) for c in copies for key, seat in scenario.seats.items()}
    return Scenario(f"{scenario.name} × {times}", large, seats)


class _Copy:
    def __init__(self, number: int, entry: str | None) -> None:
        self.number, self.entry = number, entry

    def name(self, name: str) -> str:
        """The first copy keeps its names, and with them the rules for Rhodes and Pontus."""
        return f"{name} {self.number + 1}" if self.number and name != self.entry else name

    def place(self, place: Place) -> Place:
        province = place.province and self.name(place.province)
        return replace(place, name=self.name(place.name), province=province)

    def seat(self, seat: Seat) -> Seat:
        return replace(
            seat,
            home=self.name(seat.home),
            start=self.name(seat.start),
            bonus_provinces=tuple(map(self.name, seat.bonus_provinces)),
            other_provinces=tuple(map(self.name, seat.other_provinces)),
            extra_places=tuple(map(self.name, seat.extra_places)),
        )


def _borders(scenario: Scenario, copies: list[_Copy]) -> list[Route]:
    """From the easternmost places of each copy to the westernmost of the next."""
    board = scenario.board
    names = sorted(board.places.keys() - {board.entry}, key=lambda p: board.places[p].site or ())
    pairs = list(zip(names[-BORDER_PLACES:], names[:BORDER_PLACES], strict=True))
    return [
        Route(copies[number - 1].name(east), copy.name(west))
        for number, copy in enumerate(copies)
        for east, west in pairs
    ]
