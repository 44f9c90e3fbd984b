"""Step 2: allegiance is revealed (M63 to M75)."""

from annales.mithridates.model.board import Board
from annales.mithridates.model.events import DemandLapsed, SideChanged
from annales.mithridates.model.orders import Demand
from annales.mithridates.model.position import Player, Role, Side
from annales.mithridates.model.reasons import Change, Part, Reason, SiegeEnd
from annales.mithridates.steps.resolution import Ledger, Objection, pinned


def declare(turn: Ledger, key: str, side: Side) -> None:
    """Joining Rome costs morale and leaving is free; declaring for one's own side is void (M47)."""
    player = turn.players[key]
    if side is player.side:
        return
    if found := objection(player, turn.board) or pinned(turn.position, key, "change sides"):
        turn.refuse(key, Part.SIDE, found)
        return
    player.side = side
    turn.tell(SideChanged(key, side))
    if side is Side.ROME:
        turn.change_morale(key, Change(-turn.house.joining_cost, Reason.JOINED_ROME))


def objection(player: Player, board: Board) -> Objection | None:
    """Why he cannot change sides."""
    names, house = board.names, board.house
    if player.role is Role.ROMAN:
        return "M65", f"{player.name} is {names.a_roman}, and is always on {names.power}'s side."
    if player.role is Role.FOE:
        return "M67", (
            f"{player.name} is always {names.rivals_adjective}, and can never join {names.power}."
        )
    if player.side is Side.INDEPENDENT and player.morale <= house.joining_cost:
        share = "all" if player.morale == house.joining_cost else "more than"
        return "MQ15", (
            f"Joining {names.power} costs {house.joining_cost} morale, "
            f"which is {share} {player.name} has. Rest first."
        )
    return None


def binding_demands(turn: Ledger, demands: list[Demand]) -> dict[str, Demand]:
    """By client. A demand on one who has renounced Rome lapses (M74, MQ21)."""
    binding = {}
    for demand in demands:
        if turn.players[demand.of].side is Side.ROME:
            binding[demand.of] = demand
        else:
            turn.tell(DemandLapsed(demand.by, demand.of))
    return binding


def end_sieges_between_friends(turn: Ledger) -> list[str]:
    """Returns the former besiegers, who must now leave (MQ24)."""
    former_besiegers = []
    for place, siege in sorted(turn.position.sieges.items()):
        if not turn.are_enemies(siege.besieger, siege.besieged):
            turn.end_siege(place, SiegeEnd.FRIENDS)
            former_besiegers.append(siege.besieger)
    return former_besiegers
