"""The order language, which the page, the API and mail all share. See docs/orders.md."""

from annales.mithridates.orders.battle_results import looks_like_result, read_result
from annales.mithridates.orders.controls import Choices, choices, controls, is_only_a_move
from annales.mithridates.orders.detection import looks_like_order
from annales.mithridates.orders.examples import examples
from annales.mithridates.orders.names import read_place, read_players
from annales.mithridates.orders.order_text import read, write
from annales.mithridates.orders.parsed import AmbiguousError, Reading
from annales.mithridates.orders.plotting import Reach, extend, reach
from annales.mithridates.orders.receipts import Receipt, receipt, warnings
from annales.mithridates.orders.vocabulary import price

__all__ = [
    "AmbiguousError",
    "Choices",
    "Reach",
    "Reading",
    "Receipt",
    "choices",
    "controls",
    "examples",
    "extend",
    "is_only_a_move",
    "looks_like_order",
    "looks_like_result",
    "price",
    "reach",
    "read",
    "read_place",
    "read_players",
    "read_result",
    "receipt",
    "warnings",
    "write",
]
