"""The one way of writing an order that leaves nothing to be worked out."""

from annales.mithridates.model.orders import Order
from annales.mithridates.model.position import Side
from annales.mithridates.orders.names import name_of, player_names
from annales.mithridates.orders.reading import Reading
from annales.mithridates.orders.scanner import words_of
from annales.mithridates.view import View


def side_name(view: View, side: Side) -> str:
    return view.board.names.power if side is Side.ROME else view.board.names.independence


def write(view: View, reading: Reading) -> str:
    order, demand = reading.order, reading.demand
    parts = []
    if order.side:
        names = view.board.names
        joins = order.side is Side.ROME
        parts.append(f"declare for {names.power}" if joins else names.declare_independence)
    if demand:
        troops = "troops" if demand.ap == view.board.house.largest_loan else demand.ap
        parts.append(f"demand {troops} from {_player(view, demand.of)}")
    if order.garrison:
        parts.append(f"garrison {' and '.join(order.garrison)}")
    parts.append(_movement(view, order) + (", cautious" if order.cautious else ""))
    if order.lend:
        parts.append(f"lend {order.lend.ap} to {_player(view, order.lend.to)}")
    if order.retire:
        parts.append(f"retire to {side_name(view, order.retire)}")
    return "; ".join(parts)


def _movement(view: View, order: Order) -> str:
    start = order.sail or view.me.at
    route = " - ".join([start, *order.move] if start else order.move)
    march = f"{'forced ' if order.forced else ''}march {route}"
    if not order.sail:
        return march if order.move else "hold"
    if order.move:
        return f"sail to {order.sail} then {march}"
    return f"sail to {order.sail}{', forced' if order.forced else ''}"


def _player(view: View, key: str) -> str:
    """His name, unless that would be read as somebody else."""
    name = name_of(view, key)
    return name if player_names(view).meanings.get(tuple(words_of(name))) == key else key
