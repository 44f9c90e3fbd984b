"""A player's Rome among the steward's: the same hundred games for everyone who plays a scenario."""

from contextlib import suppress
from importlib.metadata import version

from msgspec import Struct

from annales.engine.codec import pack, unpack
from annales.engine.errors import DamagedError
from annales.rome.bots.yardstick import GAMES, Falls
from annales.rome.model.scenario import Scenario
from annales.store.database import Database
from annales.store.yardsticks import YardstickStore


class Rank(Struct, frozen=True):
    year: int  # that the player's Rome reached
    falls: Falls

    @property
    def known(self) -> bool:
        return len(self.falls) >= GAMES

    @property
    def outlasted(self) -> int:
        return sum(fall < self.year for fall in self.falls if fall is not None)

    @property
    def middle(self) -> int | None:
        """When half of the steward's Romes had fallen, if they did."""
        fallen, half = sorted(filter(None, self.falls)), len(self.falls) // 2
        return fallen[half] if half < len(fallen) else None


class Yardsticks:
    def __init__(self, database: Database) -> None:
        self._store = YardstickStore(database)

    def falls(self, scenario: Scenario) -> Falls:
        """Those that have been played so far."""
        with suppress(DamagedError):
            if body := self._store.read(_rules(scenario)):
                return unpack(body, Falls)
        return []

    def keep(self, scenario: Scenario, falls: Falls) -> None:
        if len(falls) > len(self.falls(scenario)):  # another tab may be ahead
            self._store.keep(_rules(scenario), pack(falls))


def _rules(scenario: Scenario) -> str:
    """Another version may have another steward."""
    return f"{version('annales')} {scenario.fingerprint}"
