"""The answer to an order: how it was read, what it will cost and what it risks."""

from msgspec import Struct

from annales.engine.english import listed
from annales.mithridates.model.orders import Order
from annales.mithridates.model.position import Side
from annales.mithridates.model.reasons import Reason
from annales.mithridates.orders.gains import gains
from annales.mithridates.orders.judging import faults, foresee, supposing
from annales.mithridates.orders.names import name_of
from annales.mithridates.orders.order_text import side_name
from annales.mithridates.orders.plotting import plotted
from annales.mithridates.orders.reading import Reading
from annales.mithridates.orders.risks import risks
from annales.mithridates.steps import s03_garrisons as garrisons, s04_movement as movement
from annales.mithridates.turn import Preview
from annales.mithridates.view import View

_COSTS = {
    Reason.JOINED_ROME: "Joining {power}",
    Reason.GARRISONS: "Garrisoning {}",
    Reason.FORCED_MARCH: "The forced march",
    Reason.SEA_ESCAPE: "Escaping from {} by sea",
}


class Receipt(Struct, frozen=True):
    understood: list[str]
    costs: list[str]
    risks: list[str]
    faults: list[str]  # the parts that would be refused, which neither cost nor risk anything
    path: list[str]  # as plotted, with the start, even if the move would be refused
    sails: bool
    mp: int
    gains: list[str]


def receipt(view: View, reading: Reading) -> Receipt:
    order, path = reading.order, plotted(view, reading.order)
    seen = foresee(view, order)
    sails = order.sail is not None and len(path) > 1
    mp = movement.mp_used(view.board, path, sails)
    declared = supposing(view, view.seat, seen.side)
    understood = [
        *_allegiance(view, reading),
        *(_garrison(declared, province) for province in order.garrison),
        *([_movement(order, path, mp)] if path else []),
        *_parting(view, order),
    ]
    found = faults(view, reading, seen)
    costs = _costs(view, seen)
    house = view.board.house
    if order.forced and house.forced_march_cost and 0 < mp <= house.allowance:
        costs.append("An ordinary march would get there, at no cost.")
    dangers, won = risks(declared, reading, seen), [] if found else gains(view, order)
    return Receipt(understood, costs, dangers, found, path, sails, mp, won)


def _allegiance(view: View, reading: Reading) -> list[str]:
    side, demand, said = reading.order.side, reading.demand, []
    if side is view.me.side:
        names = view.board.names
        where = f"on {names.power}'s side" if side is Side.ROME else names.independent
        said.append(f"You stay {where}.")
    elif side:
        said.append(f"You declare for {side_name(view, side)}.")
    if demand:
        said.append(f"You demand {demand.ap} AP of troops from {name_of(view, demand.of)}.")
    return said


def _garrison(view: View, province: str) -> str:
    if province not in view.position.provinces_of(view.board, view.seat):
        return f"You garrison {province}."
    cities = garrisons.ungarrisoned(view.board, view.position, view.seat, province)
    return f"You garrison {province}: {listed(cities) or 'no city there gains a garrison'}."


def _movement(order: Order, path: list[str], mp: int) -> str:
    stance = "cautious" if order.cautious else "not cautious"
    if len(path) == 1:
        return f"Your army holds at {path[0]}, and is {stance}."
    marched = path[1:] if order.sail else path
    legs = [f"sails from {path[0]} to {path[1]}"] if order.sail else []
    if len(marched) > 1:
        legs.append(f"marches {' – '.join(marched)}")
    pace = ", forced" if order.forced else ""
    return f"Your army {', then '.join(legs)} ({mp} MP{pace}), and is {stance}."


def _parting(view: View, order: Order) -> list[str]:
    said = []
    if order.lend:
        said.append(f"You lend {order.lend.ap} AP to {name_of(view, order.lend.to)}.")
    if order.retire:
        heir = side_name(view, order.retire)
        said.append(f"You retire at the end of the turn, leaving your lands to {heir}.")
    return said


def _costs(view: View, seen: Preview) -> list[str]:
    power = view.board.names.power
    costs = [
        f"{_COSTS[change.reason].format(change.about, power=power)} costs {-change.amount} morale."
        for change in seen.costs
        if change.amount
    ]
    costs += [f"Passing the stronghold of {place} costs 1 morale." for place in seen.tolls]
    return [*costs, f"That leaves morale {seen.morale}."] if costs else []
