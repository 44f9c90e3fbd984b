"""Retiring, and leaving one's lands to a side."""

from collections.abc import Iterator

from annales.engine.english import counted
from annales.mithridates.model.board import Board
from annales.mithridates.model.names import Names
from annales.mithridates.model.orders import Order
from annales.mithridates.model.position import Role, Side
from annales.mithridates.model.reasons import Part
from annales.mithridates.orders.checks import is_legal
from annales.mithridates.orders.kinds.kind import Example, OrderKind, Sample, Verbs
from annales.mithridates.orders.kinds.widgets import Control, Menu
from annales.mithridates.orders.names import side_name
from annales.mithridates.orders.parsed import AmbiguousError, Draft, Reading
from annales.mithridates.orders.scanner import Scanner
from annales.mithridates.orders.vocabulary import TO_SIDE, sides
from annales.mithridates.turn import Preview
from annales.mithridates.view import View


class Retire(OrderKind):
    keyword, place_in_text = "retire", 6

    def verbs(self, names: Names) -> Verbs:
        return {_parse: ["retire", "retires", "abdicate"]}

    def write(self, view: View, reading: Reading) -> Iterator[str]:
        if reading.order.retire:
            yield f"retire to {side_name(view, reading.order.retire)}"

    def understood(self, view: View, reading: Reading, seen: Preview) -> Iterator[str]:
        if reading.order.retire:
            heir = side_name(view, reading.order.retire)
            yield f"You retire at the end of the turn, leaving your lands to {heir}."

    def risks(self, view: View, reading: Reading, seen: Preview) -> Iterator[str]:
        if reading.order.retire and all(r.part is not Part.RETIRE for r in seen.refusals):
            general, missed = view.board.names.a_roman, view.board.house.turns_to_return - 1
            wait = "a turn" if missed == 1 else counted(missed, "turn")
            yield f"Retiring cannot be undone: you miss {wait}, then return as {general}."

    def examples(self, board: Board, sample: Sample) -> Iterator[Example]:
        names = board.names
        meaning = f"Leave your lands to {names.power}, and come back as {names.a_roman} general."
        yield f"retire to {names.power}", meaning

    def controls(self, view: View, reading: Reading) -> Iterator[Control]:
        if may_retire(view):
            names = view.board.names
            free = f"to {names.rivals}" if names.rivals_are_a_nation else "independent"
            heirs: dict[str, str] = {
                Side.ROME: f"and leave my lands to {names.power}",
                Side.INDEPENDENT: f"and leave them {free}",
            }
            yield Menu("retire", "Retire", "no", heirs, reading.order.retire)


def may_retire(view: View) -> bool:
    return is_legal(view, Order(retire=Side.ROME))


def _parse(view: View, scanner: Scanner, draft: Draft) -> None:
    names = view.board.names
    side = scanner.take_after(TO_SIDE, sides(names))
    if side is None and view.me.role is Role.ROMAN:
        side = Side.ROME  # whichever he meant, the rules will say that he cannot
    if side is None:
        raise AmbiguousError(
            "To retire is to give up your lands. Who gets them? "
            f'Write "retire to {names.power}" or "retire to {names.independence}". '
            'To move your army, write "march to" and a place.'
        )
    draft.give("retire", side, "retires to both sides")
