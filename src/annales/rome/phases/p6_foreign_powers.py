"""What a foreign army does when its region is activated (A6, A182, A185, AQ65)."""

from math import trunc

from annales.rome.model.events import Marched
from annales.rome.model.game import Game
from annales.rome.model.position import rumoured
from annales.rome.model.scenario import ROME, Nation
from annales.rome.model.state import RegionState
from annales.rome.phases import p6_battle as battle


def act(game: Game, region: RegionState, nation: Nation) -> None:
    """An army always leaves one unit behind (A128)."""
    spare = region.foreigners[nation.code] - 1
    if not spare:
        return
    home = game.regions[nation.homeland]
    if home.holder != nation.code:
        _march(game, nation, region, _step(game, region, home.code), spare)
        return
    if home is not region and home.contested:
        _march(game, nation, region, _step(game, region, home.code), _sortie(game, spare))
    elif game.dice.chance(nation.ambition * game.state.years / game.parameters.rest):
        sortie = _sortie(game, spare)
        target = _prey(game, nation, region, sortie) or _road_to_prey(game, nation, region)
        if target:
            _march(game, nation, region, target, sortie)
    elif target := _outpost(game, nation, region, spare):
        _march(game, nation, region, target, _sortie(game, spare))


def _sortie(game: Game, spare: int) -> int:
    men = trunc(game.parameters.sortie * (spare + 1))
    return men if men < spare else spare


def _step(game: Game, region: RegionState, goal: str) -> RegionState:
    return game.regions[game.dice.pick(game.scenario.steps[region.code][goal])]


def _prey(game: Game, nation: Nation, region: RegionState, sortie: int) -> RegionState | None:
    """The richest neighbour in range that the sortie dares to attack."""
    scenario, luck, own = game.scenario, game.dice.luck, nation.code
    prey, best = None, 0.0
    in_range, might = scenario.range[own], scenario.might[own]
    for code in scenario.neighbours[region.code]:
        target = game.regions[code]
        if code not in in_range or (target.holder == own and not target.contested):
            continue
        attackers = might * (sortie + target.foreigners.get(own, 0))
        if attackers * luck() >= _defenders(game, target, own):
            lure = game.parameters.lure if target.holder == ROME else 1.0
            worth = scenario.regions[code].income * lure * luck()
            if worth > best:
                prey, best = target, worth
    return prey


def _outpost(game: Game, nation: Nation, region: RegionState, spare: int) -> RegionState | None:
    """A Roman neighbour that raises no troops, so weakly held that an army at rest attacks it."""
    scenario, own = game.scenario, nation.code
    for code in scenario.neighbours[region.code]:
        target = game.regions[code]
        if target.holder != ROME or scenario.regions[code].recruits or target.foreigners:
            continue
        enough = game.parameters.outposts * _sortie(game, spare) * scenario.might[own]
        if battle.roman_strength(game, target) < enough and code in scenario.range[own]:
            return target
    return None


def _defenders(game: Game, region: RegionState, attacker: str) -> float:
    others = 0.0
    for nation in region.foreigners:
        if nation != attacker:
            others += game.scenario.might[nation] * region.foreigners[nation]
    return battle.roman_strength(game, region) + others


def _road_to_prey(game: Game, nation: Nation, region: RegionState) -> RegionState | None:
    """A step over the nation's own land towards the nearest Roman region, or else any other."""
    in_range = [game.regions[code] for code in game.scenario.range[nation.code]]
    goals = [goal.code for goal in in_range if goal.holder == ROME]
    goals = goals or [goal.code for goal in in_range if goal.holder != nation.code]
    if not goals:
        return None
    away = game.scenario.distance[region.code]
    nearest = min([away[goal] for goal in goals])
    step = _step(game, region, game.dice.pick([goal for goal in goals if away[goal] == nearest]))
    return step if step.holder == nation.code else None


def _march(game: Game, nation: Nation, origin: RegionState, to: RegionState, men: int) -> None:
    if men:
        own = nation.code
        origin.foreigners[own] -= men
        to.foreigners[own] = to.foreigners.get(own, 0) + men
        game.tell(Marched(game.state.now, own, origin.code, to.code, rumoured(men), to.contested))
        battle.fight(game, to)
