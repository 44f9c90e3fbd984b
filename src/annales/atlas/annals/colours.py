"""A colour for each nation, dark enough to carry a white figure."""

from functools import cache
from zlib import crc32

from annales.rome.scenario import ROME

UNHELD = "#b3a17c"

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
