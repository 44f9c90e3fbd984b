"""Declaring for a side."""

from collections.abc import Iterator
from typing import ClassVar

from annales.engine.errors import UnreadableError
from annales.mithridates.model.board import Board
from annales.mithridates.model.names import Names
from annales.mithridates.model.position import Role, Side
from annales.mithridates.model.reasons import Reason
from annales.mithridates.orders.kinds.kind import Example, OrderKind, Sample, Verbs
from annales.mithridates.orders.kinds.widgets import Control, Menu
from annales.mithridates.orders.names import player_names, side_name
from annales.mithridates.orders.parsed import AmbiguousError, Draft, Reading
from annales.mithridates.orders.scanner import Scanner
from annales.mithridates.orders.vocabulary import (
    MANNERS,
    MOVE_WORDS,
    TO_SIDE,
    price,
    sides,
    spellings,
)
from annales.mithridates.steps.s02_allegiance import objection
from annales.mithridates.turn import Preview
from annales.mithridates.view import View

_AGAINST = ("renounce", "renounces", "leave", "declare against", "rebel against", "revolt against")
_JOINING = ("join", "joins", "rejoin", "side with", "allegiance", "go over")
_BECOMING = ("go", "become", "stay", "remain")


class Allegiance(OrderKind):
    keyword, place_in_text = "declare", 1
    costs: ClassVar = {Reason.JOINED_ROME: "Joining {power}"}

    def verbs(self, names: Names) -> Verbs:
        free = ("independent", names.rivals_adjective)
        against = [f"{verb} {power}" for verb in _AGAINST for power in spellings(names.power)]
        becoming = [f"{verb} {how}" for verb in _BECOMING for how in free]
        changing = [
            f"{v} {n}" for v in ("change", "switch") for n in ("sides", "side", "allegiance")
        ]
        return {
            _declare: ["declare", "declares", *_JOINING],
            _rebel: ["rebel", "revolt", "renounce", *against, *becoming],
            _stay_loyal: ["stay loyal", "remain loyal", "stay with", "remain with"],
            _change_sides: [*changing, "defect"],
            _switch: ["switch"],
        }

    def write(self, view: View, reading: Reading) -> Iterator[str]:
        if reading.order.side:
            yield _declaration(view.board.names, reading.order.side)

    def understood(self, view: View, reading: Reading, seen: Preview) -> Iterator[str]:
        if reading.order.side is view.me.side:
            names = view.board.names
            where = f"on {names.power}'s side" if view.me.side is Side.ROME else names.independent
            yield f"You stay {where}."
        elif reading.order.side:
            yield f"You declare for {side_name(view, reading.order.side)}."

    def examples(self, board: Board, sample: Sample) -> Iterator[Example]:
        names = board.names
        yield (
            f"declare for {names.power}",
            f"Join {names.power}'s side, {price(board.house.joining_cost)}.",
        )
        yield (
            names.declare_independence,
            f"Leave {names.power}'s side, and refuse any demand.",
        )

    def controls(self, view: View, reading: Reading) -> Iterator[Control]:
        if may_change_side(view):
            names, other = view.board.names, view.me.side.other
            stay = f"stay {names.independent}" if other is Side.ROME else f"stay with {names.power}"
            yield Menu(
                "side", "Side", stay, {other: _declaration(names, other)}, reading.order.side
            )


def may_change_side(view: View) -> bool:
    return view.me.at is not None and not objection(view.me, view.board)


def _declaration(names: Names, side: Side) -> str:
    return f"declare for {names.power}" if side is Side.ROME else names.declare_independence


def _declare(view: View, scanner: Scanner, draft: Draft) -> None:
    names = view.board.names
    if not (side := _take_side(view, scanner)):
        raise UnreadableError(
            f'Write "declare for {names.power}" or "{names.declare_independence}".'
        )
    _give(draft, side)


def _rebel(view: View, scanner: Scanner, draft: Draft) -> None:
    _give(draft, Side.INDEPENDENT)


def _stay_loyal(view: View, scanner: Scanner, draft: Draft) -> None:
    _give(draft, _take_side(view, scanner) or view.me.side)


def _change_sides(view: View, scanner: Scanner, draft: Draft) -> None:
    _give(draft, _take_side(view, scanner) or view.me.side.other)


def _switch(view: View, scanner: Scanner, draft: Draft) -> None:
    """By itself, "switch" does not say what: a side, a stance or a route."""
    if side := _take_side(view, scanner):
        _give(draft, side)
        return
    scanner.skip(("to", "a"))
    if MOVE_WORDS.meanings.get(MOVE_WORDS.match(scanner.words, scanner.at)) not in MANNERS:
        raise AmbiguousError(
            'Switch what? Write "change sides", or else just what the army is to do.'
        )


def _take_side(view: View, scanner: Scanner) -> Side | None:
    """Where the rivals are "the Romans", their side also goes by its leader, "Rome"."""
    names, start = view.board.names, scanner.at
    if side := scanner.take_after(TO_SIDE, sides(names)):
        return side
    key = scanner.take_after(TO_SIDE, player_names(view))
    if key and names.rivals_are_a_nation and view.position.players[key].role is Role.FOE:
        return Side.INDEPENDENT
    scanner.at = start
    return None


def _give(draft: Draft, side: Side) -> None:
    draft.give("side", side, "declares for both sides")
