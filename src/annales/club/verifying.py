"""Checking a finished turn's stored dice, from what everyone may see. No rule is replayed."""

from collections import Counter

from annales.club.records import TurnRecord
from annales.club.records.dice import Proof
from annales.engine.errors import NotFoundError, UnreadableError


def proofs(record: TurnRecord) -> list[Proof]:
    """The turn's own, then one for each quick battle."""
    if record.secret is None:
        raise NotFoundError(f"The dice of turn {record.before.turn} are secret until it is over.")
    own = Proof(None, record.seal, record.secret, record.rolls, record.unverified)
    seals = record.battle_seals
    return [*record.replaced, own] + [
        Proof(quick.site, seals.get(quick.site, ""), quick.secret, quick.rolls, record.unverified)
        for quick in record.quick_battles
    ]


def check(record: TurnRecord) -> None:
    """Raise UnreadableError unless every die that was reported came from a sealed secret."""
    found = proofs(record)
    if not all(proof.holds for proof in found):
        raise UnreadableError("A secret does not match its published seal, or a roll its secret.")
    if record.unverified:
        raise UnreadableError(
            "This turn is unverified. It was played before rolls were stored, under other rules."
        )
    reported = [die for event in record.events if (die := getattr(event, "die", None))]
    for quick in record.quick_battles:
        reported += [die for dice in quick.fought.dice.values() for die in dice]
    if Counter(reported) - Counter(roll.outcome for proof in found for roll in proof.rolls):
        raise UnreadableError("The turn's report has a die that does not follow from its rolls.")
