"""Reads a player's text as a legal order, and writes an order as text."""

from msgspec.structs import replace

from annales.engine.english import listed
from annales.engine.errors import IllegalError, UnreadableError
from annales.mithridates.model.orders import Order
from annales.mithridates.model.reasons import Part
from annales.mithridates.orders.checks import faults, foresee
from annales.mithridates.orders.kinds import KINDS_AS_WRITTEN
from annales.mithridates.orders.parsed import AmbiguousError, Draft, Reading, contradiction
from annales.mithridates.orders.parser import parse
from annales.mithridates.orders.plotting import extend
from annales.mithridates.orders.routes import moves
from annales.mithridates.view import View


def read(view: View, text: str) -> Reading:
    """Raises UnreadableError, its subclass AmbiguousError, or IllegalError."""
    draft = parse(view, text)
    readings = [Reading(order, draft.parts.get("demand")) for order in _orders(view, draft)]
    if all(faults(view, reading, foresee(view, reading.order)) for reading in readings):
        raise IllegalError(_refusal(view, readings[0]))
    if len(readings) > 1:
        choices = listed((f'"{write(view, reading)}"' for reading in readings), "or")
        raise AmbiguousError(f"More than one route is as cheap. Which is it? Write {choices}.")
    return readings[0]


def write(view: View, reading: Reading) -> str:
    """The canonical text, which spells out every step of the route."""
    return "; ".join(text for kind in KINDS_AS_WRITTEN for text in kind.write(view, reading))


def _orders(view: View, draft: Draft) -> list[Order]:
    """One for each equally cheap route."""
    order = Order(**{field: part for field, part in draft.parts.items() if field != "demand"})
    if draft.hold and any(leg.places for leg in draft.legs):
        raise contradiction("both holds and moves")
    if view.me.at is None:
        return [order]
    if order.forced and not draft.legs:
        raise UnreadableError('Where to? Write "forced march to", and name the place.')
    port, marches = moves(view.board, view.me.at, draft.legs)
    return [replace(order, sail=port, move=march) for march in marches]


def _refusal(view: View, reading: Reading) -> str:
    """The causes and, if the army could get there some other way, what to write."""
    seen = foresee(view, reading.order)
    causes = faults(view, reading, seen)
    move_refused = any(refusal.part is Part.MOVE for refusal in seen.refusals)
    if move_refused and (mended := _another_way(view, reading.order)):
        causes.append(f'You could write "{write(view, replace(reading, order=mended))}".')
    return " ".join(causes)


def _another_way(view: View, order: Order) -> Order | None:
    forced = replace(order, forced=True)
    try:
        end = order.move[-1] if order.move else order.sail or ""
        best = extend(view, replace(order, sail=None, move=()), end)
    except IllegalError:
        return None
    for mended in (forced, best) if best.forced else (best,):
        if (mended.sail or mended.move) and not foresee(view, mended).refusals:
            return mended
    return None
