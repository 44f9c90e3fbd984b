"""What may come of a position: a bot plays it out many times, from what the player can see."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from annales.engine.dice import Dice
from annales.engine.errors import IllegalError
from annales.lab.estimates import Share
from annales.lab.rome.summary import Summary
from annales.lab.runner.checks import check_bot
from annales.lab.runner.jobs import Task
from annales.rome.bots import BOTS
from annales.rome.bots.autoplay import HORIZON, Record, play_from
from annales.rome.model.calendar import REAL_FALLS
from annales.rome.view import View

STRIDE = 10  # years between the points of a curve
LATE_FALL = 1200  # for guessing how much of a game is left
WHOLE_GAME = LATE_FALL + 273  # years


class Pace(Struct, frozen=True):
    seconds: float  # of processor time, for a whole game
    usual: int  # games
    most: int
    share: int  # games in a task


QUICK = Pace(seconds=0.06, usual=200, most=1000, share=5)
SLOW = {"strategist": Pace(seconds=7, usual=10, most=40, share=1)}


class Estimate(Struct):
    year: int
    middle: float
    low: float
    high: float


class Spread(Struct):
    year: int  # when the futures part
    games: int
    early: int | None  # a tenth have fallen by then; None is past the horizon
    median: int | None
    late: int | None  # and nine tenths by then
    outlives: list[Estimate]  # the share that outlives 476 and 1453, with its 95% interval
    survival: list[Estimate]  # the same, year by year
    extent: list[Estimate]  # regions: the median, and the first and last tenth
    won: Estimate | None = None  # of a challenge: the share that meets its goal


def usual_games(bot: str) -> int:
    return SLOW.get(bot, QUICK).usual


def likely_seconds(view: View, bot: str) -> float:
    """A guess at the processor time of one game from here."""
    end = view.scenario.goal.year if view.scenario.goal else LATE_FALL
    left = (end - view.year) / WHOLE_GAME
    return SLOW.get(bot, QUICK).seconds * max(0.2, left)


def play_futures(view: View, bot: str, seeds: range) -> list[Record]:
    """The seeds are named, so that none is that of a real game's dice."""
    return [play_from(view.imagine(Dice(f"future {seed}")), BOTS[bot]) for seed in seeds]


class Futures:
    def __init__(self, view: View, bot: str, games: int) -> None:
        check_bot(bot, BOTS)
        self._pace = SLOW.get(bot, QUICK)
        if not 1 <= games <= self._pace.most:
            raise IllegalError(f"Ask the {bot} for 1 to {self._pace.most:,} games.")
        if view.year >= HORIZON:
            raise IllegalError(f"The bots stop in AD {HORIZON}. Choose an earlier turn.")
        self.games, self.seconds = games, games * likely_seconds(view, bot)
        self._view, self._bot = view, bot
        self._years = [year or 1 for year in range(view.year, HORIZON + 1, STRIDE)]
        # A summary counts regions at the real empire's dates, which are too few for a curve.
        dated = replace(view.scenario, real_extent=tuple((year, 0) for year in self._years))
        self._summary = Summary(dated, HORIZON)

    def rounds(self) -> Iterator[list[Task]]:
        seeds, share, each = range(self.games), self._pace.share, self.seconds / self.games
        parts = [seeds[first : first + share] for first in seeds[::share]]
        play = partial(play_futures, self._view, self._bot)
        yield [Task(partial(play, part), len(part), len(part) * each) for part in parts]

    def add(self, result: list[Record]) -> None:
        for record in result:
            self._summary.add(record)

    def spread(self) -> Spread | None:
        """Of the games played so far, if there are any."""
        summary = self._summary
        if not summary.games:
            return None
        goal = self._view.scenario.goal
        end = goal.year if goal else (summary.fall(100) or HORIZON) + STRIDE
        years = [year for year in self._years if year <= end]
        return Spread(
            self._view.year,
            summary.games,
            early=summary.fall(10),
            median=summary.fall(50),
            late=summary.fall(90),
            outlives=[] if goal else [self._outlives(year) for year in REAL_FALLS],
            survival=[self._outlives(year) for year in years],
            extent=[self._regions(year) for year in years],
            won=_estimate(goal.year, summary.won()) if goal else None,
        )

    def _outlives(self, year: int) -> Estimate:
        return _estimate(year, self._summary.outlives(year))

    def _regions(self, year: int) -> Estimate:
        return Estimate(year, *(self._summary.regions(year, percent) for percent in (50, 10, 90)))


def _estimate(year: int, share: Share) -> Estimate:
    return Estimate(year, *(round(figure, 4) for figure in share))
