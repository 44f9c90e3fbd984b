"""What a reply asks for, before routes are found or rules applied."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from annales.mithridates.free_text.findings import Evidence
from annales.mithridates.free_text.interpretation import Situation
from annales.mithridates.free_text.text import STRONG_VERBS, Clause, Sense, Word
from annales.mithridates.model.position import Side
from annales.mithridates.view import View


class Stop(NamedTuple):
    """A place named as part of the move."""

    place: str
    word: Word
    via: bool
    version: int  # it rises with each "sorry" or "instead"
    firm: bool  # its clause is plainly about the army's move
    aboard: bool  # a voyage had been spoken of by then


class Troops:
    """A loan or a demand."""

    def __init__(self) -> None:
        self.wanted: Evidence[bool] = Evidence()
        self.player: Evidence[str] = Evidence()
        self.ap: Evidence[int] = Evidence()


class Wishes:
    def __init__(self) -> None:
        self.side: Evidence[Side] = Evidence()
        self.retire: Evidence[bool] = Evidence()
        self.heir: Evidence[Side] = Evidence()
        self.garrison: Evidence[bool] = Evidence()
        self.provinces: list[str] = []  # to garrison
        self.loan, self.demand = Troops(), Troops()
        self.cautious: Evidence[bool] = Evidence()
        self.forced: Evidence[bool] = Evidence()
        self.sail: Evidence[bool] = Evidence()
        self.hold: Evidence[bool] = Evidence()
        self.same: Evidence[bool] = Evidence()  # as last turn, or as already sent
        self.stops: list[Stop] = []
        self.goal: Word | None = None  # a province or a player, in place of stops
        self.excluded: set[str] = set()  # places and provinces after "not"
        self.cues: set[Sense] = set()  # senses that only colour the rest, such as HASTE and ADD
        self.dropped: list[str] = []  # stops that the move leaves out
        self.version = 0
        self.explained: set[Word] = set()  # used, but not as evidence
        self.guessed = False

    def doubt(self, condition: object = True) -> None:
        self.guessed |= bool(condition)

    def forget_move(self) -> None:
        self.stops, self.goal = [], None
        for part in (self.hold, self.forced, self.sail):
            part.clear()

    @property
    def parts(self) -> list[Evidence[Any]]:
        loan, demand = self.loan, self.demand
        return [
            self.side, self.retire, self.heir, self.garrison, self.cautious, self.forced, self.sail,
            self.hold, self.same, loan.wanted, loan.player, loan.ap, demand.wanted, demand.player,
            demand.ap,
        ]  # fmt: skip

    @property
    def moves(self) -> bool:
        return bool(self.stops or self.goal)

    @property
    def is_empty(self) -> bool:
        return not (self.moves or any(self.parts))

    @property
    def only_denies(self) -> bool:
        """Whether he has said only what not to do, as in "no forced march"."""
        return not (self.moves or any(part.value for part in self.parts))

    @property
    def doubtful(self) -> bool:
        return self.guessed or any(part.doubtful for part in self.parts)

    @property
    def used(self) -> frozenset[Word]:
        evidence = (word for part in self.parts for word in part.words)
        return frozenset((*evidence, *self.explained, *(stop.word for stop in self.stops)))


@dataclass
class Context:
    """What the finders know as they go through the clauses of one sentence."""

    situation: Situation
    wishes: Wishes
    topic: Sense | None = None  # MOVE, GARRISON, LEND or DEMAND: what a bare name or number is for
    via: bool = False  # the places now being listed are on the way
    taken: set[Word] = field(default_factory=set)  # names that are no destination

    @property
    def view(self) -> View:
        return self.situation.view

    def other_players(self, clause: Clause) -> list[Word]:
        return [word for word in clause.words if word.player not in (None, self.view.seat)]


def is_about_play(clause: Clause) -> bool:
    """Whether an everyday word in it, such as "rest" or "give", can be taken for an order."""
    anchored = clause.has(Sense.PLACE, Sense.ARMY, Sense.TURN, Sense.ORDER)
    if clause.has(Sense.GOSSIP) and not anchored:
        return False
    return clause.unknown <= clause.has(*STRONG_VERBS) + clause.has(Sense.ME) + 3 * anchored
