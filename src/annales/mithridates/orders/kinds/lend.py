"""Lending troops to a friend."""

from collections.abc import Iterator

from annales.mithridates.model.board import Board
from annales.mithridates.model.names import Names
from annales.mithridates.model.orders import Loan, Order
from annales.mithridates.model.position import Side
from annales.mithridates.orders.checks import is_legal
from annales.mithridates.orders.kinds.kind import Example, OrderKind, Sample, Verbs
from annales.mithridates.orders.kinds.troops import take_troops
from annales.mithridates.orders.kinds.widgets import Amount, Control, Menu
from annales.mithridates.orders.names import name_of, written_name
from annales.mithridates.orders.parsed import Draft, Reading
from annales.mithridates.orders.scanner import Scanner
from annales.mithridates.turn import Preview
from annales.mithridates.view import View


class Lend(OrderKind):
    keyword, place_in_text = "lend", 5

    def verbs(self, names: Names) -> Verbs:
        return {_parse: ["lend", "lends", "lending", "loan", "send", "sends", "give"]}

    def write(self, view: View, reading: Reading) -> Iterator[str]:
        if loan := reading.order.lend:
            yield f"lend {loan.ap} to {written_name(view, loan.to)}"

    def understood(self, view: View, reading: Reading, seen: Preview) -> Iterator[str]:
        if loan := reading.order.lend:
            yield f"You lend {view.board.amount(loan.ap)} to {name_of(view, loan.to)}."

    def risks(self, view: View, reading: Reading, seen: Preview) -> Iterator[str]:
        """Of any troops that he sends, whether lent freely or demanded of him."""
        made, names = view.demand, view.board.names
        if made and made.of == view.seat:
            roman = name_of(view, made.by)
            yield (
                f"The demand of {roman} binds you, unless you {names.declare_independence}: "
                f"your army stays still and sends him {view.board.amount(made.ap)}."
                if seen.side is Side.ROME
                else f"The demand of {roman} lapses, and no troops go."
            )
        if seen.loan:
            name = name_of(view, seen.loan.to)
            if view.position.side_of(seen.loan.to) is not seen.side:
                yield f"{name} is now on the other side: no troops go unless he joins yours."
            mutiny = ", which at morale 1 means mutiny" if seen.morale == 1 else ""
            any_defeat = view.board.house.lender_pays_for_any_defeat
            loses = "loses a battle" if any_defeat else "suffers a major defeat"
            yield f"If {name} {loses} with your troops, you lose 1 morale{mutiny}."
            yield f"If your own army has to fight, it is {view.board.amount(seen.loan.ap)} weaker."

    def examples(self, board: Board, sample: Sample) -> Iterator[Example]:
        meaning = f"Stay still, and lend up to {board.amount(board.largest_loan)} to a friend"
        order = f"lend {min(80, board.largest_loan)} to {sample.friend}"
        yield order, f"{meaning} within {board.house.loan_range} MP."

    def controls(self, view: View, reading: Reading) -> Iterator[Control]:
        if options := {key: name_of(view, key) for key in borrowers(view)}:
            loan, rest = reading.order.lend, {"ap": view.board.largest_loan}
            chosen = loan.to if loan else None
            yield Menu("lend", "Lend troops", "to nobody", options, chosen, "to", rest)
            if loan:
                yield Amount("lend", loan.ap)


def borrowers(view: View) -> list[str]:
    """The keys of those in range who are, or could this turn be, on his side."""
    loans = [Loan(key, view.board.largest_loan) for key in view.position.players]
    return [loan.to for loan in loans if any(is_legal(view, Order(s, lend=loan)) for s in Side)]


def _parse(view: View, scanner: Scanner, draft: Draft) -> None:
    loan = Loan(*take_troops(view, scanner, "lend 80 to", contrary="from"))
    draft.give("lend", loan, "makes two loans")
