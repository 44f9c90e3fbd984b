"""Checking a finished turn's dice, from what everyone may see.

A seal is the SHA-256 of its secret. A roll's number is the HMAC-SHA-256 of its purpose, keyed with
the secret and read as a big-endian integer. A die is that number modulo 6, plus 1. A random order
sorts its candidates by the numbers of "purpose/candidate".
"""

from collections.abc import Iterable

from msgspec import Struct

from annales.club.records import TurnRecord
from annales.engine.errors import IllegalError, NotFoundError, UnreadableError
from annales.mithridates import quick_battle, turn
from annales.mithridates.battles import Result
from annales.mithridates.board import Board
from annales.mithridates.chance import Purpose, Sealed
from annales.mithridates.events import BattleDecided, BattleFixed, Event
from annales.mithridates.view import Options


class Roll(Struct, frozen=True):
    purpose: str  # such as "evade/pontus/asia"
    outcome: int | tuple[str, ...]  # a die, or the candidates in the order drawn

    def __str__(self) -> str:
        shown = self.outcome if isinstance(self.outcome, int) else ", ".join(self.outcome)
        return f"{self.purpose}: {shown}"


class Proof(Struct, frozen=True):
    """One secret, and every roll that came from it."""

    site: str | None  # of a quick battle; None for the turn's own dice
    seal: str  # as published beforehand
    secret: str
    rolls: list[Roll]

    @property
    def holds(self) -> bool:
        return Sealed(self.secret).seal == self.seal


class _Recording(Sealed):
    def __init__(self, proof: Proof) -> None:
        super().__init__(proof.secret)
        self._rolls = proof.rolls

    def die(self, purpose: Purpose) -> int:
        die = super().die(purpose)
        self._rolls.append(Roll("/".join(purpose), die))
        return die

    def order(self, purpose: Purpose, candidates: Iterable[str]) -> list[str]:
        order = super().order(purpose, candidates)
        self._rolls.append(Roll("/".join(purpose), tuple(order)))
        return order


def rolls(board: Board, options: Options, record: TurnRecord) -> list[Roll]:
    return [roll for proof in proofs(board, options, record) for roll in proof.rolls]


def proofs(board: Board, options: Options, record: TurnRecord) -> list[Proof]:
    """The turn's own, then one for each quick battle."""
    return _replay(board, options, record)[0]


def check(board: Board, options: Options, record: TurnRecord) -> None:
    """Raise UnreadableError unless the sealed dice give the turn exactly as it was reported."""
    found, faithful = _replay(board, options, record)
    if not all(proof.holds for proof in found):
        raise UnreadableError("A secret does not match the seal that was published for it.")
    if not faithful:
        raise UnreadableError("The turn's report does not follow from its orders and dice.")


def _replay(board: Board, options: Options, record: TurnRecord) -> tuple[list[Proof], bool]:
    if record.secret is None:
        raise NotFoundError(f"The dice of turn {record.before.turn} are secret until it is over.")
    found = [Proof(None, record.seal, record.secret, [])]
    faithful = _events(board, options, record, _Recording(found[0])) == record.events
    battles = {e.battle.site: e.battle for e in record.events if isinstance(e, BattleFixed)}
    results = {e.site: _result(e) for e in record.events if isinstance(e, BattleDecided)}
    for quick in record.quick_battles:
        found.append(Proof(quick.site, record.battle_seals.get(quick.site, ""), quick.secret, []))
        fought = quick_battle.fight(battles[quick.site], _Recording(found[-1]))
        faithful &= fought == quick.fought and fought.result == results.get(quick.site)
    return found, faithful


def _events(board: Board, options: Options, record: TurnRecord, chance: Sealed) -> list[Event]:
    state, events = turn.begin(board, record.before, record.demands, record.orders, chance)
    try:
        for event in record.events:
            if isinstance(event, BattleDecided):
                events += turn.report(board, state, _result(event), chance)
        return events + turn.close(board, options, state, chance)[2]
    except IllegalError:  # these dice bring other battles than were fought
        return events


def _result(decided: BattleDecided) -> Result:
    return Result(concedes=decided.loser) if decided.conceded else Result(decided.vp, decided.broke)
