"""Amending a battle's result until the next moves. The turn is played again with the same dice."""

from dataclasses import dataclass

from msgspec.structs import asdict, replace

from annales.club import umpire
from annales.club.acts import corrections
from annales.club.acts.claims import described
from annales.club.dice import RecordedDice
from annales.club.records import Campaign, Entry, TurnRecord
from annales.club.step import Step
from annales.engine.errors import IllegalError, StaleError
from annales.mithridates import turn
from annales.mithridates.model.battles import Result
from annales.mithridates.model.board import Board
from annales.mithridates.model.chance import Chance, Sealed
from annales.mithridates.model.event_queries import battles_in
from annales.mithridates.model.events import BattleDecided, CarriedOver, Event
from annales.mithridates.model.position import Position


@dataclass
class _Played:
    events: list[Event]
    position: Position
    unfinished: turn.Turn | None  # while other battles await their results
    outcome: turn.GameOver | None


def amendable(campaign: Campaign, record: TurnRecord) -> list[str]:
    """The sites of the latest turn whose results people entered. What dice decided stands."""
    if record.before.turn != campaign.last_moved or record.replaced or record.unverified:
        return []
    rolled = {quick.site for quick in record.quick_battles}
    return [site for site in _results(record) if site not in rolled]


def rehearse(
    board: Board, campaign: Campaign, record: TurnRecord, site: str, result: Result
) -> list[Event]:
    """The turn's events as they would be with that result."""
    results = _amended(board, campaign, record, site, result)
    return _play(board, campaign, record, results, Sealed(_secret(campaign, record))).events


def amend(step: Step, record: TurnRecord, site: str, result: Result) -> None:
    """Orders for the next turn stand, but nobody is ready until he has seen the change."""
    campaign, number = step.campaign, record.before.turn
    results = _amended(step.board, campaign, record, site, result)
    step.rewinds_to = number
    step.snapshots.append(record.before)
    kept = {name: value for name, value in asdict(record).items() if hasattr(Entry, name)}
    entry = step.entries[number] = replace(Entry(**kept), rolls=[])
    dice = RecordedDice(_secret(campaign, record), entry.rolls)
    played = _play(step.board, campaign, record, results, dice)
    entry.events, campaign.turn = played.events, played.unfinished
    if not played.unfinished:
        _open_again(step, played)
    was, now = (described(record.before, one) for one in (_results(record)[site], result))
    step.announce(f"The umpire amended the result at {site}. It was: {was}. It is now: {now}.")
    if not played.unfinished:
        corrections.judge_again(step)


def _open_again(step: Step, played: _Played) -> None:
    """The next turn keeps its secret, whose seal has been published."""
    campaign, secret = step.campaign, step.campaign.secret
    campaign.position, campaign.outcome = played.position, played.outcome
    armies = {key for key, player in played.position.players.items() if player.at}
    sent = {key: replace(one, ready=False) for key, one in campaign.sent.items() if key in armies}
    umpire.open_turn(step, sent, [d for d in campaign.demands if {d.by, d.of} <= armies])
    campaign.secret = secret
    step.entry.seal = campaign.seal


def _amended(
    board: Board, campaign: Campaign, record: TurnRecord, site: str, result: Result
) -> dict[str, Result]:
    """The turn's results with this one changed, if that would undo nothing else."""
    if site not in amendable(campaign, record):
        raise StaleError(
            f"The battle at {site} has no result that can be amended. Only one that was entered "
            "can be, and only until the next moves."
        )
    umpire.require_fighters(next(b for b in battles_in(record.events) if b.site == site), result)
    results = _results(record)
    if results[site] == result.tidied():
        what = "it" if board.rule_set else "the VP, or who broke"
        raise IllegalError(f"That is the result already. Change {what}.")
    if not _is_as_played(board, campaign, record):
        raise StaleError(
            "The position was corrected, or the rules changed, after that turn was played. "
            "Correct the position, or roll the turn back."
        )
    return results | {site: result}


def _is_as_played(board: Board, campaign: Campaign, record: TurnRecord) -> bool:
    try:
        again = _play(board, campaign, record, _results(record), Sealed(_secret(campaign, record)))
    except IllegalError:
        return False
    return again.events == record.events and again.position == campaign.standing


def _secret(campaign: Campaign, record: TurnRecord) -> str:
    return record.secret or campaign.secret


def _results(record: TurnRecord) -> dict[str, Result]:
    """By site, in the order in which they were entered."""
    return {event.site: event.result for event in record.events if isinstance(event, BattleDecided)}


def _play(
    board: Board, campaign: Campaign, record: TurnRecord, results: dict[str, Result], chance: Chance
) -> _Played:
    moved, events = turn.begin(board, record.before, record.demands, record.orders, chance)
    for event in record.events:
        if isinstance(event, BattleDecided):
            events += turn.report(board, moved, results[event.site], chance)
        elif isinstance(event, CarriedOver):
            events += turn.carry_over(board, moved, event.site)
    if moved.waiting:
        return _Played(events, moved.position, moved, None)
    position, outcome, closing = turn.close(board, campaign.options, moved, chance)
    return _Played(events + closing, position, None, outcome)
