"""What a kind of order provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from typing import ClassVar, NamedTuple

from annales.mithridates.model.board import Board
from annales.mithridates.model.names import Names
from annales.mithridates.model.reasons import Reason
from annales.mithridates.orders.kinds.widgets import Control
from annales.mithridates.orders.parsed import Draft, Reading
from annales.mithridates.orders.scanner import Scanner
from annales.mithridates.turn import Preview
from annales.mithridates.view import View

Parse = Callable[[View, Scanner, Draft], None]  # reads what follows a verb into the draft
Verbs = dict[Parse, list[str]]  # the spellings of each verb; hints suggest the first
Example = tuple[str, str]  # an order and its meaning


class Sample(NamedTuple):
    """Names for examples to use. The defaults are those of docs/orders.md."""

    near: str = "Gangra"
    route: tuple[str, ...] = ("Sinope", "Amisus", "Amasia")
    far: str = "Ancyra"
    landing: tuple[str, str] | None = ("Trapezus", "Satala")
    friend: str = "Pontus"
    client: str | None = "Bithynia"
    province: str | None = "Cappadocia"


class OrderKind(ABC):
    """`write`, `understood` and `risks` yield nothing for a reading with no order of this kind."""

    keyword: ClassVar[str]  # a line of mail that opens with it is surely an order
    place_in_text: ClassVar[int]
    costs: ClassVar[Mapping[Reason, str]] = {}  # what a receipt calls each cost in morale

    def verbs(self, names: Names) -> Verbs:
        return {}

    @abstractmethod
    def write(self, view: View, reading: Reading) -> Iterator[str]:
        """Its clause in the order's canonical text."""

    @abstractmethod
    def understood(self, view: View, reading: Reading, seen: Preview) -> Iterator[str]:
        """Its sentences on the receipt."""

    def risks(self, view: View, reading: Reading, seen: Preview) -> Iterator[str]:
        """This view has the seat on the side that he declares for."""
        return iter(())

    @abstractmethod
    def examples(self, board: Board, sample: Sample) -> Iterator[Example]: ...

    def controls(self, view: View, reading: Reading) -> Iterator[Control]:
        return iter(())
