"""Step 1: a Roman's demand for a client's troops (M72, MQ22)."""

from annales.engine.errors import IllegalError
from annales.mithridates.model.board import Board
from annales.mithridates.model.names import Names
from annales.mithridates.model.orders import Demand, Loan
from annales.mithridates.model.position import Position, Role, Side
from annales.mithridates.steps import s04_loans as loans
from annales.mithridates.steps.resolution import Objection


def judge(board: Board, position: Position, accepted: list[Demand], demand: Demand) -> None:
    """Raise IllegalError unless the demand may join those already accepted this turn."""
    if found := objection(board, position, accepted, demand):
        raise IllegalError(found[1])


def objection(
    board: Board, position: Position, accepted: list[Demand], demand: Demand
) -> Objection | None:
    return (
        _wrong_parties(board.names, position, demand)
        or _second_demand(board.names, position, accepted, demand)
        or loans.objection(board, position, demand.of, Loan(demand.by, demand.ap))
    )


def _wrong_parties(names: Names, position: Position, demand: Demand) -> Objection | None:
    roman, client = position.players.get(demand.by), position.players.get(demand.of)
    mend = f"Name one of {names.power}'s clients."
    if roman is None or roman.role is not Role.ROMAN:
        return "M72", f"Only {names.a_roman} may demand troops. Ask for a loan instead."
    if client is None:
        return "M72", f"No player is called {demand.of}. {mend}"
    if client.role is Role.ROMAN:
        return "M72", f"{client.name} is {names.a_roman}, not a client. Ask him for a loan."
    if client.side is not Side.ROME:
        return "MQ22", f"{client.name} is not on {names.power}'s side. {mend}"
    return None


def _second_demand(
    names: Names, position: Position, accepted: list[Demand], demand: Demand
) -> Objection | None:
    roman, client = position.players[demand.by].name, position.players[demand.of].name
    if any(earlier.by == demand.by for earlier in accepted):
        return "MQ22", f"{roman} has made this turn's demand already, and it cannot be changed."
    if any(earlier.of == demand.of for earlier in accepted):
        return "MQ22", (
            f"Another {names.power_adjective} has demanded troops of {client}. Ask another client."
        )
    return None
