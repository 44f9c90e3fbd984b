"""A colour for each nation, dark enough to carry a white figure."""

from functools import cache
from zlib import crc32

from annales.rome.scenario import ROME

UNHELD = "#b3a17c"

# Red is Rome's alone. Nations share a colour only if they live centuries or seas apart.
_NATIONS = {
    "#5b3a9e": ("CG", "DC", "TU", "CE"),  # violet
    "#3f7a2a": ("GL", "AA", "GO"),  # green
    "#1f57a8": ("MC", "FR", "JE"),  # blue
    "#ad3f8f": ("PH", "AN", "LO", "CS"),  # magenta
    "#0b7a6b": ("SE", "PE", "OS", "SX"),  # sea green
    "#8f7000": ("EG", "VI", "AV", "AM"),  # ochre
    "#5f7500": ("NU", "GP", "GN"),  # olive
    "#b35900": ("CI", "GK", "MR", "SL"),  # amber
    "#6e4a2c": ("IY", "AB"),  # brown
    "#4f5d6e": ("GM", "BB"),  # slate
    "#3c3f8f": ("PT", "VA"),  # indigo
    "#26221f": ("HU",),  # black
}
_COLOURS = {ROME: "#b01f24"} | {code: hue for hue, codes in _NATIONS.items() for code in codes}
_SPARE = tuple(_NATIONS)


def colour(nation_code: str) -> str:
    """A nation of the player's own making gets the same colour in every process."""
    return _COLOURS.get(nation_code) or _SPARE[crc32(nation_code.encode()) % len(_SPARE)]


@cache
def ink(nation_code: str) -> str:
    """A darker shade, for lettering on the nation's own land."""
    return "#" + bytes(part * 2 // 3 for part in bytes.fromhex(colour(nation_code)[1:])).hex()


def holder_colour(holder: str | None) -> str:
    return colour(holder) if holder else UNHELD
