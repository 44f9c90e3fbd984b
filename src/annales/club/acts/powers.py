"""What only the umpire may do. Every act goes into the log that everyone sees."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from annales.club import deadlines, umpire
from annales.club.acts import claims
from annales.club.founding import Name, SeatPlan, new_seat
from annales.club.hosting import site_address
from annales.club.notices import Topic
from annales.club.records import Deadline, Stage, TurnRecord
from annales.club.step import Step
from annales.engine.errors import IllegalError, StaleError, UnreadableError
from annales.mithridates import sandbox, turn
from annales.mithridates.model.battles import Result
from annales.mithridates.model.board import Kind
from annales.mithridates.model.orders import Demand
from annales.mithridates.model.position import NEUTRAL, Position, Role, Side
from annales.mithridates.steps import s01_demands as demands

NEWCOMERS_DAYS = 4

Reason = Annotated[str, Meta(max_length=500)]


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


def begin_play(step: Step) -> None:
    """Whoever has not chosen starts in his usual place."""
    _require_replies_read(step)
    step.log("The umpire began play.")
    umpire.open_turn(step)


def close_orders(step: Step) -> None:
    _require_replies_read(step)
    step.log(f"The umpire made the moves of turn {step.campaign.position.turn}.")
    umpire.make_moves(step)


def _require_replies_read(step: Step) -> None:
    if not step.read_replies():
        raise StaleError(
            "The mailbox cannot be read just now, and players' replies may be waiting in it. "
            "Try again later, or mend it under Mailbox settings."
        )


def decide_battle(step: Step, site: str, result: Result | None) -> None:
    battle = umpire.awaiting(step, site)
    if result:
        umpire.require_fighters(battle, result)
    said = claims.described(step.campaign.position, result)
    step.log(f"The umpire settled the battle at {site}: {said}.")
    umpire.settle(step, battle, result)


def extend(step: Step, days: int) -> None:
    deadline, calendar = _deadline(step), step.campaign.calendar
    deadlines.allow_for_pause(step)
    if calendar:
        deadlines.move(step, deadline, calendar.deadline(max(deadline.due, step.now), days))
        if deadline.demands:
            deadline.demands = calendar.deadline(deadline.demands, days)
    step.announce(f"The umpire extended the deadline to {step.spoken(deadline.due)}.")


def set_site(step: Step, typed: str) -> None:
    """Where the letters' links lead. Players will follow them, so the log names it."""
    step.campaign.site_url = site = site_address(typed)
    step.log(f"The umpire linked the letters to {site or 'no site.'}")


def pause(step: Step) -> None:
    _deadline(step)
    if not step.campaign.paused:
        step.campaign.paused = step.now
        step.announce("The umpire paused the campaign. Orders may be sent, but no deadline runs.")


def resume(step: Step) -> None:
    """The players get back the time that they had left."""
    campaign, deadline = step.campaign, _deadline(step)
    if campaign.paused:
        deadlines.ensure_days(step, deadlines.FAIR_WARNING.days)
        campaign.paused = None
        step.announce(f"Play resumes. The deadline is {step.spoken(deadline.due)}.")


def _deadline(step: Step) -> Deadline:
    if step.campaign.deadline is None:
        raise StaleError("This campaign has no deadline.")
    return step.campaign.deadline


def replace_player(step: Step, key: str, plan: SeatPlan) -> None:
    """The old link, reply codes, orders and reports are void, and the newcomer gets time."""
    campaign = step.campaign
    if key not in campaign.seats:
        raise IllegalError(f"There is no seat “{key}”. Choose from {', '.join(campaign.seats)}.")
    seat = campaign.seats[key] = replace(new_seat(plan), tenure=campaign.seats[key].tenure + 1)
    campaign.vacate(key)
    newcomer = f"the {seat.bot} bot" if seat.bot else seat.person or "a new player"
    said = f"The umpire gave the seat of {step.name(key)} to {newcomer}."
    step.notify(key, Topic.INVITATION)
    if not seat.bot and deadlines.ensure_days(step, NEWCOMERS_DAYS):
        said += f" The deadline is now {step.spoken(_deadline(step).due)}."
    step.announce(said)
    step.notify(key, Topic.STATUS)
    if campaign.stage is Stage.STARTS:
        _choose_again(step, key)
    elif campaign.stage is Stage.ORDERS:
        _demand_again(step, key)
    elif campaign.stage is Stage.BATTLES and seat.bot:
        _leave_battle_to_bot(step, key)


