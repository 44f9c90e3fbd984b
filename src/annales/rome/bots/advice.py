"""A decision with its reason. The reason becomes a sentence only when somebody reads it."""

from enum import Enum, auto

from msgspec import Struct

from annales.rome.model.decisions import Decision


class Why(Enum):
    MONEY_ENOUGH = auto()
    MONEY_SHORT = auto()
    KEEP_GOODWILL = auto()
    EMERGENCY = auto()

    ABLEST_TO_THE_FRONT = auto()
    WELL_POSTED = auto()

    WORTH_BUYING = auto()
    SMALL_PLOT = auto()

    INVITE_COUP = auto()
    LET_COUP_HAPPEN = auto()
    REMOVE_PLOTTER = auto()
    CAPITAL_UNLED = auto()
    ABLER_MAN = auto()
    CAPITAL_WELL_LED = auto()

    STAND = auto()
    STEP_ASIDE = auto()
    OUT_OF_THE_WAY = auto()

    RELIEVE = auto()
    RETAKE_CAPITAL = auto()
    RAID_HOMELAND = auto()
    CONQUER = auto()
    REINFORCE = auto()
    GUARD = auto()
    TOO_FEW = auto()
    WELL_PLACED = auto()

    AWAIT_UPRISING = auto()
    NOWHERE_SAFE = auto()
    SHELTERED = auto()


class Advice(Struct, frozen=True, gc=False):
    decision: Decision
    why: Why | None = None  # needed only if the wording cannot tell it from the decision
    region: str | None = None  # the region that the reason speaks of
