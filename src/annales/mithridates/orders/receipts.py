"""The answer to an order: how it was read, what it will cost and what it risks."""

from msgspec import Struct

from annales.mithridates.orders.checks import faults, foresee, supposing
from annales.mithridates.orders.gains import gains
from annales.mithridates.orders.kinds import KINDS, KINDS_AS_WRITTEN
from annales.mithridates.orders.kinds.move import sails
from annales.mithridates.orders.move_risks import usual_risks
from annales.mithridates.orders.parsed import Reading
from annales.mithridates.orders.plotting import plotted
from annales.mithridates.steps import s04_movement as movement
from annales.mithridates.turn import Preview
from annales.mithridates.view import View

_COSTS = {reason: words for kind in KINDS for reason, words in kind.costs.items()}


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
    by_sea = sails(order, path)
    mp = movement.mp_used(view.board, path, by_sea)
    understood = [s for kind in KINDS_AS_WRITTEN for s in kind.understood(view, reading, seen)]
    found = faults(view, reading, seen)
    costs = _costs(view, seen)
    house = view.board.house
    if order.forced and house.forced_march_cost and 0 < mp <= house.allowance:
        costs.append("An ordinary march would get there, at no cost.")
    declared = supposing(view, view.seat, seen.side)
    risks = [r for kind in KINDS for r in kind.risks(declared, reading, seen)] if seen.path else []
    won = [] if found else gains(view, order)
    return Receipt(understood, costs, risks, found, path, by_sea, mp, won)


def warnings(view: View, reading: Reading) -> list[str]:
    """The receipt's risks, without those that nearly every order has."""
    seen = foresee(view, reading.order)
    if not (risks := receipt(view, reading).risks):
        return []
    usual = set(usual_risks(supposing(view, view.seat, seen.side), reading.order, seen))
    return [one for one in risks if one not in usual]


def _costs(view: View, seen: Preview) -> list[str]:
    power = view.board.names.power
    costs = [
        f"{_COSTS[change.reason].format(change.about, power=power)} costs {-change.amount} morale."
        for change in seen.costs
        if change.amount < 0
    ]
    costs += [f"Passing the stronghold of {place} costs 1 morale." for place in seen.tolls]
    return [*costs, f"That leaves morale {seen.morale}."] if costs else []