def _choose_again(step: Step, newcomer: str) -> None:
    campaign = step.campaign
    campaign.choosing = [k for k in campaign.people if k in (newcomer, *(campaign.choosing or ()))]
    if not campaign.choosing:
        umpire.open_turn(step)


def _demand_again(step: Step, newcomer: str) -> None:
    """Whether or not his forerunner made one, since everyone sees when demands close."""
    campaign, calendar, deadline = step.campaign, step.campaign.calendar, step.campaign.deadline
    for demand in [demand for demand in campaign.demands if demand.by == newcomer]:
        _withdraw(step, demand)
    may_demand = newcomer in campaign.people and step.view(newcomer).me.role is Role.ROMAN
    if may_demand and calendar and deadline and deadline.demands:
        deadline.demands = max(deadline.demands, calendar.deadline(step.now, NEWCOMERS_DAYS // 2))


def _withdraw(step: Step, demand: Demand) -> None:
    step.campaign.demands.remove(demand)
    step.campaign.unready(demand.of)
    step.notify(demand.of, Topic.DEMAND, [f"The demand of {step.name(demand.by)} is withdrawn."])


def _leave_battle_to_bot(step: Step, bot: str) -> None:
    """A bot confirms nothing, so a report cannot go on waiting for it."""
    for battle in list(umpire.in_progress(step).waiting):
        if bot in battle.forces and (claim := step.campaign.claims.get(battle.site)):
            claims.refer_to_umpire(step, battle, claim)
    if step.campaign.turn:
        umpire.settle_between_bots(step)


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
    campaign.position, step.rewinds_to = position, position.turn
    step.snapshots.append(position)
    step.entry.seal = campaign.seal  # the rewind strikes it out with the old snapshot
    campaign.sent = {key: replace(sent, ready=False) for key, sent in campaign.sent.items()}
    said = f"The umpire corrected the position: {'; '.join(changes)}. His reason: {reason}"
    if deadlines.ensure_days(step, deadlines.FAIR_WARNING.days):
        said += f" Orders are now due on {step.spoken(_deadline(step).due)}."
    step.announce(said)
    judge_again(step)


def judge_again(step: Step) -> None:
    """Each player hears, in private, what the correction has spoilt of his orders."""
    campaign = step.campaign
    for demand in list(campaign.demands):
        if objection := demands.objection(step.board, campaign.position, [], demand):
            _withdraw(step, demand)
            step.notify(demand.by, Topic.REFUSAL, ["Your demand no longer stands.", objection[1]])
    for key, sent in campaign.sent.items():
        if refusals := turn.preview(step.view(key), sent.order).refusals:
            spoilt = f"Since the correction, your orders will not work as written: {sent.text}"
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
    said = f"The umpire rolled the campaign back to turn {number}. His reason: {_stated(reason)}"
    step.log(f"The secret of the cancelled dice was {record.secret or campaign.secret}.")
    campaign.position, campaign.turn, campaign.outcome = record.before, None, None
    campaign.options = replace(campaign.options, last_turn=campaign.turns)
    campaign.claims, campaign.battle_secrets = {}, {}
    campaign.rollbacks += 1
    step.rewinds_to = number
    restored = {
        key: replace(sent, ready=False)
        for key, sent in record.sent.items()
        if sent.tenure == campaign.seats[key].tenure
    }
    kept = [d for d in record.demands if d.by in restored or campaign.seats[d.by].bot]
    umpire.open_turn(step, restored, kept)
    step.announce(said)  # in the new round, so that it is not outdated at once


def _stated(reason: str) -> str:
    if not reason.strip():
        raise IllegalError("Give a reason. Every player will see it.")
    return reason.strip()
