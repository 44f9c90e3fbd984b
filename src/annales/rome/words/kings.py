"""Who leads a foreign people in a given year. Kings are only names: they roll none of the dice."""

from functools import lru_cache

from msgspec import Struct

from annales.engine.dice import Dice
from annales.rome.model.calendar import years_between
from annales.rome.model.scenario import Nation
from annales.rome.words.tongues import tongue_of

SHORTEST_REIGN, LONGEST_REIGN = 6, 36
_NUMERALS = ("", " II", " III", " IV", " V", " VI", " VII", " VIII", " IX", " X")


class King(Struct, frozen=True):
    nation: str
    name: str
    title: str  # "King", "Khan"
    age: int

    @property
    def styled(self) -> str:
        return f"{self.title} {self.name}"


def king(seed: int, nation: Nation, year: int) -> King:
    tongue, names = tongue_of(nation.name), _names(seed, nation.code, nation.name)
    dice = Dice(f"reigns {seed} {nation.code}")
    # The first king has had a few years to gather his host.
    reigned, before = years_between(nation.enters, max(year, nation.enters)) + 3, 0
    while reigned >= (reign := dice.between(SHORTEST_REIGN, LONGEST_REIGN)):
        reigned, before = reigned - reign, before + 1
    namesakes, place = divmod(before, len(names))
    name = names[place] + _NUMERALS[namesakes % len(_NUMERALS)]
    return King(nation.code, name, tongue.title, dice.between(20, 40) + reigned)


@lru_cache(maxsize=128)
def _names(seed: int, code: str, people: str) -> list[str]:
    """Every name of the people's tongue, in the order in which its kings bear them."""
    return Dice(f"kings {seed} {code}").shuffled(tongue_of(people).names())
