"""What the reader is told, and what it answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from annales.mithridates.model.battles import Battle, Result
from annales.mithridates.orders import Reading
from annales.mithridates.view import View


@dataclass(frozen=True)
class Situation:
    """All of it is known to the writer, so no answer can give a secret away."""

    view: View
    called: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # names, by seat
    sent: Reading | None = None  # his orders so far this turn, or the reading that awaits his yes
    last: Reading | None = None  # his orders of the last turn
    starts: Sequence[str] = ()  # before turn 1, the places that he may choose
    battle: Battle | None = None  # his own, while it awaits a result
    answering: bool = False  # his opponent has made a report
    reported: Result | None = None  # that report, unless it asks for a quick battle
    proposed: bool = False  # a reading of his last reply awaits his yes


class Verdict(Enum):
    SURE = auto()
    LIKELY = auto()  # it must be confirmed
    UNCLEAR = auto()  # `text` is a question
    YES = auto()
    NO = auto()
    NOTHING = auto()  # chat


@dataclass(frozen=True)
class Interpretation:
    verdict: Verdict
    text: str = ""  # in the strict language
    source: str = ""  # the sentences that it came from
    unused: Sequence[str] = ()  # sentences that might bear on play
    ready: bool | None = None
    guessed: bool = False  # the words that it rests on could mean something else
    loose: bool = False  # its only doubt is of spelling or wording
    incomplete: bool = False  # what was not used looks like an order or a result, not banter
    warning: str = ""  # of how the reading departs from what he asked
