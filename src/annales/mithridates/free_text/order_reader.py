"""From wishes to one legal order in the strict language, or to the question that stands in the way."""

from msgspec.structs import replace

from annales.engine.errors import RefusalError
from annales.mithridates.free_text.interpretation import (
    Interpretation,
    Situation,
    Verdict,
    question,
)
from annales.mithridates.free_text.movement import moves_for
from annales.mithridates.free_text.wishes import Wishes
from annales.mithridates.model.orders import Demand, Loan, Order
from annales.mithridates.model.position import Side
from annales.mithridates.orders import Reading, choices, read, write
from annales.mithridates.orders.names import name_of, side_name
from annales.mithridates.view import View

_NOTHING = Reading(Order())


class _UnclearError(Exception):
    def __init__(self, asked: str, answers: list[str]) -> None:
        self.question = question(asked, answers)


def order_from(situation: Situation, wishes: Wishes) -> Interpretation:
    view = situation.view
    try:
        reading = _moved(view, _parts(situation, _earlier(situation, wishes), wishes), wishes)
        text = write(view, read(view, write(view, reading)))
    except _UnclearError as unclear:
        return unclear.question
    except RefusalError as refusal:
        return question(f"I read this as “{write(view, reading)}”, which cannot be done. {refusal}")
    return Interpretation(Verdict.LIKELY if wishes.doubtful else Verdict.SURE, text)


def start_from(situation: Situation, wishes: Wishes) -> Interpretation:
    places = [stop.place for stop in wishes.stops if stop.place not in wishes.excluded]
    if not places and "here" in wishes.parts:
        places = [situation.view.me.at or ""]
    if not places or places[-1] not in situation.starts:
        return question("Where do you start?", [f"start at {place}" for place in situation.starts])
    sure = len(set(places)) == 1 and not wishes.doubtful
    return Interpretation(Verdict.SURE if sure else Verdict.LIKELY, f"start at {places[-1]}")


def _earlier(situation: Situation, wishes: Wishes) -> Reading:
    """The orders that he repeats or adds to."""
    parts, sent, last = wishes.parts, situation.sent, situation.last
    moves = bool(wishes.stops) or "hold" in parts or "goal" in parts
    if sent and ("add" in parts or "same" in parts or not moves):
        wishes.doubtful |= "add" not in parts or moves
        return sent
    if sent:  # a new move may or may not be meant to keep his other parts
        kept = replace(sent, order=replace(sent.order, sail=None, move=(), forced=False, lend=None))
        wishes.doubtful |= kept != _NOTHING
        return _NOTHING
    if "same" not in parts:
        return _NOTHING
    if not last or ((last.order.move or last.order.sail) and not moves):
        wishes.doubtful |= not moves
        if moves or (last and _end(last.order) != situation.view.me.at):
            return _NOTHING if moves or not last else replace(last, order=_again(last.order))
        raise _UnclearError("Last turn's orders cannot be given again. What now?", ["hold"])
    wishes.doubtful |= moves
    return replace(last, order=_again(last.order))


def _end(order: Order) -> str | None:
    return order.move[-1] if order.move else order.sail


def _again(order: Order) -> Order:
    """A change of side and a garrison are not made twice."""
    return replace(order, side=None, garrison=())


def _parts(situation: Situation, earlier: Reading, wishes: Wishes) -> Reading:
    """All but the move."""
    view, parts = situation.view, wishes.parts
    plain = {
        name: parts[name] for name in ("side", "cautious", "forced", "retire") if name in parts
    }
    order, demand = replace(earlier.order, **plain), earlier.demand
    if "retire" in parts and not parts["retire"]:
        heirs = [f"retire to {side_name(view, side)}" for side in Side]
        raise _UnclearError("If you retire, who gets your lands?", heirs)
    if view.position.siege_of(view.seat) and "cautious" not in parts and not wishes.stops:
        order, wishes.doubtful = replace(order, cautious=True), True  # the course that risks least
    if "garrison" in parts:
        kept = (*order.garrison, *_garrisons(view, wishes)) if parts["garrison"] else ()
        order = replace(order, garrison=tuple(dict.fromkeys(kept)))
    if "lend" in parts:
        order = replace(order, lend=parts["lend"] and Loan(*_troops(view, wishes, order.lend)))
    elif "amount" in parts and order.lend:
        order = replace(order, lend=replace(order.lend, ap=parts["amount"]))
    if "demand" in parts:
        demand = Demand(view.seat, *_troops(view, wishes, None, "demand"))
    return Reading(replace(order, side=None) if order.side is view.me.side else order, demand)


def _garrisons(view: View, wishes: Wishes) -> list[str]:
    if named := [one for one in wishes.garrison if one not in wishes.excluded]:
        return named
    held = view.position.provinces_of(view.board, view.seat)
    wishes.doubtful |= len(held) > 1
    here = view.board.places[view.me.at].province if view.me.at else None
    if likely := [one for one in (here, view.me.home, *held) if one and one in held]:
        return likely[:1]
    raise _UnclearError("You hold no province to garrison. What else do you order?", ["hold"])


def _troops(view: View, wishes: Wishes, old: Loan | None, part: str = "lend") -> tuple[str, int]:
    player, ap = wishes.parts[part]
    ap = view.board.house.largest_loan if ap is None else ap
    if player := player or (old and old.to):
        return player, ap
    offered = choices(view)
    form = f"lend {ap} to " if part == "lend" else f"demand {ap} from "
    keys = offered.borrowers if part == "lend" else offered.clients
    raise _UnclearError("Which player?", [form + name_of(view, key) for key in list(keys)[:3]])


def _moved(view: View, reading: Reading, wishes: Wishes) -> Reading:
    parts, still = wishes.parts, replace(reading.order, sail=None, move=())
    named = any(stop.place not in wishes.excluded for stop in wishes.stops)
    if not named and ("hold" in parts or still.lend):
        return replace(reading, order=replace(still, forced=False))
    if not named and "goal" not in parts:
        if reading.order != still or not (still.forced or parts.get("sail") or wishes.stops):
            return reading
        raise _UnclearError("Where to?", [])
    wishes.doubtful |= "hold" in parts
    found = moves_for(view, replace(still, lend=None), wishes)
    wishes.doubtful |= found.doubtful
    options = [replace(reading, order=order) for order in found.orders]
    if len(options) > 1:
        raise _UnclearError("Which way?", [write(view, option) for option in options])
    if still.lend and (not options or "hold" in parts):  # the places were the borrower's affair
        return replace(reading, order=still)
    if options:
        return replace(options[0], order=replace(options[0].order, lend=still.lend))
    if "hold" in parts:
        return replace(reading, order=still)
    goal = wishes.stops[-1].place if named else "there"
    raise _UnclearError(
        f"I read this as a move, but your army cannot get {'to ' * named}{goal} this turn. Where else?",
        [],
    )
