"""The other nations' economics. They never raise their tax (A24, A25)."""

from annales.rome.model.game import Game
from annales.rome.model.scenario import ROME
from annales.rome.model.state import RegionState
from annales.rome.phases.p2_economy import INCOME_YEARS, LEVY_LIMIT
from annales.rome.phases.p7_population import discharge


def collect(game: Game) -> None:
    armies = _discharge_veterans(game)
    lands: dict[str, list[RegionState]] = {}
    for region in game.regions.values():
        if region.holder and region.holder != ROME and not region.contested:
            lands.setdefault(region.holder, []).append(region)
    for nation, regions in lands.items():
        _tax_and_recruit(game, nation, regions, armies[nation])


def _discharge_veterans(game: Game) -> dict[str, int]:
    """Veterans go back to their people (A133, AQ29). Gives each nation's men still under arms."""
    share = game.state.years / game.parameters.term
    armies = dict.fromkeys(game.state.treasuries, 0)
    for region in game.regions.values():
        for nation in region.foreigners:
            men = region.foreigners[nation]
            veterans = game.dice.whole(men * share)
            if veterans >= men:
                veterans = men - 1
            if veterans:
                region.foreigners[nation] = men - veterans
                discharge(region, nation, veterans)
            armies[nation] += men - veterans
    return armies


def _tax_and_recruit(game: Game, nation: str, regions: list[RegionState], army: int) -> None:
    table, parameters = game.scenario.regions, game.parameters
    people, yearly = 0, 0.0
    for region in regions:
        own = region.people.get(nation, 0)
        people += own
        yearly += table[region.code].income_from(own) / INCOME_YEARS
    if not people:
        return
    treasury = game.state.treasuries[nation] + int(yearly * game.state.years)
    price = parameters.price * game.scenario.nations[nation].combat
    wanted = min(people // LEVY_LIMIT - army, treasury / price)
    if wanted > 0:
        treasury -= int(_levy(game, nation, regions, wanted / people) * price)
    game.state.treasuries[nation] = min(treasury, int(yearly * parameters.hoard))


def _levy(game: Game, nation: str, regions: list[RegionState], share: float) -> int:
    men = 0
    for region in regions:
        if raised := game.dice.whole(region.people.get(nation, 0) * share):
            region.people[nation] -= raised
            region.foreigners[nation] += raised
            men += raised
    return men
