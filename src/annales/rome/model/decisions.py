"""The phases of a turn, and the decision that answers each phase in which the player is asked."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

Few = Meta(max_length=100)
Key = Annotated[str, Meta(max_length=20)]  # a region's code or an officer's letter


class Phase(StrEnum):
    # Play stops at these, to ask the player.
    TAX = "tax"
    POSTINGS = "postings"
    BRIBE = "bribe"
    COMMAND = "command"
    CIVIL_WAR = "civil_war"
    MARCH = "march"
    TRANSFER = "transfer"
    OVER = "over"
    # These run by themselves.
    NEW_TURN = "new_turn"
    LOYALTY = "loyalty"
    DECLARATIONS = "declarations"
    PEACE_AT_HOME = "peace_at_home"
    FOREIGN_WARS = "foreign_wars"
    RECKONING = "reckoning"
    TURN_END = "turn_end"


class _Decision(Struct, frozen=True, gc=False, tag_field="type", forbid_unknown_fields=True):
    pass


class Tax(_Decision, frozen=True, tag="tax"):
    rate: float = 1.0


class Post(Struct, frozen=True, forbid_unknown_fields=True):
    officer: Key
    region: Key | None  # None recalls him to the Senate
    commands: bool = True


class Postings(_Decision, frozen=True, tag="postings"):
    posts: Annotated[tuple[Post, ...], Few] = ()


class Bribe(_Decision, frozen=True, tag="bribe"):
    talents: int = 0


class Command(_Decision, frozen=True, tag="command"):
    """Who is to command the capital; None leaves things as they are."""

    officer: Key | None = None


class Move(Struct, frozen=True, forbid_unknown_fields=True):
    origin: Key
    to: Key


class Manoeuvres(_Decision, frozen=True, tag="manoeuvres"):
    """One round of a civil war. Each move takes all of a region's legionaries and officers."""

    moves: Annotated[tuple[Move, ...], Few] = ()


class March(_Decision, frozen=True, tag="march"):
    to: Key
    legionaries: int = 0
    auxiliaries: int = 0
    officers: Annotated[tuple[Key, ...], Few] = ()  # the first named leads
    abandon: bool = False  # consent to leave the region empty, and lose it (AQ57)


class Stay(_Decision, frozen=True, tag="stay"):
    pass


class Transfer(_Decision, frozen=True, tag="transfer"):
    """The new capital; None keeps the old."""

    region: Key | None = None


Decision = Tax | Postings | Bribe | Command | Manoeuvres | March | Stay | Transfer

DEFAULTS: dict[Phase, Decision] = {
    Phase.TAX: Tax(),
    Phase.POSTINGS: Postings(),
    Phase.BRIBE: Bribe(),
    Phase.COMMAND: Command(),
    Phase.CIVIL_WAR: Manoeuvres(),
    Phase.MARCH: Stay(),
    Phase.TRANSFER: Transfer(),
}
"""The answer to each question that does the least."""
