"""Step 4: moves are judged and made (M88 to M96, M185, M186)."""

from collections.abc import Sequence
from itertools import pairwise

from annales.engine.english import listed
from annales.mithridates.model.board import Board, Sea
from annales.mithridates.model.events import Plotted, Shifted
from annales.mithridates.model.orders import Demand, Order
from annales.mithridates.model.position import Position, Side
from annales.mithridates.model.reasons import Change, Fate, Part, Pick, Reason, SiegeEnd, net
from annales.mithridates.steps.resolution import Ledger, Objection, Resolution, pinned

VOYAGE_MP = 1  # M94


def voyages(board: Board, position: Position, key: str, side: Side) -> list[str]:
    """The ports that he may sail to as his first step, once he is on `side` (MQ57, MQ70)."""
    start, seas = position.players[key].at, _seas(board, position, key, side)
    ports = [port for sea in seas for port in board.ports[sea] if port != start]
    return list(dict.fromkeys(ports)) if len(seas) > 1 else ports


def is_shut_in(position: Position, key: str, side: Side) -> bool:
    """He is besieged, and would still be once he is on `side` (MQ24)."""
    siege = position.siege_of(key)
    return siege is not None and siege.besieged == key and position.side_of(siege.besieger) != side


def _seas(board: Board, position: Position, key: str, side: Side) -> list[Sea]:
    start = position.players[key].at
    if start is None:
        return []
    if is_shut_in(position, key, side):
        return position.open_seas(board, start)
    return [sea for sea in board.places[start].seas if position.seas[sea] == side]


def charges_toll(board: Board, position: Position, place: str, side: Side) -> bool:
    """Whether it costs that side 1 morale to pass through (M46)."""
    return place in board.strongholds and not position.is_friendly(place, side)


def tolls(board: Board, position: Position, path: Sequence[str], side: Side) -> list[str]:
    """Each different stronghold that charges, other than as the path's start or end (MQ19)."""
    if board.strongholds.isdisjoint(path):
        return []
    return [p for p in dict.fromkeys(path[1:-1]) if charges_toll(board, position, p, side)]


def mp_used(board: Board, path: Sequence[str], sailed: bool) -> int:
    """M92 to M94."""
    links, mp = board.links, VOYAGE_MP if sailed else 0
    for here, there in pairwise(path[1:] if sailed else path):
        mp += links[here][there]
    return mp


def plot(turn: Ledger, key: str, order: Order, demand: Demand | None) -> None:
    """Accept a move and pay for it, or refuse it whole. The army does not set out yet."""
    army, port, sailed = turn.armies[key], order.sail, order.sail is not None
    path = [army.start, *order.move] if port is None else [army.start, port, *order.move]
    besieged = turn.position.is_besieged(key)
    costs = _costs(turn, key, order.forced, besieged)
    found = (
        pinned(turn.position, key, "move")
        or _held_back(turn, key, besieged and not sailed, demand)
        or (port is not None and _bad_voyage(turn, key, port))
        or _bad_march(turn.board, path, sailed, order.forced)
        or _too_costly(turn, key, path, -net(costs))
    )
    if found:
        turn.refuse(key, Part.MOVE, found)
        return
    army.path, army.mover, army.sailed = path, True, sailed
    turn.tell(Plotted(key, tuple(path), sailed, order.forced, order.cautious))
    if costs:
        turn.change_morale(key, *costs)


def _costs(turn: Ledger, key: str, forced: bool, besieged: bool) -> list[Change]:
    """M35, M43."""
    costs = [Change(-turn.house.forced_march_cost, Reason.FORCED_MARCH)] if forced else []
    if besieged:
        costs.append(Change(-1, Reason.SEA_ESCAPE, turn.armies[key].start))
    return costs


def _held_back(turn: Ledger, key: str, walled_in: bool, demand: Demand | None) -> Objection | None:
    name = turn.players[key].name
    if demand:
        return "M73", (
            f"{turn.players[demand.by].name} has demanded troops, so {name} cannot move. "
            "Hold, or change sides."
        )
    if walled_in:
        return "M96", (
            f"{name} is besieged in {turn.armies[key].start}, and cannot march. "
            "Hold, fight, or escape by sea from a port that is not blockaded."
        )
    return None


