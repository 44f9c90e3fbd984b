"""The controls that a kind may put on the page. controls.html draws them; editor.js reads them."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from msgspec import Struct


class Menu(Struct, frozen=True):
    """Sets a field to one option. With a `key`, the field is a record, and `rest` completes it."""

    widget: ClassVar[str] = "menu"
    field: str
    label: str
    nothing: str  # the text of the option that clears the field
    options: Mapping[str, str]  # texts, by value
    chosen: str | None
    key: str = ""
    rest: Mapping[str, object] = {}


class Amount(Struct, frozen=True):
    """Sets the army points of the record in a field."""

    widget: ClassVar[str] = "amount"
    field: str
    ap: int


class Ticks(Struct, frozen=True):
    """Sets a field to the values ticked. A box whose value is "" sets it to true or false."""

    widget: ClassVar[str] = "ticks"
    field: str
    options: Mapping[str, str]  # texts, by value
    ticked: Sequence[str]


Control = Menu | Amount | Ticks
