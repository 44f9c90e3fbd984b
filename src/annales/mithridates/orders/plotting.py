"""Plotting a move by clicks: where the army can get to, and by which way."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from annales.engine.errors import IllegalError
from annales.mithridates import turn
from annales.mithridates.model.board import Kind
from annales.mithridates.model.orders import Order
from annales.mithridates.model.reasons import Part
from annales.mithridates.orders.checks import supposing
from annales.mithridates.orders.routes import cheapest_routes
from annales.mithridates.steps import s04_movement as movement
from annales.mithridates.steps.s04_movement import VOYAGE_MP
from annales.mithridates.view import View


class Reach(Struct, frozen=True):
    place: str
    mp: int  # in all, from the army's start
    forced: bool
    stop: bool  # false for a transit point
    by_sea: bool  # the move opens with a voyage


class _Way(NamedTuple):
    """The fields are in order of preference."""

    mp: int
    sailed: bool
    toll_count: int
    path: tuple[str, ...]
    tolls: frozenset[str]


def plotted(view: View, order: Order) -> list[str]:
    """The order's path, with the start, as far as it follows the map."""
    board, start = view.board, view.me.at
    if start is None:
        return []
    if order.sail is not None and order.sail not in board.places:
        return [start]
    path = [start, order.sail] if order.sail else [start]
    for here, there in pairwise([path[-1], *order.move]):
        if there not in board.links[here]:
            break
        path.append(there)
    return path


def reach(view: View, order: Order) -> list[Reach]:
    """Cheapest first. The places already on the route are left out."""
    found: dict[str, Reach] = {}
    path = plotted(view, order)
    for way in _Search(view, order).ways(path):
        place = way.path[-1]
        if place not in found and place not in path:
            stop = view.board.places[place].kind is not Kind.TRANSIT
            found[place] = Reach(
                place, way.mp, way.mp > view.board.house.allowance, stop, way.sailed
            )
    return list(found.values())


def extend(view: View, order: Order, place: str) -> Order:
    """What a click on a place does to the order."""
    path, search = plotted(view, order), _Search(view, order)
    if place in path:
        return search.order_for(search.way(path[: path.index(place) + 1], bool(order.sail)))
    if place not in view.board.places:
        raise IllegalError("There is no such place on this board.")
    for beginning in (path, path[:1]):
        for way in search.ways(beginning):
            if way.path[-1] == place:
                return search.order_for(way)
    raise IllegalError(search.why_not(place))


class _Search:
    def __init__(self, view: View, order: Order) -> None:
        self.view, self.board, self.order = view, view.board, order
        self.house = view.board.house
        self.side = turn.preview(view, Order(side=order.side)).side
        self.position = supposing(view, view.seat, self.side).position
        self.verdicts: dict[tuple[bool, bool, int], bool] = {}

    def way(self, path: list[str], sailed: bool) -> _Way:
        sailed = sailed and len(path) > 1
        return self.priced(tuple(path), sailed, movement.mp_used(self.board, path, sailed))

    def priced(self, path: tuple[str, ...], sailed: bool, mp: int) -> _Way:
        tolls = frozenset(movement.tolls(self.board, self.position, path, self.side))
        return _Way(mp, sailed, len(tolls), path, tolls)

    def order_for(self, way: _Way) -> Order:
        sail, move = (way.path[1], way.path[2:]) if way.sailed else (None, way.path[1:])
        return replace(self.order, sail=sail, move=move, forced=way.mp > self.house.allowance)

    def onward(self, way: _Way) -> Iterator[_Way]:
        for place, cost in self.board.links[way.path[-1]].items():
            if way.mp + cost <= self.house.forced_allowance:
                yield self.priced((*way.path, place), way.sailed, way.mp + cost)

    def voyages(self, start: str) -> Iterator[_Way]:
        for port in movement.voyages(self.board, self.view.position, self.view.seat, self.side):
            yield self.priced((start, port), True, VOYAGE_MP)

    def refusal(self, order: Order) -> str | None:
        refusals = turn.preview(self.view, order).refusals
        return next((r.cause for r in refusals if r.part in (Part.MOVE, Part.ALL)), None)

    def allows(self, way: _Way) -> bool:
        """A transit point is allowed if the army could go on from it."""
        if self.board.places[way.path[-1]].kind is Kind.TRANSIT:
            return any(map(self.allows, self.onward(way)))
        # Moves that are alike in these have the same price, so the engine is asked once.
        alike = (way.mp > self.house.allowance, way.sailed, way.toll_count)
        if alike not in self.verdicts:
            self.verdicts[alike] = self.refusal(self.order_for(way)) is None
        return self.verdicts[alike]

    def ways(self, path: list[str]) -> Iterator[_Way]:
        """The legal ways on from a path, best first. A longer one is kept if it saves a toll."""
        if not path:
            return
        queue = list(self.onward(self.way(path, bool(self.order.sail))))
        if len(path) == 1:
            queue += self.voyages(path[0])
        heapify(queue)
        paid: dict[str, list[frozenset[str]]] = {}
        while queue:
            way = heappop(queue)
            before = paid.setdefault(way.path[-1], [])
            if any(tolls <= way.tolls for tolls in before) or not self.allows(way):
                continue
            before.append(way.tolls)
            yield way
            for step in self.onward(way):
                heappush(queue, step)

    def why_not(self, place: str) -> str:
        """The engine's objection to the most direct attempt."""
        start = self.view.me.at
        routes = cheapest_routes(self.board, start, place) if start else iter(())
        attempt = replace(self.order, sail=None, move=next(routes, (place,)), forced=True)
        if self.board.places[place].kind is Kind.TRANSIT and start:
            mp = self.board.distance(start, place)
            if mp <= self.house.forced_allowance and self.verdicts.get((False, False, 0)):
                return f"{place} is a transit point, and the army could not go on from it."
        return self.refusal(attempt) or f"The army cannot get to {place} this turn."
