"""From the places that an order names to every step of its move."""

from collections.abc import Iterator
from itertools import chain, islice, pairwise, product

from annales.engine.errors import IllegalError, UnreadableError
from annales.mithridates.model.board import Board
from annales.mithridates.orders.parsed import Leg

MOST_OFFERED = 6  # equally cheap routes in one question

Steps = tuple[str, ...]


def cheapest_routes(board: Board, start: str, end: str) -> Iterator[Steps]:
    """Each without its start, in alphabetical order. There are none if no road leads there."""
    if start == end:
        yield ()
    elif left := board.distances(start).get(end):
        back = board.distances(end)
        for place, cost in sorted(board.links[start].items()):
            if back.get(place) == left - cost:
                yield from ((place, *rest) for rest in cheapest_routes(board, place, end))


def moves(board: Board, start: str, legs: list[Leg]) -> tuple[str | None, list[Steps]]:
    """The port sailed to, if any, and the equally cheap marches that the legs could mean."""
    legs = _joined(legs)
    port = _voyage(start, legs.pop(0)) if legs and legs[0].by_sea else None
    here = port or start
    gaps: list[list[Steps]] = []
    for index, leg in enumerate(legs):
        if leg.by_sea:
            raise IllegalError(
                'There is one voyage a turn, and it comes first: write "sail to" a port, '
                '"then march to" a place.'
            )
        if index and not leg.follows:
            raise UnreadableError('The order has two marches. Keep one, or join them with "then".')
        gaps += _march(board, here, leg)
        here = leg.places[-1]
    marches = islice(product(*gaps), MOST_OFFERED)
    return port, [tuple(chain.from_iterable(march)) for march in marches]


def _joined(legs: list[Leg]) -> list[Leg]:
    """A verb with no places, as in "to Ancyra, forced march", belongs with its neighbour."""
    joined: list[Leg] = []
    for leg in legs:
        if not joined or (leg.places and (joined[-1].places or joined[-1].by_sea)):
            joined.append(leg)
        elif leg.places:
            last = joined[-1]
            joined[-1] = Leg(leg.by_sea, leg.origin or last.origin, leg.places, last.follows)
        elif leg.by_sea or leg.origin or leg.follows or not leg.idle:
            joined.append(leg)
    if not all(leg.places for leg in joined):
        raise UnreadableError('Where to? Write "march to" or "sail to", and name the place.')
    return joined


def _without_start(here: str, leg: Leg) -> list[str]:
    if leg.origin not in (None, here):
        raise IllegalError(f"The army would set out from {here}, not from {leg.origin}.")
    return leg.places[1:] if len(leg.places) > 1 and leg.places[0] == here else leg.places


def _voyage(start: str, leg: Leg) -> str:
    port, *beyond = _without_start(start, leg)
    if beyond:
        raise UnreadableError(
            f"A voyage goes from {start} straight to one port. "
            f'Write "sail to {beyond[-1]}", or "sail to {port} then march to {beyond[-1]}".'
        )
    return port


def _march(board: Board, here: str, leg: Leg) -> Iterator[list[Steps]]:
    """Neighbours named in turn are joined by their own road, even if another is as cheap."""
    bare = len(leg.places) == 1 and leg.origin is None
    for one, other in pairwise([here, *_without_start(here, leg)]):
        if one == other:
            raise IllegalError(
                f'The army would be at {one} already. Name another place, or write "hold".'
            )
        direct = other in board.links[one] and not bare
        routes = [] if direct else list(islice(cheapest_routes(board, one, other), MOST_OFFERED))
        yield routes or [(other,)]  # with no road at all, the engine says why
