"""The facts of a whole game, sorted for a historian."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from msgspec import Struct

from annales.rome.model import events as ev
from annales.rome.model.calendar import years_between
from annales.rome.model.officer import Officer, Regime
from annales.rome.model.scenario import ROME, Scenario
from annales.rome.words.episodes import Campaign, gather
from annales.rome.words.news import wars

E = TypeVar("E", bound=ev.Event)


class Change(Struct, frozen=True):
    """Rome won or lost a region."""

    year: int
    region: str
    won: bool
    foe: str | None  # from whom, or to whom
    general: Officer | None
    defenders: int  # the most that Rome had there during the last struggle for it


class Reign(Struct):
    officer: Officer
    regime: Regime
    first: int
    accession: ev.InPower | ev.Crowned | ev.Succeeded
    death: ev.OfficerDied | None = None


class House(Struct, frozen=True):
    """An Emperor and his heirs."""

    reigns: list[Reign]
    first: int
    last: int

    @property
    def family(self) -> str:
        return self.reigns[0].officer.family


class Past:
    def __init__(self, scenario: Scenario, events: Sequence[ev.Event], year: int) -> None:
        """`year` is the present, or that of the game's end."""
        self.scenario, self.events = scenario, events
        self.first = scenario.opening_year
        self.last = max(year, events[-1].year) if events else year
        self.fell = bool(self.all(ev.RomeFell))
        self.campaigns = [each for each in gather(events) if isinstance(each, Campaign)]
        self.opening = [
            code for code, region in scenario.regions.items() if region.opening_holder == ROME
        ]

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    @cached_property
    def changes(self) -> list[Change]:
        changes, stood = [], Counter[str]()
        for campaign in self.campaigns:
            region, conflict, passed = campaign.region, campaign.conflict, campaign.passed
            if conflict:
                stood[region] = max(stood[region], conflict.romans.men)
            if passed and (campaign.won or campaign.lost):
                foe = passed.loser if campaign.won else passed.winner
                general = conflict.commander if conflict else None
                changes.append(
                    Change(passed.year, region, campaign.won, foe, general, stood[region])
                )
            if passed or (conflict and wars.outcome(conflict) is wars.Outcome.VICTORY):
                stood[region] = 0
        return changes

    def held(self, year: int) -> list[str]:
        """Rome's regions at the end of that year, in the order in which she won them."""
        held = dict.fromkeys(self.opening, True)
        for change in self.changes:
            if change.year <= year:
                held.pop(change.region, None)
                held[change.region] = change.won
        return [region for region, roman in held.items() if roman]

    @cached_property
    def extent(self) -> list[tuple[int, int]]:
        """The count of Rome's regions: at the opening, after each year of change, and last."""
        count, by_year = len(self.opening), {}
        for change in self.changes:
            by_year[change.year] = count = count + (1 if change.won else -1)
        return [(self.first, len(self.opening)), *sorted((by_year | {self.last: count}).items())]

    @cached_property
    def zenith(self) -> tuple[int, int]:
        """The first year of Rome's greatest extent, and that extent."""
        return max(self.extent, key=lambda point: point[1])

    @cached_property
    def reigns(self) -> list[Reign]:
        reigns: list[Reign] = []
        for event in self.events:
            if isinstance(event, ev.InPower | ev.Crowned):
                reigns.append(Reign(event.officer, event.regime, event.year, event))
            elif isinstance(event, ev.Succeeded):
                reigns.append(Reign(event.officer, Regime.EMPEROR, event.year, event))
            elif isinstance(event, ev.OfficerDied) and event.ruled_as:
                for reign in reigns[-2:]:  # a usurper may be crowned before his victim dies
                    if reign.officer.serial == event.officer.serial:
                        reign.officer, reign.death = event.officer, event
        return reigns

    @cached_property
    def houses(self) -> list[House]:
        lines: list[list[Reign]] = []
        for reign in self.reigns:
            if isinstance(reign.accession, ev.Succeeded) and lines:
                lines[-1].append(reign)
            elif reign.regime is Regime.EMPEROR:
                lines.append([reign])
        return [House(line, line[0].first, self.end_of(line[-1])) for line in lines]

    def end_of(self, reign: Reign) -> int:
        return reign.death.year if reign.death else self.last

    @property
    def length(self) -> int:
        return years_between(self.first, self.last)

    @cached_property
    def italia_lost(self) -> Change | None:
        """The first time that foreigners took Rome's homeland from her."""
        italia = self.scenario.italia
        return next((c for c in self.changes if c.region == italia and c.foe and not c.won), None)
