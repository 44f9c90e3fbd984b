"""A map of how long Rome holds each region."""

from collections.abc import Mapping

from annales.atlas.annals.backdrop import Layers, at_station, frame
from annales.atlas.annals.colours import colour
from annales.atlas.svg import styles
from annales.rome.model.scenario import ROME, Scenario

DARKEST = 0.95


def years_held_map(scenario: Scenario, years: Mapping[str, int]) -> str:
    """Each region is shaded by its years, and shows the number."""
    longest, shortest = max(years, key=years.__getitem__), min(years, key=years.__getitem__)
    lands, figures = [], [styles("years_held")]
    for code, held in years.items():
        shape, depth = f'href="#land-{code}"', DARKEST * held / max(1, years[longest])
        lands.append(
            f'<use {shape} class="paper"/>'
            f'<use {shape} class="tint" fill="{colour(ROME)}" style="fill-opacity:{depth:.2f}"/>'
        )
        figures.append(at_station(code, f'<text class="years" y="34">{held:,}</text>'))
    label = (
        f"Map of the years for which Rome holds each region: from {years[shortest]:,} in "
        f"{scenario.regions[shortest].name} to {years[longest]:,} in "
        f"{scenario.regions[longest].name}."
    )
    return frame(scenario, label, Layers("".join(lands), "", "".join(figures)), role="img")
