"""A batch of Annals games, played by one bot."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from annales.engine.errors import IllegalError
from annales.lab.workers import play_seeds
from annales.rome.bots import BOTS
from annales.rome.bots.autoplay import Record, play_out
from annales.rome.calendar import date
from annales.rome.scenario import Scenario

LAST_SEED = 2**63 - 1


class Batch(Struct, frozen=True):
    """Checked when made, so that a mistake is refused before any file is touched."""

    scenario: Scenario
    bot: str
    first_seed: int
    games: int
    until: int

    def __post_init__(self) -> None:
        if self.bot not in BOTS:
            raise IllegalError(f"No bot is called “{self.bot}”. Choose from {', '.join(BOTS)}.")
        if self.seeds.start < 0 or self.seeds.stop - 1 > LAST_SEED:
            raise IllegalError(f"Every game's seed must be from 0 to {LAST_SEED}.")
        if self.until <= (opening := self.scenario.opening_year):
            raise IllegalError(f"Play opens in {date(opening)}. Stop in a year after {opening}.")

    @property
    def seeds(self) -> range:
        return range(self.first_seed, self.first_seed + self.games)

    def play(self, jobs: int | None = None) -> Iterator[Record]:
        game = partial(play_out, self.scenario, bot=BOTS[self.bot], until=self.until)
        return play_seeds(game, self.seeds, jobs)
