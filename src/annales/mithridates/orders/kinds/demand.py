"""A Roman's demand for a client's troops. It is sent at once, apart from the order (MQ21)."""

from collections.abc import Iterator

from annales.mithridates.model.board import Board
from annales.mithridates.model.names import Names
from annales.mithridates.model.orders import Demand
from annales.mithridates.orders.checks import demand_fault
from annales.mithridates.orders.kinds.kind import Example, OrderKind, Sample, Verbs
from annales.mithridates.orders.kinds.troops import take_troops
from annales.mithridates.orders.kinds.widgets import Amount, Control, Menu
from annales.mithridates.orders.names import name_of, written_name
from annales.mithridates.orders.parsed import Draft, Reading
from annales.mithridates.orders.scanner import Scanner
from annales.mithridates.turn import Preview
from annales.mithridates.view import View


class DemandTroops(OrderKind):
    keyword, place_in_text = "demand", 2

    def verbs(self, names: Names) -> Verbs:
        return {_parse: ["demand", "demands", "requisition", "levy"]}

    def write(self, view: View, reading: Reading) -> Iterator[str]:
        if demand := reading.demand:
            troops = "troops" if demand.ap == view.board.largest_loan else demand.ap
            yield f"demand {troops} from {written_name(view, demand.of)}"

    def understood(self, view: View, reading: Reading, seen: Preview) -> Iterator[str]:
        if demand := reading.demand:
            amount = view.board.amount(demand.ap)
            yield f"You demand {amount} of troops from {name_of(view, demand.of)}."

    def risks(self, view: View, reading: Reading, seen: Preview) -> Iterator[str]:
        if reading.demand and not demand_fault(view, reading.demand):
            client = name_of(view, reading.demand.of)
            refusal = f"can refuse it by renouncing {view.board.names.power}"
            yield f"{client} is told of the demand at once, and {refusal}."

    def examples(self, board: Board, sample: Sample) -> Iterator[Example]:
        if sample.client:
            effect = f"make a client stay still and lend you {board.amount(board.largest_loan)}"
            yield f"demand troops from {sample.client}", f"As {board.names.a_roman}, {effect}."

    def controls(self, view: View, reading: Reading) -> Iterator[Control]:
        if not view.demand and (options := {key: name_of(view, key) for key in clients(view)}):
            demand, rest = reading.demand, {"by": view.seat, "ap": view.board.largest_loan}
            chosen = demand.of if demand else None
            yield Menu("demand", "Demand troops", "from nobody", options, chosen, "of", rest)
            if demand:
                yield Amount("demand", demand.ap)


def clients(view: View) -> list[str]:
    """Their keys. Once his demand is accepted, only that of the client it names."""
    return [key for key in view.position.players if not demand_fault(view, _demand_of(view, key))]


def _demand_of(view: View, client: str) -> Demand:
    made = view.demand
    if made and (made.by, made.of) == (view.seat, client):
        return made
    return Demand(view.seat, client, view.board.largest_loan)


def _parse(view: View, scanner: Scanner, draft: Draft) -> None:
    demand = Demand(view.seat, *take_troops(view, scanner, "demand troops from", contrary="to"))
    draft.give("demand", demand, "makes two demands")
