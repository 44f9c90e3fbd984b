"""Sets the challenges' medals by what the bots achieve: `python -m tools.medals [KEY ...]`.

Bronze is for meeting the goal. Silver is the median of the steward's wins, leaving out any whose
score a sack made negative. Gold is the best twentieth of the steward's games or the best quarter of
the strategist's, whichever is harder, so some game has earned it. The seeds are fixed and marks do
not affect play, so a second run changes nothing. With `--check` it writes nothing, and judges the
marks as they stand on other seeds. It fails if a challenge has become too easy or too hard.
"""

import csv
import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from typing import NamedTuple

from msgspec.structs import replace

from annales.rome import turn
from annales.rome.bots import BOTS
from annales.rome.bots.autoplay import play_from
from annales.rome.model.calendar import date
from annales.rome.model.goal import Aim, Goal, Medal
from annales.rome.model.scenario import Scenario
from annales.rome.phases.p8_goal import is_won
from annales.scenarios import catalogue

GAMES = {"passive": 40, "steward": 200, "strategist": 16}
GOLDEN_SHARE = {"steward": 0.05, "strategist": 0.25}  # of his games, at most
SETTING_SEED, CHECKING_SEED = 100_000, 900_000
ROUNDING = 10  # points
FEWEST_WINS, MOST_WINS = 0.2, 0.9  # the steward's share, for a fair first try
MOST_IDLE_WINS = 0.25  # the passive bot's
DATA = Path(catalogue.__file__).parent / "data"


class Showing(NamedTuple):
    """How one bot fared."""

    games: int
    results: list[int]  # of his wins, the best first
    turns: float  # the median of his wins, or of all his games if he won none

    @property
    def share(self) -> float:
        return len(self.results) / self.games


def play(scenario: Scenario, goal: Goal, bot: str, seeds: range) -> Showing:
    games = [turn.start(scenario, seed) for seed in seeds]
    for game in games:
        play_from(game, BOTS[bot])
    won = list(filter(is_won, games))
    results = [goal.result(game.state.year, game.state.score) for game in won]
    turns = median(game.state.turn for game in won or games)
    return Showing(len(games), sorted(results, key=goal.merit, reverse=True), turns)


def with_marks(goal: Goal, showings: dict[str, Showing]) -> Goal:
    """With no win by the steward there is nothing to go by, and the marks stay."""
    wins = [result for result in showings["steward"].results if goal.aim is Aim.TAKE or result > 0]
    if not wins:
        return goal
    silver = _rounded(goal, wins[len(wins) // 2])
    bests = [
        showing.results[: max(1, int(showing.games * share))][-1]
        for bot, share in GOLDEN_SHARE.items()
        if (showing := showings[bot]).results
    ]
    gold = _rounded(goal, max(bests, key=goal.merit))
    return replace(goal, silver=None if silver == gold else silver, gold=gold)


def _rounded(goal: Goal, result: int) -> int:
    return result if goal.aim is Aim.TAKE else result - result % ROUNDING


def warnings(showings: dict[str, Showing]) -> list[str]:
    steward, passive = showings["steward"].share, showings["passive"].share
    faults = {
        "impossible: no bot wins": not any(showing.results for showing in showings.values()),
        f"too hard: the steward wins {steward:.0%}": steward < FEWEST_WINS,
        f"trivial: the steward wins {steward:.0%}": steward > MOST_WINS,
        f"trivial: doing nothing wins {passive:.0%}": passive > MOST_IDLE_WINS,
    }
    return [fault for fault, found in faults.items() if found]


def write(table: Path, goal: Goal) -> None:
    cells = {str(medal): _cell(goal, medal) for medal in (Medal.SILVER, Medal.GOLD)}
    rows = list(csv.reader(table.read_text(encoding="utf-8").splitlines()))
    with table.open("w", encoding="utf-8", newline="") as file:
        changed = ([name, cells.get(name, value), *rest] for name, value, *rest in rows)
        csv.writer(file, lineterminator="\n").writerows(changed)


def _cell(goal: Goal, medal: Medal) -> str:
    if (mark := goal.marks.get(medal)) is None:
        return ""
    return date(mark) if goal.aim is Aim.TAKE else str(mark)


def _row(key: str, goal: Goal, showings: dict[str, Showing]) -> str:
    """For each bot, the share of games that earn at least bronze, silver and gold."""
    cells = [f"`{key}`", f"{showings['steward'].turns:.0f}"]
    cells += [_cell(goal, Medal.SILVER), _cell(goal, Medal.GOLD)]
    for showing in showings.values():
        medals = [goal.medal(result) for result in showing.results]
        shares = (sum(won >= medal for won in medals) / showing.games for medal in Medal)
        cells.append(" / ".join(f"{share * 100:.0f}" for share in shares))
    return f"| {' | '.join(cells)} |"


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", default=catalogue.CHALLENGES)
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()
    first, faults = CHECKING_SEED if options.check else SETTING_SEED, []
    print(f"| Challenge | Turns | Silver | Gold | {' | '.join(map(str.title, GAMES))} |")
    print("|---" * (4 + len(GAMES)) + "|")
    for key in options.keys:
        scenario = catalogue.of_game(catalogue.shipped(key), Scenario)
        if not (goal := scenario.goal):
            parser.error(f"{key} has no goal")
        showings = {
            bot: play(scenario, goal, bot, range(first, first + games))
            for bot, games in GAMES.items()
        }
        if not options.check:
            goal = with_marks(goal, showings)
            write(DATA / key / "scenario.csv", goal)
        print(_row(key, goal, showings), flush=True)
        faults += [f"Warning: {key} is {fault}." for fault in warnings(showings)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
