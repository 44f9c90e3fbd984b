"""One turn's share of a march to a distant place."""

from annales.mithridates import orders as language, turn
from annales.mithridates.model.orders import Order
from annales.mithridates.view import View


def towards(view: View, goal: str) -> Order:
    """To the nearest stop to it that needs no forced march. If there is none, the army holds."""
    away = view.board.distances(goal)
    left = away.get(view.me.at or "", len(away) ** 2)  # with no road there, only a voyage will do
    stops = [
        stop
        for stop in language.reach(view, Order())
        if stop.stop and not stop.forced and away.get(stop.place, left) < left
    ]
    for stop in sorted(stops, key=lambda stop: (away[stop.place], stop.mp)):
        order = language.extend(view, Order(), stop.place)
        foreseen = turn.preview(view, order)
        if not foreseen.refusals and foreseen.morale > 0:
            return order
    return Order()
