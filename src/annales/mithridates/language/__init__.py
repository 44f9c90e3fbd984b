"""The order language, which the page, the API and mail all share. See docs/orders.md."""

from annales.mithridates.language.controls import Choices, choices
from annales.mithridates.language.examples import examples
from annales.mithridates.language.naming import read_place, read_players
from annales.mithridates.language.plotting import Reach, extend, reach
from annales.mithridates.language.prices import price
from annales.mithridates.language.reader import read
from annales.mithridates.language.reading import AmbiguousError, Reading
from annales.mithridates.language.receipts import Receipt, receipt
from annales.mithridates.language.results import looks_like_result, read_result
from annales.mithridates.language.sifting import looks_like_order, resembles_order
from annales.mithridates.language.writing import write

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
