"""Step 4: troops are lent (M82 to M84, MQ25, MQ26)."""

from annales.mithridates.model.board import NO_PATH, Board
from annales.mithridates.model.events import Lent
from annales.mithridates.model.orders import Demand, Loan
from annales.mithridates.model.position import Position
from annales.mithridates.model.reasons import Part
from annales.mithridates.steps.resolution import Ledger, Objection, pinned
from annales.mithridates.steps.s04_movement import VOYAGE_MP


def lend(turn: Ledger, key: str, loan: Loan | None, demand: Demand | None) -> None:
    """A loyal client's troops go to the Roman who demanded them, whatever he ordered (MQ21)."""
    if loan:
        found = _not_his_to_lend(turn, key, demand) or objection(
            turn.board, turn.position, key, loan
        )
        if found:
            turn.refuse(key, Part.LEND, found)
            loan = None
    if sent := Loan(demand.by, demand.ap) if demand else loan:
        turn.armies[key].loan = sent
        turn.tell(Lent(key, sent.to, sent.ap, demanded=demand is not None))


def _not_his_to_lend(turn: Ledger, key: str, demand: Demand | None) -> Objection | None:
    if demand:
        return "MQ21", (
            f"{turn.players[demand.by].name} has demanded the troops of "
            f"{turn.players[key].name}. Drop the loan, or change sides."
        )
    if turn.armies[key].mover:
        return "M82", "Only an army that stays still may lend troops. Drop the move or the loan."
    return None


def objection(board: Board, position: Position, key: str, loan: Loan) -> Objection | None:
    """Why a player on the map, who stays still, could not make this loan."""
    house, lender, recipient = board.house, position.players[key], position.players.get(loan.to)
    if loan.ap not in range(1, board.largest_loan + 1):
        return (
            "M83",
            f"A contingent is a whole number of {board.units} from 1 to {board.largest_loan}, "
            f"not {loan.ap}.",
        )
    if recipient is None or loan.to == key:
        return "MQ25", f"Troops go to another player, and {loan.to} is not one. Name a friend."
    if recipient.at is None:
        return "MQ25", f"{recipient.name} is off the map, and can have no troops until he returns."
    if recipient.side is not lender.side:
        return "MQ25", f"{recipient.name} and {lender.name} are on opposite sides. Name a friend."
    if position.is_besieged(key):
        return "MQ25", f"{lender.name} is besieged, and can send no troops until the siege ends."
    if found := pinned(position, key, "send troops") or pinned(position, loan.to, "take troops"):
        return found
    mp = distance(board, position, key, recipient.at)
    if mp > house.loan_range:
        gap = "no road or open sea to" if mp == NO_PATH else f"{mp} MP to go to"
        return "M84", (
            f"The troops of {lender.name} have {gap} {recipient.name}. "
            f"The two armies must begin the turn within {house.loan_range} MP."
        )
    return None


def distance(board: Board, position: Position, lender: str, to: str) -> float:
    """By land, or opening with a voyage if his side is supreme on a sea of his port (MQ26)."""
    player = position.players[lender]
    if player.at is None:
        return NO_PATH
    mp = board.distance(player.at, to)
    for sea in board.places[player.at].seas:
        if position.seas[sea] == player.side:
            mp = min(mp, VOYAGE_MP + board.to_coast(to, sea))
    return mp
