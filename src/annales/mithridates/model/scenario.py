"""What a campaign is set up from: the whole board, and the seats at the table."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from annales.mithridates.model.board import Board, Route
from annales.mithridates.model.position import Position, Role

ROAD_FROM_THE_BOX = 3  # MP (MQ73)


class Seat(Struct, frozen=True):
    state: str
    ruler: str
    role: Role
    home: str
    start: str  # unless he picks another
    army_list: str | None = None
    known_as: str | None = None
    bonus_provinces: tuple[str, ...] = ()  # held unless played, for morale (M57, M58)
    other_provinces: tuple[str, ...] = ()  # held unless played (MQ8)
    extra_places: tuple[str, ...] = ()  # M59, M60

    @property
    def name(self) -> str:
        """As reports call him."""
        return self.known_as or self.state

    @property
    def holdings(self) -> tuple[str, ...]:
        """The provinces that he holds besides his home, unless they are played."""
        return self.bonus_provinces + self.other_provinces


class Scenario(Struct, frozen=True, dict=True):
    name: str
    board: Board
    seats: dict[str, Seat]  # in table order: N players take the first N
    small_places: tuple[str, ...] = ()  # where the fewest players are confined (M55)
    small_entry: str | None = None  # where the road from the entry box reaches those places
    about: str = ""  # a sentence for the home page

    @cached_property
    def openings(self) -> dict[int, Position]:
        """Kept by `setup`, for each size of table that has been laid."""
        return {}

    @cached_property
    def small_board(self) -> Board:
        """The whole board, if the scenario marks out no smaller one."""
        if not self.small_places:
            return self.board
        board, kept = self.board, set(self.small_places)
        routes = [route for route in board.routes if {route.one, route.other} <= kept]
        if board.entry and self.small_entry:
            kept.add(board.entry)
            cost = min(ROAD_FROM_THE_BOX, board.house.allowance)
            routes.append(Route(board.entry, self.small_entry, cost))
        places = {name: place for name, place in board.places.items() if name in kept}
        settled = {place.province for place in places.values()}
        return replace(
            board,
            places=places,
            provinces={name: land for name, land in board.provinces.items() if name in settled},
            routes=tuple(routes),
            rhodes=board.rhodes if board.rhodes in places else None,
            pontus_province=board.pontus_province if board.pontus_province in settled else None,
        )
