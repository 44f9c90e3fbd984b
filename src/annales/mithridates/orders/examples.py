"""An example of each kind of order, with the campaign's own names and figures."""

from itertools import islice

from annales.mithridates.model.board import Board, Kind
from annales.mithridates.model.names import Names
from annales.mithridates.model.position import Position, Role
from annales.mithridates.orders.kinds import KINDS
from annales.mithridates.orders.kinds.kind import Sample
from annales.mithridates.orders.routes import cheapest_routes

_MANUAL = Sample()


def examples(board: Board, position: Position, seat: str | None = None) -> list[tuple[str, str]]:
    """Each is an order and its meaning: for that seat's army, or the manual's if they suit."""
    suits = {_MANUAL.near, _MANUAL.far, *_MANUAL.route} <= board.places.keys()
    homes = {player.home for player in position.players.values()}
    manual = suits and board.names == Names() and {_MANUAL.friend, _MANUAL.client} <= homes
    sample = _MANUAL if manual and not seat else _sample(board, position, seat)
    return [one for kind in KINDS for one in kind.examples(board, sample)]


def _sample(board: Board, position: Position, seat: str | None) -> Sample:
    own = position.players.get(seat or "")
    players = sorted(position.players.values(), key=lambda player: player is not own)
    clients = (
        player.name for player in players if player.role is Role.CLIENT and player is not own
    )
    towns = [p.name for p in board.places.values() if p.kind not in (Kind.TRANSIT, Kind.ENTRY)]
    towns = towns or list(board.places)
    start = next((player.at for player in players if player.at in towns), None) or towns[0]
    mp = board.distances(start)
    around = [place for place in mp if place in towns and place != start] or [start]
    forced = [place for place in around if mp.get(place, 0) <= board.house.forced_allowance]
    landings = (
        (port, inland)
        for port in towns
        if board.places[port].seas and port != start
        for inland in board.links[port]
        if inland in towns and not board.places[inland].seas
    )
    return Sample(
        near=around[0],
        route=_route(board, start, around[0]),
        far=next((one for one in reversed(forced) if _has_one_way(board, start, one)), around[0]),
        landing=next(landings, None),
        friend=players[-1].name,
        client=next(clients, None),
        province=(own and own.home) or next(iter(board.provinces), None),
    )


def _has_one_way(board: Board, start: str, end: str) -> bool:
    """Otherwise an order that names only the end is asked which way it means."""
    return len(list(islice(cheapest_routes(board, start, end), 2))) == 1


def _route(board: Board, start: str, end: str) -> tuple[str, ...]:
    return start, *next(cheapest_routes(board, start, end), (end,))
