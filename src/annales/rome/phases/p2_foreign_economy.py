"""The other nations' economics. They never raise their tax (A24, A25)."""

from math import trunc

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
        if not (here := region.foreigners):
            continue
        for nation in here:
            men = here[nation]
            veterans = game.dice.whole(share * men)
            if veterans >= men:
                veterans = men - 1
            if veterans:
                here[nation] = men - veterans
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
    treasury = game.state.treasuries[nation] + trunc(yearly * game.state.years)
    price = parameters.price * game.scenario.nations[nation].combat
    if treasury > 0 and (room := people // LEVY_LIMIT - army) > 0:
        wanted = min(room, treasury / price)
        treasury -= trunc(_levy(game, nation, regions, wanted / people) * price)
    game.state.treasuries[nation] = min(treasury, trunc(yearly * parameters.hoard))


def _levy(game: Game, nation: str, regions: list[RegionState], share: float) -> int:
    men = 0
    for region in regions:
        if raised := game.dice.whole(share * region.people.get(nation, 0)):
            region.people[nation] -= raised
            region.foreigners[nation] += raised
            men += raised
    return men
