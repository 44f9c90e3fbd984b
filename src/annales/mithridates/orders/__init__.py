"""The order language, which the page, the API and mail all share. See docs/orders.md."""

from annales.mithridates.orders.controls import Choices, choices
from annales.mithridates.orders.examples import examples
from annales.mithridates.orders.naming import read_place, read_players
from annales.mithridates.orders.order_text import write
from annales.mithridates.orders.plotting import Reach, extend, reach
from annales.mithridates.orders.prices import price
from annales.mithridates.orders.reader import read
from annales.mithridates.orders.reading import AmbiguousError, Reading
from annales.mithridates.orders.receipts import Receipt, receipt
from annales.mithridates.orders.results import looks_like_result, read_result
from annales.mithridates.orders.sifting import looks_like_order, resembles_order

__all__ = [
    "AmbiguousError",
    "Choices",
    "Reach",
    "Reading",
    "Receipt",
    "choices",
    "examples",
    "extend",
    "looks_like_order",
    "looks_like_result",
    "price",
    "reach",
    "read",
    "read_place",
    "read_players",
    "read_result",
    "receipt",
    "resembles_order",
    "write",
]
