"""Step 3: garrisons are bought (M36, MQ20)."""

from collections.abc import Collection

from annales.mithridates.model.board import Board
from annales.mithridates.model.events import Garrisoned
from annales.mithridates.model.position import Position
from annales.mithridates.model.reasons import Change, Part, Reason
from annales.mithridates.steps.resolution import Ledger, Objection


def buy(turn: Ledger, key: str, named: tuple[str, ...]) -> None:
    """Each different province costs 1, even if nothing new is garrisoned."""
    provinces = sorted(set(named))
    if found := objection(turn.board, turn.position, key, provinces):
        turn.refuse(key, Part.GARRISON, found)
        return
    for province in provinces:
        places = ungarrisoned(turn.board, turn.position, key, province)
        turn.position.garrisons.update(places)
        turn.tell(Garrisoned(key, province, places))
    turn.change_morale(key, *(Change(-1, Reason.GARRISONS, name) for name in provinces))


def ungarrisoned(board: Board, position: Position, key: str, province: str) -> tuple[str, ...]:
    """His cities there that would gain a garrison: not those in which an enemy army stands."""
    side = position.players[key].side
    occupied = {player.at for player in position.players.values() if player.side is not side}
    own = {city for city in board.cities[province] if position.control[city] == key}
    return tuple(sorted(own - position.garrisons - occupied))


def objection(
    board: Board, position: Position, key: str, provinces: Collection[str]
) -> Objection | None:
    player = position.players[key]
    for province in provinces:
        if province not in board.provinces:
            return "MQ20", f"No province is called {province}. Check its spelling on the map."
        if position.controller(board, province) != key:
            return "MQ20", (
                f"{player.name} does not control {province}. Garrison only provinces in which "
                "you hold more than half of the cities."
            )
    if len(provinces) >= player.morale:
        return "MQ15", (
            f"The garrisons cost {len(provinces)} morale, and {player.name} has {player.morale}: "
            "the army would mutiny. Garrison fewer provinces, or rest first."
        )
    return None
