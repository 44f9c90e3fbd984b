"""Amending a battle's result until the next moves. The turn is played again with the same dice."""

from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import asdict, replace

from annales.club.acts import corrections
from annales.club.acts.claims import described
from annales.club.records import Campaign, Entry, Theatre, TurnRecord
from annales.club.records.dice import RecordedDice
from annales.club.routine import settling, turns
from annales.club.step import Step
from annales.engine.errors import IllegalError, StaleError
from annales.mithridates import late_entry, turn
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


def obstacle(theatre: Theatre, campaign: Campaign, record: TurnRecord) -> str:
    """Why that turn's `amendable` results cannot be amended after all. Empty if they can."""
    chance, number = Sealed(_secret(campaign, record)), record.before.turn
    with suppress(IllegalError):
        again = _play(theatre.board, campaign, record, _results(record), chance)
        if again.events == record.events:
            if _with_joiners(theatre, campaign, again.position) == campaign.standing:
                return ""
            return (
                f"The position was corrected after turn {number}, and amending a result would undo "
                "that. On the desk, use “Correct the position” again, or “Roll back a turn”."
            )
    return (
        f"This version of Annales would play turn {number} differently, so its results cannot be "
        "amended. On the desk, use “Correct the position”, or “Roll back a turn”."
    )


def rehearse(
    theatre: Theatre, campaign: Campaign, record: TurnRecord, site: str, result: Result
) -> list[Event]:
    """The turn's events as they would be with that result."""
    results = _amended(theatre, campaign, record, site, result)
    return _play(theatre.board, campaign, record, results, Sealed(_secret(campaign, record))).events


def amend(step: Step, record: TurnRecord, site: str, result: Result) -> None:
    """Orders for the next turn stand, but nobody is ready until he has seen the change."""
    campaign, number = step.campaign, record.before.turn
    results = _amended(step.theatre, campaign, record, site, result)
    step.rewinds_to = number
    step.snapshots.append(record.before)
    kept = {name: value for name, value in asdict(record).items() if hasattr(Entry, name)}
    entry = step.entries[number] = replace(Entry(**kept), rolls=[])
    dice = RecordedDice(_secret(campaign, record), entry.rolls)
    played = _play(step.board, campaign, record, results, dice)
    entry.events, campaign.turn = played.events, played.unfinished
    terms = campaign.position.players
    if not played.unfinished:
        _open_again(step, played)
    was, now = (described(record.before, one) for one in (_results(record)[site], result))
    said = f"The umpire amended the result at {site}. It was: {was}. It is now: {now}."
    for key, joiner in campaign.position.players.items():
        if key not in record.before.players and joiner != terms[key]:
            said += f" {joiner.name}, who joined since, starts at {joiner.at} with {joiner.vp} VP."
    step.announce(said)
    if not played.unfinished:
        corrections.judge_again(step)


def _open_again(step: Step, played: _Played) -> None:
    """The next turn keeps its secret, whose seal has been published."""
    campaign, secret = step.campaign, step.campaign.secret
    campaign.position = _with_joiners(step.theatre, campaign, played.position)
    campaign.outcome = played.outcome
    armies = {key for key, player in campaign.position.players.items() if player.at}
    sent = {key: replace(one, ready=False) for key, one in campaign.sent.items() if key in armies}
    turns.open_turn(step, sent, [d for d in campaign.demands if {d.by, d.of} <= armies])
    campaign.secret = secret
    step.entry.seal = campaign.seal


def _with_joiners(theatre: Theatre, campaign: Campaign, position: Position) -> Position:
    """Whoever has joined since the turn is seated again: where he stands, if that is still free."""
    for key, joiner in campaign.position.players.items():
        if key not in position.players:
            try:
                position = late_entry.admit(
                    theatre.scenario, theatre.board, position, key, joiner.at
                )
            except IllegalError:
                position = late_entry.admit(theatre.scenario, theatre.board, position, key)
    return position


def _amended(
    theatre: Theatre, campaign: Campaign, record: TurnRecord, site: str, result: Result
) -> dict[str, Result]:
    """The turn's results with this one changed, if that would undo nothing else."""
    if site not in amendable(campaign, record):
        raise StaleError(
            f"The battle at {site} has no result that can be amended. Only one that was entered "
            "can be, and only until the next moves."
        )
    settling.require_fighters(next(b for b in battles_in(record.events) if b.site == site), result)
    results = _results(record)
    if results[site] == result.tidied():
        what = "it" if theatre.board.rule_set else "the VP, or who broke"
        raise IllegalError(f"That is the result already. Change {what}.")
    if cause := obstacle(theatre, campaign, record):
        raise StaleError(cause)
    return results | {site: result}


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
