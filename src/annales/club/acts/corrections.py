"""The umpire puts the board right: by a correction, or by going back to an earlier turn."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from annales.club.acts.powers import Reason
from annales.club.founding import Name
from annales.club.records import TurnRecord
from annales.club.records.notices import Topic
from annales.club.records.pieces import rolled_back
from annales.club.routine import deadlines, grace, standing_orders, turns
from annales.club.step import Step
from annales.engine.errors import IllegalError, UnreadableError
from annales.mithridates import late_entry, sandbox, turn
from annales.mithridates.model.board import Kind
from annales.mithridates.model.orders import Demand
from annales.mithridates.model.position import NEUTRAL, Position, Side
from annales.mithridates.steps import s01_demands as demands


class Correction(Struct, frozen=True, forbid_unknown_fields=True):
    """Whatever is left out stays as it is."""

    reason: Reason
    player: Name | None = None
    at: Name | None = None
    morale: Annotated[int, Meta(ge=1, le=99)] | None = None
    vp: Annotated[int, Meta(ge=0, le=9999)] | None = None
    side: Side | None = None
    place: Name | None = None
    holder: Name | None = None  # a player's key, a side, "neutral" or "nobody"
    garrisoned: bool | None = None


def correct(step: Step, correction: Correction) -> None:
    """Between turns only. Orders stand, but nobody is ready until he has seen the change."""
    campaign, position = step.campaign, step.campaign.position.copy()
    reason = _stated(correction.reason)
    changes = _correct_player(position, correction) + _correct_place(step, position, correction)
    if not changes:
        raise IllegalError("That changes nothing. Name a player or a place, and what is to change.")
    try:
        sandbox.load(sandbox.write(step.board, campaign.options, position))
    except UnreadableError as fault:
        raise IllegalError(f"The rules allow no such position. {fault}") from fault
    reposition(step, position)
    said = f"The umpire corrected the position: {'; '.join(changes)}. The reason: {reason}"
    if deadlines.ensure_days(step, deadlines.FAIR_WARNING.days):
        said += f" Orders are now due on {step.spoken(deadlines.present(step).due)}."
    step.announce(said)


def reposition(step: Step, position: Position) -> None:
    """The open turn begins from this position instead, and everyone may think again."""
    campaign = step.campaign
    campaign.position, step.rewinds_to = position, position.turn
    step.snapshots.append(position)
    step.entry.seal = campaign.seal  # the rewind strikes it out with the old snapshot
    campaign.sent = {key: replace(sent, ready=False) for key, sent in campaign.sent.items()}
    grace.lift(campaign)
    standing_orders.enter(step)
    judge_again(step)


def judge_again(step: Step) -> None:
    """Each player hears, in private, what the correction has spoilt of his orders."""
    campaign = step.campaign
    for demand in list(campaign.demands):
        if objection := demands.objection(step.board, campaign.position, [], demand):
            withdraw_demand(step, demand)
            step.notify(demand.by, Topic.REFUSAL, ["Your demand no longer stands.", objection[1]])
    for key, sent in campaign.sent.items():
        if refusals := turn.preview(step.view(key), sent.order).refusals:
            spoilt = (
                f"Since the position changed, your orders will not work as written: {sent.text}"
            )
            causes = (refusal.cause for refusal in refusals)
            step.notify(key, Topic.REFUSAL, [spoilt, *causes, "Send new orders."], urgent=True)


def _correct_player(position: Position, correction: Correction) -> list[str]:
    if correction.player is None:
        return []
    if (player := position.players.get(correction.player)) is None:
        raise IllegalError(f"There is no seat “{correction.player}”.")
    changes, origin = [], player.at
    for field, label in {"at": "place", "morale": "morale", "vp": "VP", "side": "side"}.items():
        old, new = getattr(player, field), getattr(correction, field)
        if new is not None and new != old:
            setattr(player, field, new)
            changes.append(f"the {label} of {player.name} goes from {old} to {new}")
    if player.at != origin:
        player.returns = None
        position.sieges.pop(origin or "", None)
        position.carried.pop(origin or "", None)
    return changes


def _correct_place(step: Step, position: Position, correction: Correction) -> list[str]:
    place, holder = correction.place, correction.holder
    if place is None:
        return []
    if place not in position.control:
        raise IllegalError(f"There is no place “{place}” that can be held.")
    was = position.control[place], place in position.garrisons
    if holder is not None:
        position.control[place] = None if holder == "nobody" else holder
    always = position.control[place] == NEUTRAL or step.board.places[place].kind is Kind.STRONGHOLD
    garrisoned = was[1] if correction.garrisoned is None else correction.garrisoned
    garrisoned = always or (garrisoned and position.control[place] is not None)
    (position.garrisons.add if garrisoned else position.garrisons.discard)(place)
    if was == (position.control[place], garrisoned):
        return []
    owner = position.control[place] or "nobody"
    name = position.players[owner].name if owner in position.players else owner
    return [f"{place} is held by {name}, with {'a' if garrisoned else 'no'} garrison"]


def roll_back(step: Step, record: TurnRecord, reason: str) -> None:
    """Back to before that turn's moves, with its orders as they were and new dice."""
    campaign, number = step.campaign, record.before.turn
    said = f"The umpire rolled the campaign back to turn {number}. The reason: {_stated(reason)}"
    step.log(f"The secret of the cancelled dice was {record.secret or campaign.secret}.")
    position = record.before
    for key in [key for key in campaign.seats if key not in position.players]:
        position = late_entry.admit(step.theatre.scenario, step.board, position, key)
        joiner = position.players[key]
        said += f" {joiner.name}, who joined later, now joins in this turn, at {joiner.at}."
    campaign.position, campaign.turn, campaign.outcome = position, None, None
    campaign.options = replace(campaign.options, last_turn=campaign.turns)
    campaign.claims, campaign.battle_secrets, campaign.contingents = {}, {}, {}
    campaign.rollbacks += 1
    campaign.pieces = rolled_back(campaign.pieces, number)
    step.rewinds_to = number
    restored = {
        key: replace(sent, ready=False)
        for key, sent in record.sent.items()
        if sent.tenure == campaign.seats[key].tenure and not sent.standing
    }
    kept = [d for d in record.demands if d.by in restored or campaign.seats[d.by].bot]
    turns.open_turn(step, restored, kept)
    step.announce(said)  # in the new round, so that it is not outdated at once


def _stated(reason: str) -> str:
    if not reason.strip():
        raise IllegalError("Give a reason. Every player will see it.")
    return reason.strip()


def withdraw_demand(step: Step, demand: Demand) -> None:
    step.campaign.demands.remove(demand)
    step.campaign.unready(demand.of)
    step.notify(demand.of, Topic.DEMAND, [f"The demand of {step.name(demand.by)} is withdrawn."])
