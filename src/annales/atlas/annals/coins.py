"""Portraits of officers and kings, struck as coins. Each is a whole SVG that needs nothing else."""

from functools import lru_cache

from annales.atlas.annals.engraving import Metal, boss, curve, legend, ridge, ring, shade
from annales.atlas.annals.heads import Face, Headgear, head
from annales.engine.dice import Dice
from annales.rome.model.officer import Officer, Rank, Regime
from annales.rome.words.kings import King

GOLD = Metal("#b48526", "#e0b850", "#fbe9a6", "#5e3f0c")
SILVER = Metal("#8b8a85", "#cac8c1", "#f5f4ef", "#3b3a39")
BRONZE = Metal("#7a5435", "#b98d5f", "#e2c194", "#382312")
VERDIGRIS = Metal("#4d675b", "#86a08c", "#cbdcc2", "#1d2d27")

SMALLEST_LETTERED = 64  # pixels; on a smaller coin the head takes the room of the legend

_TITLES = {Regime.EMPEROR: "IMP {} AVG", Regime.DICTATOR: "{} DICT"}
_INITIALS = {
    "Appius": "AP", "Gaius": "C", "Gnaeus": "CN", "Servius": "SER", "Sextus": "SEX",
    "Spurius": "SP", "Tiberius": "TI",
}  # fmt: skip


def coin(officer: Officer, size: int = 48, ruled_as: Regime | None = None) -> str:
    """Gold and laurel for a ruler, silver for a Commander or a victor, and bronze for the rest."""
    title = _TITLES.get(ruled_as or Regime.REPUBLIC)
    if title:
        words, metal = title.format(officer.family), GOLD
    else:
        initial = _INITIALS.get(officer.forename, officer.forename[0])
        words = initial + officer.name.removeprefix(officer.forename)
        metal = SILVER if officer.rank is Rank.COMMANDER or officer.honour else BRONZE
    man = f"{officer.serial} {officer.forename} {officer.family}"
    face = Face.of(officer.family, man)
    return _struck(man, face, officer.age, words, metal, "laurel" if title else "", size)


def kings_coin(king: King, size: int = 48) -> str:
    face = Face.of(king.nation, king.name)
    face = face._replace(beard=face.beard + 0.8, balding=-1)
    words = f"{king.name.split()[0]} REX"
    return _struck(king.name, face, king.age, words, VERDIGRIS, "diadem", size)


def _svg(drawing: str, size: int) -> str:
    """A name always stands beside a coin, so screen readers pass over it."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="coin" viewBox="0 0 200 200" '
        f'width="{size}" height="{size}" aria-hidden="true">'
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{drawing}</g></svg>'
    )


@lru_cache(maxsize=256)
def _struck(
    man: str, face: Face, age: int, words: str, metal: Metal, headgear: Headgear, size: int
) -> str:
    dice = Dice(man)
    flan = curve(ring([95.5 + 4 * dice.random() for _ in range(14)]), closed=True)
    circle = "M100 12a88 88 0 1 0 .1 0"
    border = f'<g stroke-dasharray="0 6.5">{ridge(circle, metal, 3.4)}</g>'
    blank = boss(flan, metal, 3, metal.field) + border
    bust = head(face, age, metal, headgear, dice)
    if size < SMALLEST_LETTERED:
        return _svg(f'{blank}<g transform="translate(-16 -19) scale(1.17)">{bust}</g>', size)
    toning = shade("M100 22a78 78 0 1 0 .1 0", metal.dark, 26, 0.2)
    lettering = ridge(legend(words), metal, 2)
    return _svg(f'{blank}{toning}{lettering}<g transform="translate(0 6)">{bust}</g>', size)
