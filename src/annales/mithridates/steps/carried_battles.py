"""A battle that was not played in time is fixed again next turn, with its armies pinned (MQ80)."""

from msgspec.structs import replace

from annales.engine.errors import IllegalError
from annales.mithridates.model.battles import BattleKind
from annales.mithridates.model.events import CalledOff, CarriedOver
from annales.mithridates.steps.resolution import Ledger, Resolution
from annales.mithridates.steps.s07_stacking import fall_back


def carry_over(turn: Ledger, site: str) -> None:
    battle = next((battle for battle in turn.state.waiting if battle.site == site), None)
    if battle is None:
        raise IllegalError(f"No battle at {site} awaits a result.")
    if battle in turn.state.resumed:
        raise IllegalError(f"The battle at {site} has been carried over once. Now settle it.")
    turn.state.waiting.remove(battle)
    turn.position.carried[site] = battle
    turn.tell(CarriedOver(site, tuple(battle.forces)))


def call_off(turn: Resolution) -> None:
    """Before players leave: a battle needs both its armies, and a relief needs its siege."""
    position = turn.position
    leaving = {key for key, army in turn.armies.items() if army.eliminated or army.retires}
    for site, battle in sorted(position.carried.items()):
        staying = [key for key in position.standing().get(site, []) if key not in leaving]
        inside = [key for key in staying if key not in battle.forces]
        if leaving & battle.forces.keys():
            del position.carried[site]
            turn.tell(CalledOff(site, tuple(battle.forces)))
            for key in staying:
                if key in battle.forces and inside and not turn.are_enemies(key, inside[0]):
                    fall_back(turn, key)  # friends cannot stack (MQ55)
        elif battle.kind is BattleKind.RELIEF and not inside:
            position.carried[site] = replace(battle, kind=BattleKind.OPEN)
