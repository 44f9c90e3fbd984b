"""What is probably a slip in a scenario, though it can be played."""

from annales.mithridates.model.position import Role
from annales.mithridates.model.scenario import Scenario
from annales.mithridates.setup import FEWEST

_SIDES = ({Role.ROMAN, Role.CLIENT}, {Role.INDEPENDENT, Role.FOE})


def warnings(scenario: Scenario) -> list[str]:
    """Only enemies fight, so a table needs both sides, or somebody who may change his."""
    roles, names = [seat.role for seat in scenario.seats.values()], scenario.board.names
    foes = _leading(roles, {Role.FOE})
    friends = max(_leading(roles, side) for side in _SIDES)
    mend = "In the seats table, give one of the first four a role on the other side."
    found = []
    if foes >= FEWEST:
        found.append(
            f"Nobody can ever fight{_tables(foes, roles)}: all are foes, who never join "
            f"{names.power}, and friends do not fight. {mend}"
        )
    if friends >= FEWEST and friends > foes:
        found.append(
            f"Nobody can fight{_tables(friends, roles)} until a player changes sides: all begin "
            f"as friends. {mend}"
        )
    return found


def _leading(roles: list[Role], among: set[Role]) -> int:
    """How many seats, from the first, have one of those roles."""
    return next((index for index, role in enumerate(roles) if role not in among), len(roles))


def _tables(players: int, roles: list[Role]) -> str:
    return "" if players == len(roles) else f" with up to {players} players"
