"""What the home page shows before its lists: the game in progress, or a new one."""

from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from annales.atlas import annals as atlas
from annales.engine.errors import RefusalError
from annales.rome.model.scenario import Scenario
from annales.rome.phases import p0_opening as opening
from annales.rome.view import View
from annales.scenarios.library import STANDARD_ANNALS
from annales.solo.games import Listed, Solo
from annales.web.services import Services

LONGEST_SEED = 15  # digits: a script holds no more exactly


class Dare(NamedTuple):
    """What a friend's link offers."""

    key: str
    seed: str


class Front(NamedTuple):
    scenario: Scenario  # of the new game on offer
    dare: Dare | None
    going: Solo | None  # the game last played, unless a friend's link takes its place
    problem: str  # with a friend's link

    def map(self) -> Markup:
        view = self.going.view if self.going else View(opening.set_up(self.scenario, 1))
        return Markup(atlas.draw(view.scenario, view.position()))


def front(using: Services, games: list[Listed], key: str, seed: str) -> Front:
    """`games` are those in progress, the latest first. A faulty link spoils nothing else."""
    problem = ""
    if seed and not (seed.isascii() and seed.isdigit() and len(seed) <= LONGEST_SEED):
        problem = (
            f"That link's seed is not a number of up to {LONGEST_SEED} digits. Check the link."
        )
    elif key or seed:
        dare = Dare(key or STANDARD_ANNALS, seed)
        with suppress(RefusalError):
            return Front(using.library.annals(dare.key), dare, None, "")
        problem = "That link's scenario is not here. Ask for its workbook, and upload it."
    return Front(using.library.annals(STANDARD_ANNALS), None, _latest(using, games), problem)


def _latest(using: Services, games: list[Listed]) -> Solo | None:
    for game in games:
        with suppress(RefusalError):  # a damaged game says so on its own page
            return using.games.open(game.id)
    return None
