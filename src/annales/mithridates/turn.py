"""A turn, in the rulebook's order of resolution: `begin`, `report` each result, then `close`."""

from collections.abc import Mapping

from msgspec import Struct

from annales.engine.english import listed
from annales.engine.errors import IllegalError
from annales.mithridates import quick_battle
from annales.mithridates.model.battles import Result
from annales.mithridates.model.board import Board
from annales.mithridates.model.chance import Chance
from annales.mithridates.model.events import Event, GameEnded, GameOver, MoraleChanged, Refused
from annales.mithridates.model.orders import Demand, Loan, Order
from annales.mithridates.model.position import Position, Side
from annales.mithridates.model.reasons import Change, Part
from annales.mithridates.model.state import Army, Turn
from annales.mithridates.steps import (
    carried_battles,
    s02_allegiance as allegiance,
    s03_garrisons as garrisons,
    s04_loans as loans,
    s04_movement as movement,
    s05_contact as contact,
    s07_stacking as stacking,
    s08_battle_fixing as battle_fixing,
    s09_results as results,
    s10_attrition as attrition,
    s12_control as control,
    s14_succession as succession,
    s14_supremacy as supremacy,
    s14_victory as victory,
)
from annales.mithridates.steps.resolution import Ledger, Resolution
from annales.mithridates.view import Options, View

__all__ = [
    "GameOver",
    "Preview",
    "Turn",
    "begin",
    "carry_over",
    "close",
    "play_quickly",
    "preview",
    "report",
]


class Preview(Struct, frozen=True):
    """What one order comes to, if nobody else changes sides or gets in its way."""

    refusals: tuple[Refused, ...]
    costs: tuple[Change, ...]  # certain: joining Rome, garrisons, forced march, sea escape
    tolls: tuple[str, ...]  # the strongholds that take 1 each if the whole path is travelled
    mp: int
    morale: int  # after the costs and the tolls
    path: tuple[str, ...]  # with the start; empty off the map
    sailed: bool
    side: Side
    loan: Loan | None  # the troops that go, lent or demanded
    shifted: bool  # the army cannot stay where it is (MQ24, MQ41)


def begin(
    board: Board,
    position: Position,
    demands: list[Demand],
    orders: Mapping[str, Order],
    chance: Chance,
) -> tuple[Turn, list[Event]]:
    """Steps 2 to 8. `demands` are the accepted ones; a player not in `orders` sent none."""
    turn = Resolution(board, _muster(position, sorted(position.players), orders), chance)
    former_besiegers = _judge_orders(turn, demands, orders)
    movement.shift(turn, former_besiegers)
    apart = movement.set_out(turn)
    meetings = contact.find_meetings(turn, apart)
    stacking.unstack(turn, meetings)
    stacking.pay_tolls(turn)
    battle_fixing.fix_battles(turn, meetings)
    return turn.state, turn.events


def report(board: Board, turn: Turn, result: Result, chance: Chance) -> list[Event]:
    """Step 9, for one result. If it is rejected with IllegalError, `turn` has not changed."""
    resolution = Resolution(board, turn, chance)
    results.take(resolution, result)
    return resolution.events


def carry_over(board: Board, turn: Turn, site: str) -> list[Event]:
    """In place of a result, the battle is left for the next turn (MQ80)."""
    ledger = Ledger(board, turn)
    carried_battles.carry_over(ledger, site)
    return ledger.events


def close(
    board: Board, options: Options, turn: Turn, chance: Chance
) -> tuple[Position, GameOver | None, list[Event]]:
    """The end of step 9, and steps 10 to 14. It uses `turn` up: its position becomes the next."""
    if turn.waiting:
        sites = listed(battle.site for battle in turn.waiting)
        raise IllegalError(f"The turn cannot close until there is a result from {sites}.")
    closing, position = Resolution(board, turn, chance), turn.position
    results.charge_lenders(closing)
    attrition.press_sieges(closing)
    attrition.rest(closing)
    provinces = control.hand_over(closing, control.settle_places(closing))
    control.count_provinces(closing, provinces)
    carried_battles.call_off(closing)
    succession.depart(closing)
    succession.find_refuges(closing)
    over = victory.game_over(board, options, position)
    if over is None:
        succession.bring_back_generals(closing)
    supremacy.update(closing, options)
    if over:
        scores = {key: position.players[key].score for key in sorted(position.players)}
        closing.tell(GameEnded(over.reason, over.winners, scores))
    position.turn += 1
    return position, over, closing.events


def play_quickly(
    board: Board,
    options: Options,
    position: Position,
    demands: list[Demand],
    orders: Mapping[str, Order],
    chance: Chance,
) -> tuple[Turn, GameOver | None, list[Event]]:
    """A whole turn, with quick battles. The position of the `Turn` is the next."""
    moved, events = begin(board, position, demands, orders, chance)
    while moved.waiting:
        fought = quick_battle.fight(moved.waiting[0], chance, board.rule_set)
        events += report(board, moved, fought.result, chance)
    _, over, closing = close(board, options, moved, chance)
    return moved, over, events + closing


def preview(view: View, order: Order) -> Preview:
    """Judge one order by itself, as steps 2 to 4 will, from what its seat knows."""
    board, seat, orders = view.board, view.seat, {view.seat: order}
    turn = Ledger(board, _muster(view.position, [seat], orders))
    demands = [view.demand] if view.demand else []
    former_besiegers = _judge_orders(turn, demands, orders)
    player, army = turn.players[seat], turn.armies.get(seat) or Army([], cautious=False)
    tolls = movement.tolls(board, turn.position, army.path, player.side)
    return Preview(
        refusals=tuple(event for event in turn.events if isinstance(event, Refused)),
        costs=tuple(c for e in turn.events if isinstance(e, MoraleChanged) for c in e.changes),
        tolls=tuple(tolls),
        mp=movement.mp_used(board, army.path, army.sailed),
        morale=player.morale - len(tolls),
        path=tuple(army.path),
        sailed=army.sailed,
        side=player.side,
        loan=army.loan,
        shifted=seat in movement.stranded(turn, former_besiegers),
    )


def _muster(position: Position, keys: list[str], orders: Mapping[str, Order]) -> Turn:
    """With no order, an army is cautious only if it began the turn in a siege (MQ11)."""
    armies = {
        key: Army([at], orders[key].cautious if key in orders else bool(position.siege_of(key)))
        for key in keys
        if (at := position.players[key].at) is not None
    }
    return Turn(position.copy(), armies)


def _judge_orders(turn: Ledger, demands: list[Demand], orders: Mapping[str, Order]) -> list[str]:
    """Sides, garrisons, moves and loans. Returns the besiegers of those who are now friends."""
    for key in sorted(orders.keys() - turn.armies.keys()):
        cause = f"{turn.players[key].name} is off the map, and gives no orders until he returns."
        turn.refuse(key, Part.ALL, ("MQ71", cause))
    given = [(key, orders.get(key) or Order()) for key in turn.armies]
    for key, order in given:
        if order.side:
            allegiance.declare(turn, key, order.side)
    binding = allegiance.binding_demands(turn, demands)
    former_besiegers = allegiance.end_sieges_between_friends(turn)
    for key, order in given:
        if order.garrison:
            garrisons.buy(turn, key, order.garrison)
    for key, order in given:
        demand = binding.get(key)
        if order.move or order.sail is not None:
            movement.plot(turn, key, order, demand)
        if order.lend or demand:
            loans.lend(turn, key, order.lend, demand)
        if order.retire:
            succession.declare_retirement(turn, key, order.retire)
    return former_besiegers
