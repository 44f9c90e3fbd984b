"""An example of each kind of order, with the campaign's own names and figures."""

from typing import NamedTuple

from annales.mithridates.model.board import Board, Kind
from annales.mithridates.model.house import HouseRules
from annales.mithridates.model.names import Names
from annales.mithridates.model.position import NORMAL_MORALE, Position, Role
from annales.mithridates.orders.prices import price
from annales.mithridates.orders.routes import cheapest_routes


class _Sample(NamedTuple):
    near: str = "Gangra"
    route: tuple[str, ...] = ("Sinope", "Amisus", "Amasia")
    far: str = "Ancyra"
    landing: tuple[str, str] | None = ("Trapezus", "Satala")
    friend: str = "Pontus"
    client: str | None = "Bithynia"
    province: str | None = "Cappadocia"


_MANUAL = _Sample()  # as in docs/orders.md


def examples(board: Board, position: Position) -> list[tuple[str, str]]:
    """Each is an order and its meaning. The manual's are kept on a board that they suit."""
    suits = {_MANUAL.near, _MANUAL.far, *_MANUAL.route} <= board.places.keys()
    homes = {player.home for player in position.players.values()}
    manual = suits and board.names == Names() and {_MANUAL.friend, _MANUAL.client} <= homes
    return _worded(board.names, board.house, _MANUAL if manual else _sample(board, position))


def _sample(board: Board, position: Position) -> _Sample:
    players = list(position.players.values())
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
    return _Sample(
        near=around[0],
        route=_route(board, start, around[0]),
        far=(forced or around)[-1],
        landing=next(landings, None),
        friend=players[-1].name,
        client=next((player.name for player in players if player.role is Role.CLIENT), None),
        province=next(iter(board.provinces), None),
    )


def _route(board: Board, start: str, end: str) -> tuple[str, ...]:
    return start, *next(cheapest_routes(board, start, end), (end,))


def _worded(names: Names, house: HouseRules, sample: _Sample) -> list[tuple[str, str]]:
    power, loan = names.power, house.largest_loan
    rest = f" In a friendly province, an army under {NORMAL_MORALE} morale rests."
    found = [
        ("hold", f"Stay where you are.{rest if house.rest_morale else ''}"),
        (f"march to {sample.near}", f"March by the cheapest route, up to {house.allowance} MP."),
        (
            f"march {' - '.join(sample.route)}, cautious",
            "March by this route, and try to evade enemies.",
        ),
        (
            f"forced march to {sample.far}",
            f"March up to {house.forced_allowance} MP, {price(house.forced_march_cost)}.",
        ),
        (
            sample.landing and "sail to {} then march to {}".format(*sample.landing),
            "Cross a sea that your side commands, for 1 MP.",
        ),
        (f"declare for {power}", f"Join {power}'s side, {price(house.joining_cost)}."),
        (names.declare_independence, f"Leave {power}'s side, and refuse any demand."),
        (
            f"lend {min(80, loan)} to {sample.friend}",
            f"Stay still, and lend up to {loan} AP to a friend within {house.loan_range} MP.",
        ),
        (
            sample.client and f"demand troops from {sample.client}",
            f"As {names.a_roman}, make a client stay still and lend you {loan} AP.",
        ),
        (
            sample.province and f"garrison {sample.province}",
            "Garrison your cities in a province that you control, for 1 morale.",
        ),
        (
            f"retire to {power}",
            f"Leave your lands to {power}, and come back as {names.a_roman} general.",
        ),
    ]
    return [(order, meaning) for order, meaning in found if order]
