"""Combat: one battle a year, until one army is left or the turn's years run out (A116 to A126)."""

from annales.rome.model.events import Battle, Conflict, Death, Reason
from annales.rome.model.game import Game
from annales.rome.model.position import rumoured_armies
from annales.rome.model.scenario import ROME
from annales.rome.model.state import RegionState
from annales.rome.phases import p3_officers as officers, p6_control as control

COMMANDERS_RISK = 0.1  # of his army's share of losses
GREAT_ARMY = 100  # units


def losses(game: Game, strengths: list[float]) -> list[float]:
    """The share that each side loses. Each spreads its blows over all its enemies (AQ55)."""
    parameters, dice = game.parameters, game.dice
    blows, shares, total, pressure = [], [], 0.0, 0.0
    for strength in strengths:
        blow = strength * dice.luck()
        blows.append(blow)
        total += blow
    for blow in blows:
        pressure += blow / (total - blow)
    for blow in blows:
        share = parameters.lethality * (pressure - blow / (total - blow)) + parameters.attrition
        shares.append(share if share < 1.0 else 1.0)
    return shares


def roman_strength(game: Game, region: RegionState) -> float:
    if not region.commander:
        return region.romans.combat
    ability = game.state.officers[region.commander].ability
    return region.romans.combat * game.scenario.generalship(ability)


def fight(game: Game, region: RegionState) -> None:
    """Fight on while the region has battles left this turn (AQ52, AQ54)."""
    years = game.state.years
    conflict = None
    if region.foreigners and region.battles < years and region.romans.men:
        conflict = _fight_with_romans(game, region)
    while len(region.foreigners) > 1 and region.battles < years:
        _battle(game, region)
    control.settle(game, region)
    if conflict and region.commander and region.secure:
        _honour_victor(game, region, conflict)


def _honour_victor(game: Game, region: RegionState, won: Conflict) -> None:
    for nation, men in won.foreigners.items():
        at_home = won.holder == nation and game.scenario.nations[nation].homeland == region.code
        if at_home or men >= GREAT_ARMY:
            officers.honour(game, region, nation)


def _fight_with_romans(game: Game, region: RegionState) -> Conflict:
    state = game.state
    battles: list[Battle] = []
    foes, commander = rumoured_armies(region.foreigners), game.commander(region)
    conflict = Conflict(
        state.now, region.code, region.holder, commander, region.romans, foes, battles
    )
    game.tell(conflict)
    men = before = region.romans.men
    while men and region.foreigners and region.battles < state.years:
        share = _battle(game, region, roman_strength(game, region))
        left = _bleed_romans(game, region, share)
        battles.append(Battle(men - left, left, rumoured_armies(region.foreigners)))
        men = left
    game.change_popularity(men - before, Reason.MEN_LOST)  # A168
    if not men and not region.foreigners and region.holder == ROME and region.code == state.capital:
        control.stir_italia(game)  # lost with nobody left to sack it
    return conflict


def _battle(game: Game, region: RegionState, romans: float = 0.0) -> float:
    """Apply one battle to the foreigners. Gives the share lost by the Romans, if they fought."""
    region.battles += 1
    armies, might, strengths = region.foreigners, game.scenario.might, []
    nations = [*armies]
    for nation in nations:
        strengths.append(might[nation] * armies[nation])
    if romans:
        strengths.append(romans)
    shares = losses(game, strengths)
    for side, nation in enumerate(nations):
        men = armies[nation]
        if (left := men - game.dice.whole(shares[side] * men)) > 0:
            armies[nation] = left
        else:
            del armies[nation]
    return shares[-1]


def _bleed_romans(game: Game, region: RegionState, share: float) -> int:
    """Gives the men left. Officers die with their army (AQ34)."""
    region.romans = army = region.romans.thinned(share, game.dice)
    left = army.men
    if not left:
        for officer in officers.serving_in(game, region):
            officers.kill(game, officer.letter, Death.BATTLE)
    elif region.commander and game.dice.chance(share * COMMANDERS_RISK):
        officers.kill(game, region.commander, Death.BATTLE)
    return left


def duel(
    game: Game, first: int, first_leads: float, second: int, second_leads: float
) -> tuple[int, int]:
    """Legionaries against legionaries, to the finish (AQ41). Gives the survivors."""
    whole = game.dice.whole
    while first and second:
        first_share, second_share = losses(game, [first * first_leads, second * second_leads])
        first -= whole(first * first_share)
        second -= whole(second * second_share)
    return first, second
