"""Garrisoning the cities of a province."""

from collections.abc import Iterator
from typing import ClassVar

from annales.engine.english import listed
from annales.engine.errors import UnreadableError
from annales.mithridates.model.board import Board
from annales.mithridates.model.names import Names
from annales.mithridates.model.orders import Order
from annales.mithridates.model.reasons import Reason
from annales.mithridates.orders.checks import is_legal, supposing
from annales.mithridates.orders.kinds.kind import Example, OrderKind, Sample, Verbs
from annales.mithridates.orders.kinds.widgets import Control, Ticks
from annales.mithridates.orders.names import place_names, province_names
from annales.mithridates.orders.parsed import AmbiguousError, Draft, Reading
from annales.mithridates.orders.scanner import Scanner, did_you_mean, word_set
from annales.mithridates.steps.s03_garrisons import ungarrisoned
from annales.mithridates.turn import Preview
from annales.mithridates.view import View

_PROVINCES = word_set("and & , in the province provinces of :") | {"\n"}
_CITIES = word_set("and & ,") | {"\n"}


class Garrison(OrderKind):
    keyword, place_in_text = "garrison", 3
    costs: ClassVar = {Reason.GARRISONS: "Garrisoning {}"}

    def verbs(self, names: Names) -> Verbs:
        return {
            _parse: ["garrison", "garrisons", "fortify", "install garrisons", "place garrisons"]
        }

    def write(self, view: View, reading: Reading) -> Iterator[str]:
        if reading.order.garrison:
            yield f"garrison {' and '.join(reading.order.garrison)}"

    def understood(self, view: View, reading: Reading, seen: Preview) -> Iterator[str]:
        for province in reading.order.garrison:
            yield _sentence(supposing(view, view.seat, seen.side), province)

    def examples(self, board: Board, sample: Sample) -> Iterator[Example]:
        if sample.province:
            meaning = "Garrison your cities in a province that you control, for 1 morale."
            yield f"garrison {sample.province}", meaning

    def controls(self, view: View, reading: Reading) -> Iterator[Control]:
        options = {province: f"Garrison {province}" for province in provinces(view)}
        yield Ticks("garrison", options, reading.order.garrison)


def provinces(view: View) -> list[str]:
    """Those that he could garrison."""
    held = view.position.provinces_of(view.board, view.seat)
    return [province for province in held if is_legal(view, Order(garrison=(province,)))]


def _sentence(view: View, province: str) -> str:
    if province not in view.position.provinces_of(view.board, view.seat):
        return f"You garrison {province}."
    cities = ungarrisoned(view.board, view.position, view.seat, province)
    return f"You garrison {province}: {listed(cities) or 'no city there gains a garrison'}."


def _parse(view: View, scanner: Scanner, draft: Draft) -> None:
    named, known = [], province_names(view)
    while province := scanner.take_after(_PROVINCES, known):
        named.append(province)
        _skip_cities(view, scanner, province)
    if not named:
        scanner.skip(_PROVINCES)
        raise UnreadableError(_no_province(view, scanner))
    draft.parts["garrison"] = tuple(dict.fromkeys([*draft.parts.get("garrison", ()), *named]))


def _skip_cities(view: View, scanner: Scanner, province: str) -> None:
    """As a receipt lists them, after a colon. A province is garrisoned whole or not at all."""
    named = set()
    if scanner.word != ":":
        return
    scanner.at += 1
    while place := scanner.take_after(_CITIES, place_names(view)):
        named.add(place)
    if any(view.board.places[place].province != province for place in named):
        raise AmbiguousError(
            f'Garrisons go by province: write "garrison {province}", and name no city. '
            'To move as well, add "march to" and a place.'
        )


def _no_province(view: View, scanner: Scanner) -> str:
    place = scanner.take(place_names(view))
    if place and (province := view.board.places[place].province):
        return f'Garrisons go by province: write "garrison {province}".'
    if near := scanner.near(province_names(view)):
        return f"No province is called {scanner.quoted}. {did_you_mean(near)}"
    return 'Write "garrison" and a province on this board that you control.'
