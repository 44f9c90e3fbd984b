"""A game in play: its scenario and state, and the events that nobody has collected yet."""

from annales.engine.errors import IllegalError
from annales.rome.model.events import (
    Event,
    PopularityChanged,
    Reason,
    ScoreChanged,
    TreasuryChanged,
)
from annales.rome.model.officer import Officer
from annales.rome.model.scenario import ROME, Scenario
from annales.rome.model.state import MOST_POPULAR, RegionState, State


class Game:
    __slots__ = ("dice", "events", "parameters", "regions", "scenario", "state", "tell")

    def __init__(self, scenario: Scenario, state: State) -> None:
        self.scenario = scenario
        self.parameters = scenario.parameters
        self.state = state
        self.regions = state.regions
        self.dice = state.dice
        self.events: list[Event] = []
        self.tell = self.events.append

    def take_events(self) -> list[Event]:
        events = self.events.copy()
        self.events.clear()
        return events

    def change_popularity(self, change: int, reason: Reason) -> None:
        """Popularity is clamped after every event (AQ59)."""
        self.set_popularity(self.state.popularity + change, reason)

    def set_popularity(self, popularity: int, reason: Reason) -> None:
        state = self.state
        if not -MOST_POPULAR <= popularity <= MOST_POPULAR:
            popularity = MOST_POPULAR if popularity > 0 else -MOST_POPULAR
        if change := popularity - state.popularity:
            state.popularity += change
            self.tell(PopularityChanged(state.now, change, reason))

    def change_score(self, points: int, reason: Reason) -> None:
        if points:
            self.state.score += points
            self.tell(ScoreChanged(self.state.now, points, reason))

    def change_treasury(self, talents: int, reason: Reason) -> None:
        """Rome may spend what it does not have (AQ24)."""
        if talents:
            self.state.treasuries[ROME] += talents
            self.tell(TreasuryChanged(self.state.now, talents, reason))

    def secure_regions(self) -> list[RegionState]:
        regions = self.regions.values()
        return [region for region in regions if region.holder == ROME and not region.foreigners]

    def roman_regions(self) -> list[RegionState]:
        """Those that Rome holds, contested or not."""
        return [region for region in self.regions.values() if region.holder == ROME]

    def army(self) -> int:
        men = 0
        for region in self.regions.values():
            army = region.romans
            men += army.legionaries + army.auxiliaries + army.limitanei
        return men

    def holds_capital(self) -> bool:
        return self.regions[self.state.capital].holder == ROME

    def seat(self) -> str:
        """The capital or, while it is lost, the strongest Roman region (AQ64)."""
        capital = self.state.capital
        if self.regions[capital].holder == ROME or not (held := self.roman_regions()):
            return capital
        return max(held, key=lambda region: region.romans.combat).code

    def commander(self, region: RegionState) -> Officer | None:
        return self.state.officers[region.commander] if region.commander else None

    def name(self, region: str) -> str:
        return self.scenario.regions[region].name

    def named_region(self, code: str) -> RegionState:
        """The region that a player named, in any letter case (A71)."""
        if region := self.regions.get(code.upper()):
            return region
        raise IllegalError(f"No region has the code “{code}”. Use two letters, such as IT.")

    def named_officer(self, letter: str) -> Officer:
        if officer := self.state.officers.get(letter.upper()):
            return officer
        raise IllegalError(f"No living officer has the letter “{letter}”. See the officer list.")
