"""Holding, marching and sailing. Its words come in any order, so `parser` itself reads them."""

from collections.abc import Iterator
from typing import ClassVar

from annales.mithridates.model.board import Board
from annales.mithridates.model.orders import Order
from annales.mithridates.model.position import NORMAL_MORALE
from annales.mithridates.model.reasons import Reason
from annales.mithridates.orders.kinds.kind import Example, OrderKind, Sample
from annales.mithridates.orders.move_risks import move_risks
from annales.mithridates.orders.parsed import Reading
from annales.mithridates.orders.plotting import plotted
from annales.mithridates.orders.vocabulary import price
from annales.mithridates.steps.s04_movement import mp_used
from annales.mithridates.turn import Preview
from annales.mithridates.view import View


class Move(OrderKind):
    keyword, place_in_text = "march", 4
    costs: ClassVar = {
        Reason.FORCED_MARCH: "The forced march",
        Reason.SEA_ESCAPE: "Escaping from {} by sea",
    }

    def write(self, view: View, reading: Reading) -> Iterator[str]:
        yield _text(view, reading.order) + (", cautious" if reading.order.cautious else "")

    def understood(self, view: View, reading: Reading, seen: Preview) -> Iterator[str]:
        order = reading.order
        if path := plotted(view, order):
            yield _sentence(order, path, mp_used(view.board, path, sails(order, path)))

    def risks(self, view: View, reading: Reading, seen: Preview) -> Iterator[str]:
        return move_risks(view, reading.order, seen)

    def examples(self, board: Board, sample: Sample) -> Iterator[Example]:
        house = board.house
        rest = f" In a friendly province, an army under {NORMAL_MORALE} morale rests."
        yield "hold", f"Stay where you are.{rest if house.rest_morale else ''}"
        yield (
            f"march to {sample.near}",
            f"March by the cheapest route, up to {house.allowance} MP.",
        )
        route = " - ".join(sample.route)
        yield f"march {route}, cautious", "March by this route, and try to evade enemies."
        forced = f"March up to {house.forced_allowance} MP, {price(house.forced_march_cost)}."
        yield f"forced march to {sample.far}", forced
        if sample.landing:
            voyage = "sail to {} then march to {}".format(*sample.landing)
            yield voyage, "Cross a sea that your side commands, for 1 MP."


def sails(order: Order, path: list[str]) -> bool:
    return order.sail is not None and len(path) > 1


def _text(view: View, order: Order) -> str:
    start = order.sail or view.me.at
    route = " - ".join([start, *order.move] if start else order.move)
    march = f"{'forced ' if order.forced else ''}march {route}"
    if not order.sail:
        return march if order.move else "hold"
    if order.move:
        return f"sail to {order.sail} then {march}"
    return f"sail to {order.sail}{', forced' if order.forced else ''}"


def _sentence(order: Order, path: list[str], mp: int) -> str:
    stance = "cautious" if order.cautious else "not cautious"
    if len(path) == 1:
        return f"Your army holds at {path[0]}, and is {stance}."
    marched = path[1:] if order.sail else path
    legs = [f"sails from {path[0]} to {path[1]}"] if order.sail else []
    if len(marched) > 1:
        legs.append(f"marches {' – '.join(marched)}")
    pace = ", forced" if order.forced else ""
    return f"Your army {', then '.join(legs)} ({mp} MP{pace}), and is {stance}."
