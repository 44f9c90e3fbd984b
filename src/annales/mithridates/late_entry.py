"""A player who joins after play has begun. Our own ruling: he takes nothing from anyone."""

from annales.engine.errors import IllegalError
from annales.mithridates import setup
from annales.mithridates.model.board import Board, Kind
from annales.mithridates.model.position import NEUTRAL, NORMAL_MORALE, Player, Position, Role, Side
from annales.mithridates.model.scenario import Scenario, Seat
from annales.mithridates.steps.s14_succession import next_general


def admit(
    scenario: Scenario, board: Board, before: Position, key: str, start: str | None = None
) -> Position:
    """He goes last among the players, so that nobody's colour changes."""
    seat, position = scenario.seats[key], before.copy()
    free = _free_places(board, position, seat.home)
    towns = [town for town in setup.towns(board, seat.home) if town in free]
    if start and start not in towns:
        choice = f"Pick one of {', '.join(towns)}" if towns else "Leave the start out"
        raise IllegalError(f"{seat.name} cannot start at {start}. {choice}.")
    if towns:
        usual = seat.start if seat.start in towns else towns[0]
        player = setup.player(seat, start or usual, scenario.seats, board)  # all played: no bonus
        position.control |= dict.fromkeys(free, key)
        position.garrisons -= set(free)
    else:
        player = _general(board, position, seat)
        position.generals_entered += 1
    player.vp = max(player.vp, min(other.vp for other in before.players.values()))
    position.players[key] = player
    return position


def _free_places(board: Board, position: Position, home: str) -> list[str]:
    places = (p.name for p in board.places_of.get(home, ()) if p.kind is not Kind.STRONGHOLD)
    return [
        p for p in places if position.control[p] in (None, NEUTRAL) and not position.has_army(p)
    ]


def _general(board: Board, position: Position, seat: Seat) -> Player:
    """As one who has been eliminated comes back (M34), but with no turn to wait."""
    if board.entry is None:
        raise IllegalError(
            f"No city of {seat.home} is free, and no new general can enter this map. "
            "Choose another seat."
        )
    name, army_list = next_general(board, position), board.generals_list
    return Player(name, Role.ROMAN, Side.ROME, board.entry, NORMAL_MORALE, army_list=army_list)
