"""What the what-if board takes. It draws a file as well as playing it, so it takes no larger a
map than a campaign may have."""

from collections.abc import Iterator

from msgspec import to_builtins
from msgspec.structs import replace

from annales.engine.errors import TooLargeError
from annales.mithridates.sandbox.file import File
from annales.mithridates.soundness.outline import SIZES

MOST_BYTES_ON_BOARD = 1_000_000
LIMITS = {
    "places": SIZES["places"][1],
    "provinces": SIZES["provinces"][1],
    "routes": SIZES["routes"][1],
    "players": SIZES["seats"][1],
    "turns": 100,
    "characters in a name": 200,
    "entries in a list": SIZES["routes"][1],
}


def require_fit_for_board(file: File) -> None:
    """Only counts, so it is quick whatever the file holds."""
    for what, count in _counts(file):
        if count > LIMITS[what]:
            raise TooLargeError(
                f"The what-if board takes at most {LIMITS[what]} {what}, and this has {count:,}. "
                "Make the file smaller, or play it with the installed app's adjudicate command."
            )


def _counts(file: File) -> Iterator[tuple[str, int]]:
    chains = [[stop for stop in chain if isinstance(stop, str)] for chain in file.map.routes]
    yield "places", len(set(file.map.places).union(*file.map.provinces.values(), *chains))
    yield "provinces", len(file.map.provinces)
    yield "routes", sum(len(chain[1:]) for chain in chains)
    yield "players", len(file.position.players)
    yield "turns", len(file.turns)
    yield from _lengths(to_builtins(replace(file, title=None, note=None, expect=None)))


def _lengths(part: object) -> Iterator[tuple[str, int]]:
    if isinstance(part, str):
        yield "characters in a name", len(part)
    elif isinstance(part, list | tuple | dict):
        yield "entries in a list", len(part)
        for inner in [*part, *part.values()] if isinstance(part, dict) else part:
            yield from _lengths(inner)