def _bad_voyage(turn: Ledger, key: str, port: str) -> Objection | None:
    board, player, start = turn.board, turn.players[key], turn.armies[key].start
    if port not in board.places:
        return "M186", f"No place is called {port}. Check its spelling on the map."
    if not board.places[start].seas:
        return "M185", f"{start} is not a port. A voyage must begin the turn in one."
    if port == start:
        return "M186", f"The army is in {port} already. Sail to another port, or hold."
    shared = [sea for sea in board.places[port].seas if sea in board.places[start].seas]
    if not shared:
        return "M186", f"{port} is not a port on the same sea as {start}. Sail to one that is."
    if set(shared).intersection(_seas(board, turn.position, key, player.side)):
        return None
    if turn.position.is_besieged(key):
        return "M96", f"The besieger commands the sea between {start} and {port}. Hold, or fight."
    return "M186", (
        f"The side of {player.name} does not command the sea between {start} and {port}. "
        "Go by land."
    )


def _bad_march(board: Board, path: list[str], sailed: bool, forced: bool) -> Objection | None:
    links, house, mp = board.links, board.house, VOYAGE_MP if sailed else 0
    for here, there in pairwise(path[1:] if sailed else path):
        if there not in links[here]:
            return _no_route(board, here, there)
        mp += links[here][there]
    if mp > house.forced_allowance:
        return "M90", (
            f"That move takes {mp} MP, and even a forced march allows only "
            f"{house.forced_allowance}. Stop sooner."
        )
    if mp > house.allowance and not forced:
        return "M89", (
            f"That move takes {mp} MP, and an army has {house.allowance}. "
            "Stop sooner, or make it a forced march."
        )
    if path[-1] in board.transit_points:
        return "M95", f"{path[-1]} is a transit point, where no move may end. Stop short or go on."
    return None


def _no_route(board: Board, here: str, there: str) -> Objection:
    if there not in board.places:
        return "M88", f"No place is called {there}. Check its spelling on the map."
    if there == board.entry:
        return "MQ73", f"No army may march into {there}. Stop short of it."
    onward = listed(sorted(board.links[here]), "or")
    mend = f"From there you can march to {onward}." if onward else "It has no road at all."
    return "M88", f"No route leads from {here} to {there}. {mend}"


def _too_costly(turn: Ledger, key: str, path: list[str], cost: int) -> Objection | None:
    player = turn.players[key]
    passed = tolls(turn.board, turn.position, path, player.side)
    if cost + len(passed) < player.morale:
        return None
    for_tolls = f", counting 1 for passing {listed(passed, 'and 1 for')}" if passed else ""
    return "MQ15", (
        f"That move costs {cost + len(passed)} morale{for_tolls}, and {player.name} has "
        f"{player.morale} left: the army would mutiny. Take a cheaper way, or rest first."
    )


def stranded(turn: Ledger, former_besiegers: list[str]) -> list[str]:
    """An army cannot stay on a transit point (MQ41), or outside a new friend's walls (MQ24)."""
    return [
        key
        for key, army in turn.armies.items()
        if not army.mover
        and (key in former_besiegers or army.start in turn.board.transit_points)
        and not turn.position.is_pinned(key)
    ]


def shift(turn: Resolution, former_besiegers: list[str]) -> None:
    """The nearest free place becomes his start, while the other armies are still at theirs."""
    for key in turn.romans_first(Pick.SHIFT_ORDER, stranded(turn, former_besiegers)):
        army = turn.armies[key]
        if place := turn.nearest_free_place(key):
            turn.tell(Shifted(key, army.start, place))
            army.path, army.shifted, turn.players[key].at = [place], True, place
        else:
            turn.eliminate(key, Fate.NO_FREE_PLACE)


def set_out(turn: Ledger) -> list[tuple[str, str]]:
    """Every army goes to the end of its path, and a siege with a mover in it ends.

    Returns the pairs from those sieges that are kept apart for the turn (MQ55, MQ57).
    """
    apart = []
    for place, siege in sorted(turn.position.sieges.items()):
        besieger, besieged = turn.armies[siege.besieger], turn.armies[siege.besieged]
        if not (besieger.mover or besieged.mover):
            besieger.engaged = besieged.engaged = True
            continue
        turn.end_siege(place, SiegeEnd.ESCAPED if besieged.mover else SiegeEnd.LIFTED)
        if besieger.place != besieged.place:
            apart.append((siege.besieger, siege.besieged))
    for key, army in turn.armies.items():
        if army.mover:
            turn.players[key].at = army.place
    return apart
