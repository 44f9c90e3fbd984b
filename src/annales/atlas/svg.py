"""What every drawing needs: its document, its styles and a few kinds of path."""

from collections.abc import Iterable
from functools import cache
from html import escape
from importlib.resources import files
from itertools import pairwise

from annales.atlas.projection import Box, Point


@cache
def data_file(name: str) -> str:
    return files("annales.atlas").joinpath("data", name).read_text(encoding="utf-8")


def styles(*sheets: str) -> str:
    return f"<style>{''.join(data_file(f'{sheet}.css') for sheet in sheets)}</style>"


def numbers(values: Iterable[float]) -> str:
    return " ".join(f"{value:.0f}" for value in values)


def open_map(view: Box, world: Box, label: str, role: str = "group") -> str:
    """The opening tag of a map that shows `view` and may be panned within `world`."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="atlas" viewBox="{numbers(view)}" '
        f'data-world="{numbers(world)}" role="{role}" aria-label="{escape(label)}">'
    )


def arc(start: Point, end: Point, bend: float) -> str:
    """A path segment from `start`, bowed to its left by `bend` times its length."""
    (x0, y0), (x1, y1) = start, end
    control = (x0 + x1) / 2 + (y1 - y0) * bend, (y0 + y1) / 2 - (x1 - x0) * bend
    return f"Q{numbers((*control, *end))}"


def polyline(points: Iterable[Point]) -> str:
    """Path data in whole units, each point relative to the last."""
    whole = [complex(round(x), round(y)) for x, y in points]
    steps = [step for start, end in pairwise(whole) if (step := end - start)]
    if not steps:
        return ""
    rest = numbers(part for step in steps for part in (step.real, step.imag))
    return f"M{numbers((whole[0].real, whole[0].imag))}l{rest.replace(' -', '-')}"


def pin(at: Point, content: str, attributes: str = "") -> str:
    """The inner group lets a page keep `content` small while the map zooms."""
    return f'<g{attributes} transform="translate({numbers(at)})"><g class="pin">{content}</g></g>'


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
