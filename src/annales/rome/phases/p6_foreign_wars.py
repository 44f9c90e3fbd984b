"""The regions take their turns, and Rome marches (A109 to A115)."""

from annales.engine.errors import IllegalError
from annales.rome.model.calendar import years_after
from annales.rome.model.decisions import March
from annales.rome.model.events import Marched
from annales.rome.model.game import Game
from annales.rome.model.officer import Officer
from annales.rome.model.scenario import ROME
from annales.rome.model.state import RegionState
from annales.rome.model.troops import Troops
from annales.rome.phases import (
    p3_officers as officers,
    p6_battle as battle,
    p6_control as control,
    p6_foreign_powers as foreign_powers,
)


def begin(game: Game) -> None:
    game.state.unactivated = game.dice.shuffled(game.regions)


def activate_until_roman(game: Game) -> bool:
    """Activate regions until one awaits Rome's orders. False when all have had their turn."""
    state, regions, waiting = game.state, game.regions, game.state.unactivated
    count = len(regions)
    while waiting:
        state.now = years_after(state.year, state.years * (count - len(waiting)) // count)
        state.activations += 1
        region = regions[waiting.pop()]
        # Battles are fought first; whoever then holds the region may march (AQ56).
        if region.foreigners and region.contested:
            battle.fight(game, region)
            if region.contested:
                continue
        if region.holder == ROME:
            if region.romans.mobile:
                state.active = region.code
                return True
        elif region.holder:
            foreign_powers.act(game, region, game.scenario.nations[region.holder])
    return False


def march(game: Game, origin: RegionState, order: March) -> None:
    to = game.named_region(order.to)
    force = Troops(order.legionaries, order.auxiliaries)
    require_link(game, origin, to)
    _check_force(game, origin, force, order.abandon)
    party = _party(game, origin, order.officers)
    transfer_troops(game, origin, to, force, party, hostile=bool(to.foreigners))
    if order.abandon:
        control.settle(game, origin)
    if not to.secure:
        battle.fight(game, to)


def transfer_troops(
    game: Game,
    origin: RegionState,
    to: RegionState,
    force: Troops,
    party: list[Officer],
    hostile: bool,
) -> None:
    origin.romans -= force
    to.romans += force
    officers.arrive(game, party, to)
    leader = game.state.officers[party[0].letter] if party else None
    game.tell(Marched(game.state.now, ROME, origin.code, to.code, force.men, hostile, leader))


def require_link(game: Game, origin: RegionState, to: RegionState) -> None:
    neighbours = game.scenario.neighbours[origin.code]
    if to.code not in neighbours:
        raise IllegalError(
            f"No road leads from {game.name(origin.code)} to {game.name(to.code)}. "
            f"Choose one of {', '.join(map(game.name, neighbours))}."
        )


def _check_force(game: Game, origin: RegionState, force: Troops, abandon: bool) -> None:
    army = origin.romans
    if not (
        0 <= force.legionaries <= army.legionaries and 0 <= force.auxiliaries <= army.auxiliaries
    ):
        kinds = {"legionaries": army.legionaries, "auxiliaries": army.auxiliaries}
        limits = [f"from 0 to {men} thousand {kind}" for kind, men in kinds.items() if men]
        raise IllegalError(f"{game.name(origin.code)} can send only {' and '.join(limits)}.")
    if not force.mobile:
        raise IllegalError("A march needs at least a thousand men. Send some, or stay.")
    if force == army and not abandon:
        raise IllegalError(
            f"That would leave {game.name(origin.code)} empty, and Rome would lose it. "
            "Leave a thousand men behind, or confirm that you mean to abandon it."
        )


def _party(game: Game, origin: RegionState, letters: tuple[str, ...]) -> list[Officer]:
    party: list[Officer] = []
    for letter in letters:
        officer = game.named_officer(letter)
        if officer.region != origin.code:
            raise IllegalError(
                f"{officer.name} is in {game.name(officer.region)}. "
                f"Only officers in {game.name(origin.code)} can march from it."
            )
        if officer not in party:
            party.append(officer)
    return party
