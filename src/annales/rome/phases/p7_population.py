"""Populations: settlement, growth, Romanisation and its reverse (A34, A136 to A140)."""

from math import trunc

from annales.rome.model.game import Game
from annales.rome.model.scenario import NATIVES, ROME
from annales.rome.model.state import RegionState

THRONG = 50_000  # the most people in a region that war keeps overfull


def discharge(region: RegionState, nation: str, veterans: int) -> None:
    people = region.people
    people[nation] = people.get(nation, 0) + veterans
    _fit(people, THRONG)


def colonise(game: Game, region: RegionState, nation: str, army: int) -> None:
    """Civilians travel with a conquering army, and stay (A135)."""
    people, land = region.people, game.scenario.regions[region.code].land
    settlers = trunc(game.parameters.settlers * army)
    if settlers > land:
        settlers = land
    if settlers >= people.get(nation, 0):
        people[nation] = settlers
    _fit(people, land)


def grow(game: Game, region: RegionState) -> None:
    """The holder's people fill the empty land and absorb the others."""
    parameters, state, dice = game.parameters, game.state, game.dice
    people, holder, years = region.people, region.holder or NATIVES, state.years
    land = game.scenario.regions[region.code].land
    burden = parameters.burden * (state.tax_rate - 1.0) if holder == ROME else 0.0  # A30
    own = subjects = left = 0
    for nation in [*people]:
        if nation == holder:
            own = people[nation]
            continue
        rate = parameters.romanisation if holder == ROME else _absorption(game, region, nation)
        subjects += (count := people[nation])
        if (staying := count - dice.whole(rate * years * count)) > 0:
            people[nation] = staying
            left += staying
        else:
            del people[nation]
    born = ((1.0 - burden) * land - own - subjects) * parameters.growth * years
    grown = dice.whole(born + own + subjects - left)
    people[holder] = grown if grown > 0 else 0
    if left + grown > land or left > land:
        _fit(people, land)


def _absorption(game: Game, region: RegionState, subject: str) -> float:
    """The share of a subject people that joins a holder other than Rome each year."""
    parameters = game.parameters
    if subject == ROME:
        return parameters.relapse
    if region.holder is None:
        return parameters.absorption
    holder = game.scenario.nations[region.holder]
    if subject == NATIVES and holder.homeland == region.code:
        return 1.0
    return parameters.absorption * holder.ambition**2


def _fit(people: dict[str, int], land: int) -> None:
    """An overfull region's peoples shrink in proportion."""
    if (total := sum(people.values())) > land:
        for nation in people:
            people[nation] = people[nation] * land // total
