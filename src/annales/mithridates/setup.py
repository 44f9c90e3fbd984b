"""The opening position (M54 to M63, MQ8, MQ10)."""

from collections.abc import Mapping, Sequence
from itertools import islice

from annales.engine.errors import IllegalError
from annales.mithridates.model.board import Board, Kind, Sea
from annales.mithridates.model.position import NEUTRAL, NORMAL_MORALE, Player, Position, Role, Side
from annales.mithridates.model.scenario import Scenario, Seat

FEWEST = 4  # M54

Table = int | Sequence[str]  # the first so many seats, or those named


def seated(scenario: Scenario, players: Table) -> dict[str, Seat]:
    """The seats that a table fills, in the scenario's order (MQ1)."""
    size = players if isinstance(players, int) else len(set(players))
    if not FEWEST <= size <= len(scenario.seats):
        raise IllegalError(
            f"{scenario.name} is for {FEWEST} to {len(scenario.seats)} players, not {size}."
        )
    if isinstance(players, int):
        return dict(islice(scenario.seats.items(), size))
    chosen = {key: _seat(scenario.seats, key) for key in players}
    return {key: seat for key, seat in scenario.seats.items() if key in chosen}


def board_for(scenario: Scenario, players: Table) -> Board:
    """Exactly four players are confined to Asia Minor (M55), if that is where they all live."""
    seats, small = seated(scenario, players).values(), scenario.small_board
    confined = len(seats) == FEWEST and all(seat.start in small.places for seat in seats)
    return small if confined else scenario.board


def starts(scenario: Scenario, players: Table, seat: str) -> list[str]:
    """The cities and capitals of his home province, the usual one first (M56, MQ8)."""
    chair = _seat(seated(scenario, players), seat)
    own = towns(board_for(scenario, players), chair.home)
    return sorted(own, key=lambda town: town != chair.start)


def opening(scenario: Scenario, players: Table, starts: Mapping[str, str] = {}) -> Position:
    """`starts` has the places of those who pick their own, by seat."""
    if isinstance(players, int):
        if players not in scenario.openings:
            scenario.openings[players] = _usual_opening(scenario, players)
        position = scenario.openings[players].copy()
    else:
        position = _usual_opening(scenario, players)
    for key, place in starts.items():
        _check_start(scenario, players, key, place)
        position.players[key].at = place
    return position


def _usual_opening(scenario: Scenario, players: Table) -> Position:
    board, seats = board_for(scenario, players), seated(scenario, players)
    control = _control(scenario, board, seats)
    return Position(
        turn=1,
        players={key: player(seat, seat.start, seats, board) for key, seat in seats.items()},
        control=control,
        garrisons={place for place, holder in control.items() if holder == NEUTRAL},
        sieges={},
        seas=dict.fromkeys(Sea, Side.INDEPENDENT),  # M182
    )


def _seat(seats: dict[str, Seat], key: str) -> Seat:
    if key not in seats:
        raise IllegalError(
            f"There is no seat “{key}” at a table of {len(seats)}. "
            f"The seats are: {', '.join(seats)}."
        )
    return seats[key]


def _check_start(scenario: Scenario, players: Table, key: str, place: str) -> None:
    legal = starts(scenario, players, key)
    if place not in legal:
        seat = scenario.seats[key]
        raise IllegalError(
            f"{seat.name} cannot start at {place}. Pick a city of {seat.home}: {', '.join(legal)}."
        )


def towns(board: Board, province: str) -> list[str]:
    places = board.places_of.get(province, ())
    return [place.name for place in places if place.kind in (Kind.CAPITAL, Kind.CITY)]


def _unplayed(provinces: tuple[str, ...], seats: dict[str, Seat]) -> list[str]:
    homes = {seat.home for seat in seats.values()}
    return [province for province in provinces if province not in homes]


def player(seat: Seat, start: str, seats: dict[str, Seat], board: Board) -> Player:
    """Provinces give their morale even when they lie off the small board (MQ10)."""
    house, outsider = board.house, not board.places[seat.start].anatolia
    bonus = house.opening_province_morale * len(_unplayed(seat.bonus_provinces, seats))
    head_start = {
        Role.ROMAN: house.roman_vp,
        Role.CLIENT: house.client_vp,
        Role.INDEPENDENT: house.independent_vp,
        Role.FOE: house.foe_vp,
    }
    return Player(
        name=seat.name,
        role=seat.role,
        side=seat.role.opening_side,
        at=start,
        morale=NORMAL_MORALE + bonus + (house.client_morale if seat.role is Role.CLIENT else 0),
        vp=head_start[seat.role] + (house.outsider_vp if outsider else 0),
        home=seat.home,
        army_list=seat.army_list,
    )


def _control(scenario: Scenario, board: Board, seats: dict[str, Seat]) -> dict[str, str | None]:
    """Strongholds and unplayed states are neutral, and the rest is unowned unless held (MQ8)."""
    held = {town: NEUTRAL for seat in scenario.seats.values() for town in towns(board, seat.home)}
    for key, seat in seats.items():
        provinces = (seat.home, *_unplayed(seat.holdings, seats))
        held |= {place.name: key for name in provinces for place in board.places_of.get(name, ())}
    held |= {place: key for key, seat in seats.items() for place in seat.extra_places}
    return {
        name: NEUTRAL if place.kind is Kind.STRONGHOLD else held.get(name)
        for name, place in board.places.items()
        if place.kind is not Kind.ENTRY
    }
