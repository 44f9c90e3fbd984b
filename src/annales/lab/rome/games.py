"""A batch of Annals games, played by one bot."""

from collections.abc import Iterator

from msgspec import Struct

from annales.engine.errors import IllegalError
from annales.lab.runner.checks import check_bot, check_seeds
from annales.lab.runner.study import share_of
from annales.lab.runner.workers import play_seeds
from annales.rome.bots import BOTS
from annales.rome.bots.autoplay import Record, play_out
from annales.rome.bots.fixed_answers import Always, with_fixed_answers
from annales.rome.model.calendar import date
from annales.rome.model.scenario import Scenario

LAST_YEAR = 100_000


class Batch(Struct, frozen=True):
    """Checked when made, so that a mistake is refused before any file is touched."""

    scenario: Scenario
    bot: str
    first_seed: int
    games: int
    until: int
    always: Always = Always()

    def __post_init__(self) -> None:
        check_bot(self.bot, BOTS)
        check_seeds(self.seeds)
        if self.until <= (opening := self.scenario.opening_year):
            raise IllegalError(f"Play opens in {date(opening)}. Stop in a year after {opening}.")
        if self.until > LAST_YEAR:
            raise IllegalError(f"Stop by {date(LAST_YEAR)}: a Rome with no enemies never falls.")

    @property
    def seeds(self) -> range:
        return range(self.first_seed, self.first_seed + self.games)

    @property
    def slow(self) -> bool:
        return self.bot == "strategist"

    def played_by(self, bot: str) -> "Batch":
        return Batch(self.scenario, bot, self.first_seed, self.games, self.until, self.always)

    def play_one(self, seed: int) -> Record:
        bot = with_fixed_answers(BOTS[self.bot], self.always)
        return play_out(self.scenario, seed, bot, self.until)

    def play(self, jobs: int | None = None) -> Iterator[Record]:
        return play_seeds(self.play_one, self.seeds, jobs, share_of([self]))
