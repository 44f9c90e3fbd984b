"""Rebels march on the capital, and loyal legions meet or avoid them (A99 to A108, AQ41)."""

from collections.abc import Sequence

from annales.engine.errors import IllegalError
from annales.rome.model.decisions import Move
from annales.rome.model.events import CivilWarEnded, DepotOpened, Deserted, Party, RebelMarched
from annales.rome.model.game import Game
from annales.rome.model.officer import Officer
from annales.rome.model.position import Rebel
from annales.rome.model.scenario import ROME
from annales.rome.model.state import CivilWar, Regime, RegionState
from annales.rome.model.troops import Troops
from annales.rome.phases import (
    p3_officers as officers,
    p5_revolt as revolt,
    p6_control as control,
    p6_foreign_wars as foreign_wars,
)


def advance_rebels(game: Game, war: CivilWar) -> None:
    """Each rebel takes one step, in the order in which they declared."""
    for rebel in war.rebels.copy():
        if rebel in war.rebels:
            _advance(game, war, rebel)


def _advance(game: Game, war: CivilWar, rebel: Rebel) -> None:
    state, origin = game.state, rebel.region
    region = game.regions[rebel.road.pop(0)]
    rebel.region = region.code
    for letter in (rebel.letter, *rebel.followers):
        officers.place(game, letter, region.code, state.officers[letter].rank)
    game.tell(RebelMarched(state.now, state.officers[rebel.letter], origin, region.code))
    if region.holder != ROME:
        war.trail.append(region.code)  # A102, A103
    _fight_rival(game, war, rebel)
    if rebel.legionaries and (region.code not in war.pinned or not rebel.road):
        _meet_loyalists(game, war, rebel, region)
    if rebel.legionaries and not rebel.road:
        revolt.take_power(game, war, rebel)


def _fight_rival(game: Game, war: CivilWar, rebel: Rebel) -> None:
    """Rebels fight each other too (A101), so a region never holds more than one."""
    rival = next((r for r in war.rebels if r is not rebel and r.region == rebel.region), None)
    if rival:
        foe = Party(game.state.officers[rival.letter], True, rival.legionaries, 0)
        rival.legionaries = revolt.clash(game, rebel, foe)
        for beaten in (rebel, rival):
            if not beaten.legionaries:
                revolt.execute(game, war, beaten)


def _meet_loyalists(game: Game, war: CivilWar, rebel: Rebel, region: RegionState) -> None:
    """Legionaries with nobody to lead them go over to the rebel (A104, AQ44)."""
    loyal = region.romans.legionaries
    if not loyal:
        return
    if leader := loyal_leader(game, region):
        revolt.fight_loyalists(game, war, rebel, region, leader)
    else:
        region.romans -= Troops(loyal)
        rebel.legionaries += loyal
        game.tell(Deserted(game.state.now, game.state.officers[rebel.letter], region.code, loyal))


def loyal_leader(game: Game, region: RegionState) -> Officer | None:
    """The Commander or, failing him, a ruler who is present (AQ44)."""
    ruler = game.state.officers.get(game.state.ruler or "")
    return game.commander(region) or (ruler if ruler and ruler.region == region.code else None)


def open_roads(game: Game, war: CivilWar) -> dict[str, list[str]]:
    """Where each loyal army may go: over Roman land, or along the rebels' trail."""
    passable = {region.code for region in game.roman_regions()}.union(war.trail)
    passable.difference_update(war.pinned)
    roads = {
        code: [step for step in game.scenario.neighbours[code] if step in passable]
        for code, region in game.regions.items()
        if region.romans.legionaries and code not in war.pinned
    }
    return {code: steps for code, steps in roads.items() if steps}


def manoeuvre(game: Game, war: CivilWar, moves: Sequence[Move]) -> None:
    """All the armies move at once, so two that meet a rebel fight him together."""
    marches = [
        (origin, to, Troops(origin.romans.legionaries), _staff(game, war, origin))
        for origin, to in _check(game, war, moves)
    ]
    rebels = {rebel.region: rebel for rebel in war.rebels}
    for origin, _, _, staff in marches:
        if origin.commander:  # every post is vacated before any is filled
            officers.place(game, origin.commander, origin.code, officers.subordinate_rank(staff[0]))
    for origin, to, force, staff in marches:
        foreign_wars.transfer_troops(game, origin, to, force, staff, hostile=to.code in rebels)
    for _, to, _, _ in marches:
        if rebel := rebels.pop(to.code, None):
            revolt.fight_loyalists(game, war, rebel, to, loyal_leader(game, to))


def _staff(game: Game, war: CivilWar, region: RegionState) -> list[Officer]:
    leader = loyal_leader(game, region)
    others = [man for man in revolt.loyal_officers(game, war, region) if man != leader]
    return [leader, *others] if leader else others


def _check(
    game: Game, war: CivilWar, moves: Sequence[Move]
) -> list[tuple[RegionState, RegionState]]:
    roads = open_roads(game, war) if moves else {}
    checked = []
    for move in moves:
        origin, to = game.named_region(move.origin), game.named_region(move.to)
        if origin.code not in roads:
            raise IllegalError(
                f"{game.name(origin.code)} has no loyal legionaries that are free to move. "
                "Each army takes one step a round, and none leaves a foreign war."
            )
        foreign_wars.require_link(game, origin, to)
        if to.code not in roads.pop(origin.code):
            raise IllegalError(
                f"Loyal legions cannot enter {game.name(to.code)}. They keep out of foreign wars, "
                "and cross foreign land only where rebels have gone before them."
            )
        checked.append((origin, to))
    return checked


def end(game: Game, war: CivilWar) -> None:
    state = game.state
    state.civil_war = None
    game.tell(CivilWarEnded(state.now, war.men_before - game.army()))
    if state.regime is Regime.DICTATOR and not state.ruler:
        officers.restore_republic(game)
    for region in game.regions.values():
        if region.secure and not region.romans.men:  # AQ46
            region.romans = Troops(legionaries=1)
            game.tell(DepotOpened(state.now, region.code))
        control.settle(game, region)
    officers.gather_senate(game)
