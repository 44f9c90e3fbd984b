"""From the places that a reply names to the legal moves that account for them, likeliest first."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from annales.engine.errors import RefusalError
from annales.mithridates.free_text.lexicon import Sense
from annales.mithridates.free_text.wishes import Stop, Wishes
from annales.mithridates.model.board import Kind
from annales.mithridates.model.orders import Order
from annales.mithridates.orders import extend, reach
from annales.mithridates.orders.checks import is_legal
from annales.mithridates.orders.parsed import Leg
from annales.mithridates.orders.routes import moves
from annales.mithridates.view import View

MOST_STOPS = 12  # more than any march can visit


class Moves(NamedTuple):
    orders: list[Order]  # several, if they are equally likely
    doubtful: bool


def moves_for(view: View, base: Order, wishes: Wishes) -> Moves:
    """`base` has the order's other parts. A forced march or a voyage that he did not ask for is
    offered only when nothing else gets there."""
    stops = [stop for stop in wishes.stops if stop.place not in wishes.excluded]
    if not stops:
        return Moves(list(_towards(view, base, wishes.parts.get("goal", {}))), doubtful=True)
    sail = bool(wishes.parts.get("sail"))
    manners = [(sail, base.forced), (not sail, base.forced), (sail, True)]
    if wishes.parts.get("haste"):
        manners.insert(1, manners.pop())
    itineraries = (
        list(_itineraries(view, stops)) if len({s.place for s in stops}) <= MOST_STOPS else []
    )
    for rank, (by_sea, forced) in enumerate(manners):
        for number, places in enumerate(itineraries):
            order = replace(base, forced=forced)
            if orders := _legal(view, order, places, by_sea, bool(wishes.parts.get("direct"))):
                changed = len({stop.version for stop in stops}) > 1
                return Moves(
                    orders, bool(rank or number or changed or stops[-1].via == stops[0].via is True)
                )
    return Moves([], doubtful=True)


def _itineraries(view: View, stops: list[Stop]) -> Iterator[list[str]]:
    latest = [stop for stop in stops if stop.version == stops[-1].version]
    earlier = [stop for stop in stops if stop.version != stops[-1].version]
    if any(stop.guessed for stop in earlier):  # he mended a spelling
        yield _nearest_first(view, [stop.place for stop in stops if not stop.guessed])
    if earlier:  # he corrected himself: the route, its end, or all of it
        old, new = _in_order(earlier), _in_order(latest)
        if all(stop.via for stop in latest):
            yield [*new, old[-1]]
        yield old if set(new) <= set(old) and len(new) == 1 else new
        yield _nearest_first(view, [*old, *new])
        yield [*old[:-1], *new]
    yield (places := _in_order(stops))
    yield [*places[1:], places[0]]  # the goal came first, and then the way there
    yield _nearest_first(view, places)
    yield places[-1:]


def _in_order(stops: list[Stop]) -> list[str]:
    """In “to A via B”, the army comes to A last."""
    end = next((stop.place for stop in reversed(stops) if not stop.via), stops[-1].place)
    return [*dict.fromkeys(stop.place for stop in stops if stop.place != end), end]


def _nearest_first(view: View, places: list[str]) -> list[str]:
    return sorted(
        set(places), key=lambda place: (view.board.distance(view.me.at or "", place), place)
    )


def _legal(view: View, base: Order, places: list[str], by_sea: bool, direct: bool) -> list[Order]:
    """No route that doubles back: nobody means one without saying so step by step."""
    start = view.me.at or ""
    legs = [Leg(by_sea=True, places=places[:1])] if by_sea else []
    if marched := places[by_sea:]:
        legs.append(
            Leg(origin=start if direct and not by_sea else None, places=marched, follows=True)
        )
    with suppress(RefusalError):
        port, marches = moves(view.board, start, legs)
        simple = (march for march in marches if len({start, port, *march}) == len(march) + 2)
        orders = (replace(base, sail=port, move=march) for march in simple)
        return [order for order in orders if is_legal(view, order)]
    return []


def _towards(view: View, base: Order, goal: dict[Sense, str]) -> Iterator[Order]:
    """To a province's capital if it is in reach, or else its other places; or to a player's army."""
    places = view.board.places
    near = [one.place for one in reach(view, base) if one.stop and one.forced <= base.forced]
    ends = [place for place in near if places[place].province == goal.get(Sense.PROVINCE, "")]
    if Sense.PROVINCE not in goal and Sense.PLAYER in goal:
        ends = [place for place in near if place == view.position.players[goal[Sense.PLAYER]].at]
    capitals = [place for place in ends if places[place].kind is Kind.CAPITAL]
    return (extend(view, base, place) for place in capitals[:1] or ends[:4])
