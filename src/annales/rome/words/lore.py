"""What the teller of some events knows beyond them."""

from msgspec import Struct

from annales.rome.model.officer import Officer
from annales.rome.model.scenario import Scenario
from annales.rome.words.kings import King, king


class Lore(Struct, frozen=True):
    seed: int | None = None  # without the game's seed, kings go unnamed
    epitaphs: dict[int, str] = {}  # of great men, by serial

    def king(self, scenario: Scenario, nation: str, year: int) -> King | None:
        return None if self.seed is None else king(self.seed, scenario.nations[nation], year)

    def chief_foe(self, scenario: Scenario, armies: dict[str, int], year: int) -> King | None:
        """The king of the largest army."""
        return self.king(scenario, max(armies, key=armies.__getitem__), year) if armies else None

    def tomb(self, officer: Officer) -> str:
        """A sentence to follow the news of his death, or nothing."""
        epitaph = self.epitaphs.get(officer.serial)
        return f" The tomb of {officer.family} reads: “{epitaph[:-1]}”." if epitaph else ""


NO_LORE = Lore()
