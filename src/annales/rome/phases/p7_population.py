"""Populations: settlement, growth, Romanisation and its reverse (A34, A136 to A140)."""

from annales.rome.model.game import Game
from annales.rome.model.scenario import NATIVES, ROME
from annales.rome.model.state import RegionState

THRONG = 50_000  # the most people in a region that war keeps overfull


def discharge(region: RegionState, nation: str, veterans: int) -> None:
    region.people[nation] = region.people.get(nation, 0) + veterans
    _fit(region.people, THRONG)


def colonise(game: Game, region: RegionState, nation: str, army: int) -> None:
    """Civilians travel with a conquering army, and stay (A135)."""
    land = game.scenario.regions[region.code].land
    settlers = min(land, int(game.parameters.settlers * army))
    region.people[nation] = max(region.people.get(nation, 0), settlers)
    _fit(region.people, land)


def grow(game: Game, region: RegionState) -> None:
    """The holder's people fill the empty land and absorb the others."""
    parameters, state, whole = game.parameters, game.state, game.dice.whole
    people, holder, years = region.people, region.holder or NATIVES, state.years
    land = game.scenario.regions[region.code].land
    burden = parameters.burden * (state.tax_rate - 1) if holder == ROME else 0.0  # A30
    own = subjects = left = 0
    for nation, count in people.copy().items():
        if nation == holder:
            own = count
            continue
        rate = parameters.romanisation if holder == ROME else _absorption(game, region, nation)
        subjects += count
        if (staying := count - whole(count * (rate * years))) > 0:
            people[nation] = staying
            left += staying
        else:
            del people[nation]
    born = (land * (1.0 - burden) - own - subjects) * parameters.growth * years
    grown = whole(own + born + subjects - left)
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
    total = 0
    for nation in people:  # of one or two peoples: quicker than sum()
        total += people[nation]
    if total > land:
        for nation in people:
            people[nation] = people[nation] * land // total
