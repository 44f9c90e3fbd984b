"""A whole game as one map and a frame for each turn, played by timelapse.js."""

from collections.abc import Sequence
from html import escape

import msgspec

from annales.atlas.annals.backdrop import Layers, at_station, frame
from annales.atlas.annals.captions import nation_name
from annales.atlas.annals.colours import palette, tint
from annales.atlas.annals.counters import LONGEST_NAME
from annales.atlas.annals.patterns import pattern_fill
from annales.atlas.svg import shorten, styles
from annales.rome.model.calendar import date
from annales.rome.model.position import Position
from annales.rome.model.scenario import ROME, Scenario

FIRST_SYMBOL = ord("Ā")  # a frame has a letter a region; from here on, none needs escaping


def time_lapse(scenario: Scenario, positions: Sequence[Position]) -> str:
    """Without its script the figure shows Rome's greatest extent, and no controls."""
    if not positions:
        return ""
    shown = max(range(len(positions)), key=lambda turn: _extent(positions[turn]))
    label = "Map of who held each region"
    drawing = frame(scenario, label, _layers(scenario, positions[shown]), role="img")
    return (
        f'<figure class="time-lapse" data-time-lapse="{escape(_film(scenario, positions))}">'
        f"{styles('timelapse')}{drawing}<figcaption>"
        '<button type="button" hidden>Play</button>'
        f'<input type="range" min="0" max="{len(positions) - 1}" value="{shown}" '
        'aria-label="Turn" autocomplete="off" hidden>'
        f"<span data-date>{_caption(positions[shown])}</span>"
        f"{_legend(scenario, positions, positions[shown])}</figcaption></figure>"
    )


def _extent(position: Position) -> int:
    return sum(sight.holder == ROME for sight in position.regions.values())


def _caption(position: Position) -> str:
    held = _extent(position)
    return f"{date(position.year)} · Rome holds {held} region{'' if held == 1 else 's'}"


def _key(scenario: Scenario, holder: str | None) -> tuple[str, str, str, str]:
    """A name, its code for a small map, a colour and a pattern. Rome needs no code."""
    name = shorten(nation_name(scenario, holder), LONGEST_NAME) if holder else ""
    code, colours = holder if holder and holder != ROME else "", palette(scenario)
    return name, code, tint(colours, holder), pattern_fill(colours, holder)


def _holders(positions: Sequence[Position]) -> list[str | None]:
    return list(dict.fromkeys(s.holder for p in positions for s in p.regions.values()))


def _legend(scenario: Scenario, positions: Sequence[Position], shown: Position) -> str:
    """The key to the nations' codes. Only those on the map are shown."""
    present = _holders([shown])
    entries = (
        f'<span data-code="{code}"{"" if code in present else " hidden"}>'
        f"<b>{code}</b> {escape(nation_name(scenario, code))}</span>"
        for code in sorted(filter(None, _holders(positions)))
        if code != ROME
    )
    return f'<p class="codes">{"".join(entries)}</p>'


def _layers(scenario: Scenario, position: Position) -> Layers:
    lands, labels = [], []
    for code in scenario.regions:
        name, letters, fill, pattern = _key(scenario, position.regions[code].holder)
        shape = f'href="#land-{code}"'
        lands.append(
            f'<use {shape} class="paper"/><use {shape} class="tint" fill="{fill}"/>'
            f'<use {shape} class="grain" fill="{pattern}"/>'
        )
        label = f'<text class="nation" y="36" fill="#3d342a">{escape(name)}</text>'
        labels.append(at_station(code, f'{label}<text class="code" y="55">{letters}</text>'))
    return Layers("".join(lands), "", "".join(labels))


def _film(scenario: Scenario, positions: Sequence[Position]) -> str:
    symbols = {
        holder: chr(FIRST_SYMBOL + place) for place, holder in enumerate(_holders(positions))
    }
    frames = [
        (_caption(p), "".join(symbols[p.regions[code].holder] for code in scenario.regions))
        for p in positions
    ]
    key = {symbol: _key(scenario, holder) for holder, symbol in symbols.items()}
    return msgspec.json.encode({"key": key, "frames": frames}).decode()
