"""A result in words, before it counts."""

from annales.club.acts import amending
from annales.club.acts.claims import described
from annales.club.records import Campaign, Theatre, TurnRecord
from annales.club.routine.settling import require_fighters
from annales.engine.codec import pack, unpack
from annales.engine.english import listed
from annales.mithridates import turn
from annales.mithridates.model.battles import Result
from annales.mithridates.model.chance import Sealed
from annales.mithridates.model.events import BattleDecided
from annales.mithridates.model.names import capital
from annales.mithridates.words.results import kind_of


def foretold(
    theatre: Theatre, campaign: Campaign, record: TurnRecord, site: str, result: Result
) -> list[str]:
    """The rules try it on a copy, and refuse it if they would. Nothing that dice decide is told."""
    moved = campaign.turn if record.before.turn == campaign.position.turn else None
    battle = next((one for one in moved.waiting if one.site == site), None) if moved else None
    if battle:
        require_fighters(battle, result)
        events = turn.report(theatre.board, unpack(pack(moved), turn.Turn), result, Sealed(""))
    else:
        events = amending.rehearse(theatre, campaign, record, site, result)
    decided = next(e for e in events if isinstance(e, BattleDecided) and e.site == site)
    winner = record.before.players[decided.winner].name
    lines = [
        f"{capital(described(record.before, result))}.",
        f"That is {kind_of(decided)}{'' if decided.drawn else f' for {winner}'}.",
    ]
    if not decided.grade:
        return lines
    players = record.before.players
    scored = listed(f"{players[key].name} scores {vp} VP" for key, vp in decided.vp.items())
    fate = "is routed" if decided.major else "gives ground"
    effects = f"{scored}. {players[decided.loser].name} {fate}."
    return [*lines[: 1 if result.grade else 2], effects]
