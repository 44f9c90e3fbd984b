"""A sandbox file's turns, played by the campaign's own rules with the dice that it gives."""

from collections.abc import Iterable
from typing import cast

from msgspec import Struct, to_builtins
from msgspec.structs import asdict, replace

from annales.engine.errors import IllegalError
from annales.mithridates import turn
from annales.mithridates.model.battles import Result
from annales.mithridates.model.board import Board
from annales.mithridates.model.chance import Purpose
from annales.mithridates.model.events import Event, GameOver, Refused
from annales.mithridates.model.orders import Demand, Loan, Order
from annales.mithridates.model.position import Position
from annales.mithridates.model.reasons import Part
from annales.mithridates.sandbox.export import Record, battle_record, position_record
from annales.mithridates.sandbox.file import Amount, File, OrderEntry, ResultEntry, TurnEntry
from annales.mithridates.sandbox.reading import load
from annales.mithridates.steps import s01_demands as demands
from annales.mithridates.turn import Turn
from annales.mithridates.view import Options

UNGIVEN_DIE = 4  # the evader escapes, the interception fails, the besieger endures, Rhodes holds


class Played(Struct, frozen=True):
    board: Board
    before: Position
    turn: Turn
    events: list[Event]
    after: Position | None  # None while a battle waits for its result
    game_over: GameOver | None
    dice: dict[Purpose, int]  # those that the rules asked for, in that order
    rejected: dict[int, str]  # the cause, by the result's number, counting from 1

    def record(self) -> Record:
        """The turn as `annales adjudicate` prints it."""
        refusals = {(e.player, e.part): e for e in self.events if isinstance(e, Refused)}
        record = {
            "turn": self.before.turn,
            "refused": [
                {"player": e.player, "order": e.part, "reason": e.cause, "rule": e.rule}
                for _, e in sorted(refusals.items())
            ],
            "battles": [battle_record(battle) for battle in self.turn.battles],
            "rejected_results": list(self.rejected),
            "rejection_reasons": list(self.rejected.values()),
            "waiting": [battle.site for battle in self.turn.waiting],
            "position": self.after and position_record(self.board, self.after),
            "game_over": self.game_over
            and {"reason": self.game_over.reason, "winners": list(self.game_over.winners)},
        }
        return cast(Record, to_builtins(record))


class Scripted:
    """The dice and picks that one turn of a file lays down."""

    def __init__(self, entry: TurnEntry) -> None:
        dice = entry.dice
        self._given: dict[Purpose, int | None] = {
            ("rhodes",): dice.rhodes,
            **{("intercept", key): die for key, die in dice.intercept.items()},
            **{("siege", key): die for key, die in dice.siege.items()},
            **{
                ("evade", evader, pursuer): die
                for evader, rolls in dice.evade.items()
                for pursuer, die in rolls.items()
            },
        }
        self._rank = {name: rank for rank, name in enumerate(dict.fromkeys(entry.prefer))}
        self.asked: dict[Purpose, int] = {}

    def die(self, purpose: Purpose) -> int:
        self.asked[purpose] = self._given.get(purpose) or UNGIVEN_DIE
        return self.asked[purpose]

    def order(self, purpose: Purpose, candidates: Iterable[str]) -> list[str]:
        return sorted(candidates, key=lambda name: (self._rank.get(name, len(self._rank)), name))


def play(file: File) -> list[Played]:
    """Play stops at the end of the game, or at a turn left waiting for a result."""
    board, options, position = load(file)
    turns = []
    for entry in file.turns:
        played = _play_turn(board, options, position, entry)
        turns.append(played)
        if played.after is None or played.game_over:
            break
        position = played.after
    return turns


def _play_turn(board: Board, options: Options, before: Position, entry: TurnEntry) -> Played:
    chance = Scripted(entry)
    accepted, events = _judge_demands(board, before, entry)
    orders = {key: order_of(order) for key, order in entry.orders.items()}
    state, moves = turn.begin(board, before, accepted, orders, chance)
    events += moves
    rejected = {}
    for number, result in enumerate(entry.results, start=1):
        try:
            events += turn.report(board, state, _result(result), chance)
        except IllegalError as cause:
            rejected[number] = str(cause)
    after, over = None, None
    if not state.waiting:
        after, over, closing = turn.close(board, options, state, chance)
        events += closing
    return Played(board, before, state, events, after, over, chance.asked, rejected)


def _judge_demands(
    board: Board, position: Position, entry: TurnEntry
) -> tuple[list[Demand], list[Event]]:
    accepted: list[Demand] = []
    refusals: list[Event] = []
    for made in entry.demands:
        demand = Demand(made.by, made.of, _whole(made.ap))
        if found := demands.objection(board, position, accepted, demand):
            rule, cause = found
            refusals.append(Refused(demand.by, Part.DEMAND, cause, rule))
        else:
            accepted.append(demand)
    return accepted, refusals


def order_of(entry: OrderEntry) -> Order:
    loan = Loan(entry.lend.to, _whole(entry.lend.ap)) if entry.lend else None
    return replace(Order(**asdict(entry)), lend=loan)


def _result(entry: ResultEntry) -> Result:
    vp = {key: _whole(vp) for key, vp in entry.vp.items()}
    return Result(
        vp, entry.broke, entry.concedes, entry.scores, entry.grade, entry.winner, entry.drew
    )


def _whole(amount: Amount) -> int:
    """20.0 is 20. A true fraction is passed on, for the rules to refuse (MQ2, MQ25)."""
    return int(amount) if amount % 1 == 0 else cast(int, amount)
