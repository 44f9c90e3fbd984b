"""One scene that a player would retell."""

from msgspec import Struct

from annales.rome.model.officer import Officer, Regime
from annales.rome.words.kings import King
from annales.rome.words.line import Tone


class Moment(Struct, frozen=True):
    year: int
    region: str
    title: str
    text: str
    tone: Tone
    figures: dict[str, str] = {}  # what it cost, by label
    officer: Officer | None = None
    ruled_as: Regime | None = None
    king: King | None = None
