"""A solo game as lists show it, stored beside the game so that they need not open it."""

from msgspec import Struct

from annales.rome.challenge import progress
from annales.rome.model.decisions import Phase
from annales.rome.model.goal import Aim, Medal
from annales.rome.view import View
from annales.solo.editions import exact_edition
from annales.solo.records import Edition, Origin, Play, Tally


class Summary(Struct):
    name: str
    year: int
    regions: int
    score: int
    over: bool
    reloaded: bool
    tally: Tally
    origin: Origin | None = None
    edition: Edition | None = None
    imported: bool = False
    rules: Edition | None = None  # the scenario with its fingerprint; None in format 1
    medal: Medal | None = None  # of a challenge that was won
    aim: Aim | None = None  # None unless it is a challenge

    def rank(self) -> tuple[int, int, int]:
        """The least is the best: by the date of the fall and then score (A180), but wins first."""
        year = self.year if self.medal and self.aim is Aim.TAKE else -self.year
        return -(self.medal or 0), year, -self.score

    def marks(self) -> list[str]:
        """How the game differs from one played straight through on this computer."""
        second_chance = "branched" if self.origin else "reloaded"
        return [second_chance] * self.reloaded + ["imported"] * self.imported


def summarise(play: Play, view: View) -> Summary:
    challenge = progress(view)
    return Summary(
        play.name,
        view.year,
        len(view.held()),
        view.score,
        view.phase is Phase.OVER,
        play.reloaded,
        play.tally,
        play.origin,
        play.edition,
        play.imported,
        exact_edition(view.scenario),
        challenge.medal if challenge else None,
        challenge.goal.aim if challenge else None,
    )
