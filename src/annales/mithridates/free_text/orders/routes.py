"""From the places that a reply names to the legal moves that account for them, likeliest first."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from annales.engine.errors import RefusalError
from annales.mithridates.free_text.orders.wishes import Stop, Wishes
from annales.mithridates.free_text.text import Sense, Word
from annales.mithridates.model.board import Kind
from annales.mithridates.model.orders import Order
from annales.mithridates.orders import extend, reach
from annales.mithridates.orders.checks import is_legal
from annales.mithridates.orders.parsed import Leg
from annales.mithridates.orders.routes import moves
from annales.mithridates.view import View

_MOST_STOPS = 12  # more than any march can visit
_MOST_OFFERED = 4


class _Manner(NamedTuple):
    by_sea: bool
    forced: bool


def legal_moves(view: View, base: Order, wishes: Wishes) -> list[Order]:
    """Several if they are equally likely. Any but the plainest reading is noted as a doubt."""
    stops = [stop for stop in wishes.stops if stop.place not in wishes.excluded]
    if not stops or len({stop.place for stop in stops}) > _MOST_STOPS:
        wishes.doubt()
        return _towards(view, base, wishes.goal) if wishes.goal else []
    marches_nowhere = wishes.sail.value and len(stops) == 1 and Sense.MARCH in wishes.cues
    wishes.doubt(_is_muddled(stops) or marches_nowhere)
    attempts = product(_manners(base, wishes), list(_itineraries(view, stops)))
    for rank, (manner, places) in enumerate(attempts):
        found = _along(view, base, manner, places, direct=Sense.DIRECT in wishes.cues)
        if found := [order for order in found if wishes.excluded.isdisjoint(order.move)]:
            wishes.doubt(rank > 0)
            wishes.dropped = _left_out(stops, found[0])
            return found
    return []


def _left_out(stops: list[Stop], order: Order) -> list[str]:
    """A stop that he went on to correct is not missed."""
    meant = dict.fromkeys(stop.place for stop in stops if stop.version == stops[-1].version)
    return [place for place in meant if place not in (order.sail, *order.move)]


def _is_muddled(stops: list[Stop]) -> bool:
    corrected = stops[0].version != stops[-1].version
    marches_to_the_ships = stops[-1].aboard and not stops[0].aboard
    return corrected or marches_to_the_ships or all(stop.via for stop in stops)


def _manners(base: Order, wishes: Wishes) -> list[_Manner]:
    """A forced march or a voyage that he did not ask for is the last resort."""
    by_sea = wishes.sail.value_or(False)
    asked, forced = _Manner(by_sea, base.forced), _Manner(by_sea, True)
    other_way = _Manner(not by_sea, base.forced)
    overland = Sense.HASTE in wishes.cues or Sense.MARCH in wishes.cues
    if wishes.forced.value is False:  # he has ruled it out
        return [asked, other_way]
    return [asked, forced, other_way] if by_sea or overland else [asked, other_way, forced]


def _itineraries(view: View, stops: list[Stop]) -> Iterator[list[str]]:
    if stops[0].version != stops[-1].version:
        yield from _corrected(view, stops)
    places = _in_order(stops)
    yield places
    yield [*places[1:], places[0]]  # the goal came first, and then the way there
    yield _nearest_first(view, places)
    yield places[-1:]


def _corrected(view: View, stops: list[Stop]) -> Iterator[list[str]]:
    """He may have mended a spelling, the way, its end, or all of it."""
    latest = [stop for stop in stops if stop.version == stops[-1].version]
    earlier = [stop for stop in stops if stop.version != stops[-1].version]
    old, new = _in_order(earlier), _in_order(latest)
    if any(stop.word.guessed for stop in earlier):
        yield _nearest_first(view, [stop.place for stop in stops if not stop.word.guessed] or new)
    if all(stop.via for stop in latest):
        yield [*new, old[-1]]
    yield old if len(new) == 1 and new[0] in old else new
    yield _nearest_first(view, [*old, *new])
    yield [*old[:-1], *new]


def _in_order(stops: list[Stop]) -> list[str]:
    """In "to A via B", the army comes to A last."""
    end = next((stop.place for stop in reversed(stops) if not stop.via), stops[-1].place)
    return [*dict.fromkeys(stop.place for stop in stops if stop.place != end), end]


def _nearest_first(view: View, places: list[str]) -> list[str]:
    return sorted(set(places), key=lambda one: (view.board.distance(view.me.at or "", one), one))


def _along(
    view: View, base: Order, manner: _Manner, places: list[str], direct: bool
) -> list[Order]:
    """No route doubles back: nobody means one without saying so step by step."""
    start = view.me.at or ""
    legs = [Leg(by_sea=True, places=places[:1])] if manner.by_sea else []
    if marched := places[len(legs) :]:
        legs.append(
            Leg(origin=start if direct and not legs else None, places=marched, follows=True)
        )
    try:
        port, marches = moves(view.board, start, legs)
    except RefusalError:
        return []
    simple = (march for march in marches if len({start, port, *march}) == len(march) + 2)
    orders = (replace(base, sail=port, move=march, forced=manner.forced) for march in simple)
    return [order for order in orders if is_legal(view, order)]


def _towards(view: View, base: Order, goal: Word) -> list[Order]:
    """To a player's army, or to a province's nearest capital in reach, or else its other places."""
    places, player = view.board.places, view.position.players.get(goal.player or "")
    near = [one for one in reach(view, base) if one.stop]
    if goal.province:
        near = [one for one in near if places[one.place].province == goal.province]
    else:
        near = [one for one in near if player and one.place == player.at]
    ends = [one.place for one in near if one.forced <= base.forced] or [one.place for one in near]
    capitals = [place for place in ends if places[place].kind is Kind.CAPITAL]
    return [extend(view, base, place) for place in capitals[:1] or ends[:_MOST_OFFERED]]
