"""A colour for each nation, dark enough to carry a white figure."""

from collections import Counter
from functools import cache, lru_cache

from annales.rome.model.scenario import ROME, Nation, Scenario

Palette = dict[str, str]  # by nation

UNHELD = "#b3a17c"
# Opacities of the land. Rome's is the deepest by far, so the empire's shape shows without colour.
ROMAN_DEPTH, FOREIGN_DEPTH = "f2", "80"

# Red is Rome's alone. Thirteen colours pass down the centuries, so no two living nations share one.
_NATIONS = {
    "#5b3a9e": ("CG", "AA"),  # violet
    "#3f7a2a": ("GL", "FR"),  # green
    "#1f57a8": ("MC", "VI", "LO"),  # blue
    "#ad3f8f": ("DC", "OS", "CS"),  # magenta
    "#0b7a5b": ("SE", "PT", "PE", "AB"),  # sea green
    "#8f7000": ("EG", "BB"),  # ochre
    "#5f7500": ("NU", "JE", "GP", "SL"),  # olive
    "#b35900": ("CI", "AN", "SX"),  # amber
    "#6e4a2c": ("IY", "AV"),  # brown
    "#5d6670": ("GM",),  # slate
    "#007a99": ("CE", "VA", "TU"),  # cyan
    "#1b2a6b": ("GK", "MR", "GN"),  # navy
    "#26221f": ("PH", "AM", "GO", "HU"),  # black
}
_COLOURS = {ROME: "#b01f24"} | {code: hue for hue, codes in _NATIONS.items() for code in codes}
_SPARE = ("#8a2be2", "#0a6cff", "#14491f", "#5e1a52", "#0f4c5c", "#7d6a8f", "#4a4a12")
HUES = (*_NATIONS, *_SPARE)  # all that a foreign nation may have


def colour(nation_code: str) -> str:
    """A nation's usual colour. In a home-made scenario, `palette` may give it another."""
    return _COLOURS.get(nation_code, _SPARE[0])


def palette(scenario: Scenario) -> Palette:
    """No two nations that are alive together share a colour, while there are colours enough."""
    return _palette(tuple(scenario.nations.values()))


@lru_cache(maxsize=16)
def _palette(nations: tuple[Nation, ...]) -> Palette:
    chosen: dict[Nation, str] = {}
    for nation in sorted(nations, key=lambda nation: nation.code not in _COLOURS):
        taken = Counter(hue for other, hue in chosen.items() if _meet(nation, other))
        chosen[nation] = min((colour(nation.code), *_SPARE, *_NATIONS), key=taken.__getitem__)
    return {nation.code: hue for nation, hue in chosen.items()}


def _meet(one: Nation, other: Nation) -> bool:
    year = max(one.enters, other.enters)
    return one.lives_in(year) and other.lives_in(year)


@cache
def ink(hue: str) -> str:
    """A darker shade, for lettering on a nation's own land."""
    return "#" + bytes(part * 2 // 3 for part in bytes.fromhex(hue[1:])).hex()


def tint(colours: Palette, holder: str | None) -> str:
    """The fill colour of a region's land."""
    hue = colours[holder] if holder else UNHELD
    return hue + (ROMAN_DEPTH if holder == ROME else FOREIGN_DEPTH)
