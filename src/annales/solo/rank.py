"""A player's Rome among the steward's: the same hundred games for everyone who plays a scenario."""

from contextlib import suppress
from importlib.metadata import version

from msgspec import Struct

from annales.engine.codec import pack, unpack
from annales.engine.errors import DamagedError
from annales.rome.bots import BOTS
from annales.rome.bots.autoplay import play_out
from annales.rome.model.scenario import Scenario
from annales.store.database import Database
from annales.store.yardsticks import YardstickStore

GAMES = 100
BATCH = 10  # games between two looks at the progress: three seconds, on a phone

Falls = list[int | None]  # by seed; None where Rome still stood when the steward stopped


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


def play_more(scenario: Scenario, falls: Falls) -> Falls:
    seeds = range(len(falls), min(GAMES, len(falls) + BATCH))
    records = (play_out(scenario, seed, BOTS["steward"]) for seed in seeds)
    return [*falls, *(record.end_year if record.fell else None for record in records)]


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
