"""What the player has handed to the steward, and what calls the player back."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, StrEnum

from msgspec import Struct

from annales.rome.bots import steward_marches
from annales.rome.bots.advice import Advice
from annales.rome.bots.frontier import Frontier
from annales.rome.model.decisions import March, Phase
from annales.rome.model.events import Crowned, Event, NationEntered, RegionPassed, Succeeded
from annales.rome.model.scenario import ROME
from annales.rome.view import View

SMALL_REALM = 4  # regions: until then, every frontier is the player's business


class Regions(StrEnum):
    """The regions whose marches the steward decides."""

    NONE = "none"
    INTERIOR = "interior"
    QUIET = "quiet"  # the interior, and frontiers with no strength to spare for an attack


class Alarm(StrEnum):
    CAPITAL = "capital"
    CIVIL_WAR = "civil_war"
    REGION_LOST = "region_lost"
    NEW_NATION = "new_nation"
    NEW_RULER = "new_ruler"


class Peril(IntEnum):
    """How it stands with the capital."""

    SAFE = 0
    THREATENED = 1
    INVADED = 2
    LOST = 3


class Mandate(Struct, frozen=True, forbid_unknown_fields=True):
    """How much the steward decides."""

    regions: Regions = Regions.NONE
    phases: frozenset[Phase] = frozenset()
    alarms: frozenset[Alarm] = frozenset({Alarm.CAPITAL})
    ruling: bool = False  # the player gives standing orders, and is asked only what matters
    guided: bool = False  # a council then comes with a lesson, and the steward's preference

    def is_empty(self) -> bool:
        return self.regions is Regions.NONE and not self.phases

    def covers(self, view: View, advice: Advice) -> bool:
        if view.phase in self.phases:
            return True
        if not view.active or self.regions is Regions.NONE:
            return False
        if not view.hostile_beside(view.active):
            return True
        return self.regions is Regions.QUIET and _is_quiet(view, view.active, advice)


def _is_quiet(view: View, region: str, advice: Advice) -> bool:
    order = advice.decision
    if isinstance(order, March) and not view.is_secure(order.to):
        return False
    if len(view.secure()) < SMALL_REALM:
        return False
    # Even where the steward would not attack, the player may want to, if the whole army could win.
    hostile = view.hostile()
    everything = steward_marches.spare_strength(view, region, threat=0.0)
    return all(
        everything + view.romans(code).combat < hostile[code]
        for code in view.hostile_beside(region)
    )


def peril(view: View) -> Peril:
    if view.holder(view.capital) != ROME:
        return Peril.LOST
    if not view.is_secure(view.capital):
        return Peril.INVADED
    return Peril.THREATENED if Frontier(view).capital_in_danger() else Peril.SAFE


def alarms_in(events: Sequence[Event]) -> Iterator[Alarm]:
    for event in events:
        if isinstance(event, RegionPassed) and event.loser == ROME:
            yield Alarm.REGION_LOST
        elif isinstance(event, NationEntered):
            yield Alarm.NEW_NATION
        elif isinstance(event, Crowned | Succeeded):
            yield Alarm.NEW_RULER
