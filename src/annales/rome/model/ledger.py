"""Events added up: how Rome's figures came to be what they are."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from annales.rome.model.events import (
    CivilWarEnded,
    Conflict,
    DepotOpened,
    Discharged,
    Event,
    PopularityChanged,
    Reason,
    Recruited,
    RegionPassed,
    ScoreChanged,
    TreasuryChanged,
    Uprising,
)
from annales.rome.model.scenario import ROME


@dataclass
class Ledger:
    popularity: Counter[Reason] = field(default_factory=Counter)
    treasury: Counter[Reason] = field(default_factory=Counter)
    score: Counter[Reason] = field(default_factory=Counter)
    raised: int = 0
    retired: int = 0
    fallen: int = 0
    gained: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, events: Iterable[Event]) -> "Ledger":
        ledger = cls()
        for event in events:
            ledger._enter_amount(event)
            ledger._enter_men(event)
        return ledger

    def _enter_amount(self, event: Event) -> None:
        match event:
            case PopularityChanged():
                self.popularity[event.reason] += event.change
            case TreasuryChanged():
                self.treasury[event.reason] += event.change
            case ScoreChanged():
                self.score[event.reason] += event.change
            case RegionPassed() if ROME in (event.winner, event.loser):
                (self.gained if event.winner == ROME else self.lost).append(event.region)

    def _enter_men(self, event: Event) -> None:
        match event:
            case Recruited():
                self.raised += event.men
            case Uprising() if event.nation == ROME:
                self.raised += event.men
            case DepotOpened():
                self.raised += 1
            case Discharged():
                self.retired += event.men
            case Conflict():
                self.fallen += sum(battle.lost for battle in event.battles)
            case CivilWarEnded():
                self.fallen += event.dead
