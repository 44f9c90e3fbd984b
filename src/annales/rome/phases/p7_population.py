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
    parameters, years, dice = game.parameters, game.state.years, game.dice
    people, holder = region.people, region.holder or NATIVES
    land = game.scenario.regions[region.code].land
    burden = parameters.burden * (game.state.tax_rate - 1) if holder == ROME else 0.0  # A30
    gained = (land * (1.0 - burden) - _count(people)) * parameters.growth * years
    subjects = 0
    for subject in tuple(people):
        if subject != holder:
            absorbed = dice.whole(people[subject] * (_absorption(game, region, subject) * years))
            if absorbed < people[subject]:
                people[subject] -= absorbed
                subjects += people[subject]
            else:
                absorbed = people.pop(subject)
            gained += absorbed
    grown = dice.whole(people.get(holder, 0) + gained)
    people[holder] = grown if grown > 0 else 0
    if subjects + people[holder] > land:
        _fit(people, land)


def _absorption(game: Game, region: RegionState, subject: str) -> float:
    """The share of a subject people that joins the holder's each year."""
    parameters = game.parameters
    if region.holder == ROME:
        return parameters.romanisation
    if subject == ROME:
        return parameters.relapse
    if region.holder is None:
        return parameters.absorption
    holder = game.scenario.nations[region.holder]
    if subject == NATIVES and holder.homeland == region.code:
        return 1.0
    return parameters.absorption * holder.ambition**2


def _count(people: dict[str, int]) -> int:
    total = 0
    for nation in people:  # of one or two peoples: quicker than sum()
        total += people[nation]
    return total


def _fit(people: dict[str, int], land: int) -> None:
    """An overfull region's peoples shrink in proportion."""
    total = _count(people)
    if total > land:
        for nation in people:
            people[nation] = people[nation] * land // total
