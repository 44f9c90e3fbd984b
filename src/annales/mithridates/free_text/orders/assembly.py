"""From wishes to one legal order in the strict language, or to the question that is in the way."""

from msgspec.structs import replace

from annales.engine.errors import RefusalError
from annales.mithridates.free_text.findings import UnclearError
from annales.mithridates.free_text.interpretation import Situation
from annales.mithridates.free_text.orders.earlier import earlier_orders
from annales.mithridates.free_text.orders.routes import legal_moves
from annales.mithridates.free_text.orders.wishes import Wishes
from annales.mithridates.model.orders import Demand, Loan, Order
from annales.mithridates.model.position import Side
from annales.mithridates.orders import Reading, choices, extend, reach, read, write
from annales.mithridates.orders.checks import is_legal
from annales.mithridates.orders.names import side_name
from annales.mithridates.view import View

_MOST_OFFERED = 3  # answers to one question


def write_start(situation: Situation, wishes: Wishes) -> str:
    places = [stop.place for stop in wishes.stops if stop.place not in wishes.excluded]
    if not places and (wishes.same or wishes.hold):
        places = [situation.view.me.at or ""]
        wishes.doubt(wishes.hold)  # it may be an order, sent too early
    if not places or places[-1] not in situation.starts:
        why = f"You cannot start at {places[-1]}. " if places else ""
        raise UnclearError(
            f"{why}Where do you start?", [f"start at {one}" for one in situation.starts]
        )
    others = wishes.garrison, wishes.cautious, wishes.side, wishes.loan.wanted, wishes.sail
    wishes.doubt(len(set(places)) > 1 or any(others))
    return f"start at {places[-1]}"


def write_order(situation: Situation, wishes: Wishes) -> str:
    view, earlier = situation.view, earlier_orders(situation, wishes)
    order = replace(
        earlier.order,
        side=wishes.side.value or earlier.order.side,
        garrison=_garrisons(view, wishes, earlier.order),
        forced=wishes.forced.value_or(earlier.order.forced),
        cautious=_is_cautious(view, wishes, earlier.order),
        lend=_loan(view, wishes, earlier.order.lend),
        retire=_heir(view, wishes) or earlier.order.retire,
    )
    text = write(view, _moved(view, wishes, Reading(order, _demand(view, wishes, earlier.demand))))
    try:
        return write(view, read(view, text))
    except RefusalError as refusal:
        raise UnclearError(f"I read this as “{text}”, which cannot be done. {refusal}") from None


def _garrisons(view: View, wishes: Wishes, earlier: Order) -> tuple[str, ...]:
    if wishes.garrison.value is False and not (wishes.excluded or wishes.provinces):
        return ()
    named = wishes.provinces or ([_likely_garrison(view, wishes)] if wishes.garrison.value else [])
    kept = (one for one in (*earlier.garrison, *named) if one not in wishes.excluded)
    return tuple(dict.fromkeys(kept))


def _likely_garrison(view: View, wishes: Wishes) -> str:
    held = view.position.provinces_of(view.board, view.seat)
    if not held:
        raise UnclearError("You hold no province to garrison. What else do you order?", ["hold"])
    wishes.doubt(len(held) > 1)
    here = view.board.places[view.me.at].province if view.me.at else None
    return next(one for one in (here, view.me.home, *held) if one and one in held)


def _is_cautious(view: View, wishes: Wishes, earlier: Order) -> bool:
    """In a siege, where he has not said, the course that risks least is proposed."""
    if wishes.hold and not wishes.cautious and view.position.siege_of(view.seat):
        wishes.cautious.add(True, outright=False)
    return wishes.cautious.value_or(earlier.cautious)


def _heir(view: View, wishes: Wishes) -> Side | None:
    if wishes.retire and not wishes.heir:
        heirs = [f"retire to {side_name(view, side)}" for side in Side]
        raise UnclearError("If you retire, who gets your lands?", heirs)
    return wishes.heir.value


def _loan(view: View, wishes: Wishes, earlier: Loan | None) -> Loan | None:
    if not wishes.loan.wanted.value_or(earlier is not None):
        return None
    ap = wishes.loan.ap.value_or(earlier.ap if earlier else view.board.largest_loan)
    if player := wishes.loan.player.value or (earlier.to if earlier else None):
        return Loan(player, ap)
    offers = [Reading(Order(lend=Loan(key, ap))) for key in choices(view).borrowers]
    raise _ask(view, "I read this as a loan. To whom?", offers)


def _demand(view: View, wishes: Wishes, earlier: Demand | None) -> Demand | None:
    if not wishes.demand.wanted.value_or(earlier is not None):
        return None
    ap = wishes.demand.ap.value_or(earlier.ap if earlier else view.board.largest_loan)
    if player := wishes.demand.player.value or (earlier.of if earlier else None):
        return Demand(view.seat, player, ap)
    offers = [Reading(Order(), Demand(view.seat, key, ap)) for key in choices(view).clients]
    raise _ask(view, "I read this as a demand for troops. From whom?", offers)


def _moved(view: View, wishes: Wishes, reading: Reading) -> Reading:
    still = replace(reading.order, sail=None, move=())
    holding = replace(reading, order=replace(still, forced=False))
    if not wishes.moves:
        if wishes.hold or still.lend:
            wishes.doubt(wishes.forced.value or wishes.sail.value or reading != holding)
            return holding
        if reading.order == still and (still.forced or wishes.sail.value):
            raise _ask(view, "Where is your army to go?", _nearby(view, reading))
        return reading
    if not is_legal(view, replace(holding.order, lend=None)):
        return holding  # the fault is in another part, which the strict reader will name
    wishes.doubt(wishes.hold)
    orders = legal_moves(view, replace(still, lend=None), wishes)
    if (wishes.hold or still.lend) and (not orders or not wishes.stops):
        wishes.doubt()  # the places were somebody else's affair
        return holding
    wishes.hold.clear()  # so that its sentence is quoted back
    loan = still.lend if wishes.loan.ap else None  # a lender must hold, so it was only talk
    wishes.doubt(loan != still.lend)
    options = [replace(reading, order=replace(order, lend=loan)) for order in orders]
    if len(options) == 1:
        return options[0]
    if options:
        raise _ask(view, "Which way?", options)
    raise _out_of_reach(view, wishes, replace(reading, order=still))


def _out_of_reach(view: View, wishes: Wishes, reading: Reading) -> UnclearError:
    goal = wishes.stops[-1].place if wishes.stops else None
    if not goal and wishes.goal and not wishes.goal.senses:
        question = "I read this as a move, but to no place on the map. Where to?"
        return _ask(view, question, _nearby(view, reading))
    where = goal or (wishes.goal and wishes.goal.province) or "that army"
    question = f"I read this as a move to {where}, but cannot end it there this turn as written."
    return _ask(view, f"{question} Which, then?", _nearby(view, reading, goal))


def _nearby(view: View, reading: Reading, goal: str | None = None) -> list[Reading]:
    """Moves to offer: those that end nearest to the goal, or else the shortest."""
    base = replace(reading.order, lend=None)
    nearest = sorted(reach(view, base), key=lambda one: (one.by_sea, one.mp))
    places = [one.place for one in nearest if one.stop and one.forced <= base.forced]
    if goal:
        places.sort(key=lambda place: view.board.distance(goal, place))
    return [replace(reading, order=extend(view, base, one)) for one in places[:_MOST_OFFERED]]


def _ask(view: View, question: str, answers: list[Reading]) -> UnclearError:
    return UnclearError(question, [write(view, one) for one in answers[:_MOST_OFFERED]] or ["hold"])
