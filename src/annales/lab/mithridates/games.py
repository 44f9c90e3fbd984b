"""A batch of campaigns, played by bots with quick battles."""

from collections.abc import Iterator

from msgspec import Struct

from annales.engine.errors import IllegalError
from annales.lab.runner.checks import check_bot, check_seeds
from annales.lab.runner.study import share_of
from annales.lab.runner.workers import play_seeds
from annales.mithridates import setup
from annales.mithridates.bots import BOTS
from annales.mithridates.bots.autoplay import Record, play_out
from annales.mithridates.model.scenario import Scenario


class Batch(Struct, frozen=True):
    """Checked when made, so that a mistake is refused before any file is touched."""

    scenario: Scenario
    players: int
    bot: str
    first_seed: int
    games: int
    turns: int
    seats: dict[str, str] = {}  # those played by some other bot

    def __post_init__(self) -> None:
        if strangers := self.seats.keys() - self.bots.keys():
            raise IllegalError(
                f"No seat is called “{min(strangers)}” when {self.players} play. "
                f"Choose from {', '.join(self.bots)}."
            )
        for name in (self.bot, *self.seats.values()):
            check_bot(name, BOTS)
        check_seeds(self.seeds)

    @property
    def bots(self) -> dict[str, str]:
        """Who plays each seat, in table order."""
        seated = setup.seated(self.scenario, self.players)
        return {key: self.seats.get(key, self.bot) for key in seated}

    @property
    def seeds(self) -> range:
        return range(self.first_seed, self.first_seed + self.games)

    @property
    def slow(self) -> bool:
        return "strategist" in self.bots.values()

    def play_one(self, seed: int) -> Record:
        bots = {key: BOTS[name] for key, name in self.bots.items()}
        return play_out(self.scenario, self.players, seed, bots, self.turns)

    def play(self, jobs: int | None = None) -> Iterator[Record]:
        return play_seeds(self.play_one, self.seeds, jobs, share_of([self]))
