"""Opening and closing a turn, and the demands that are made in it."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from msgspec.structs import replace

from annales.club.records import Campaign, Sent, Stage
from annales.club.records.notices import Topic
from annales.club.routine import bot_play, deadlines, standing_orders
from annales.club.step import Step
from annales.engine.errors import IllegalError, StaleError
from annales.mithridates import turn
from annales.mithridates.bots import BOTS
from annales.mithridates.model.orders import Demand
from annales.mithridates.model.position import Role
from annales.mithridates.steps import s01_demands as demands


def begin(step: Step) -> None:
    """Invite the players, and open turn 1 unless they have starting places to choose."""
    for seat in step.campaign.people:
        step.notify(seat, Topic.INVITATION)
    if step.campaign.stage is Stage.STARTS:
        deadlines.set_for_stage(step)
    else:
        open_turn(step)


def open_turn(step: Step, sent: dict[str, Sent] | None = None, made: Sequence[Demand] = ()) -> None:
    """A turn that is being played again opens with the orders and demands that it had."""
    campaign = step.campaign
    step.snapshots.append(campaign.position.copy())
    campaign.choosing, campaign.chose, campaign.warned = None, {}, {}
    campaign.sent, campaign.demands = sent or {}, list(made)
    campaign.nights = {k: v for k, v in campaign.nights.items() if k in campaign.position.carried}
    seal_turn(step)
    deadlines.set_for_stage(step)
    if campaign.deadline:
        _heed_the_end_date(campaign, campaign.deadline.due)
    standing_orders.enter(step)
    step.notify_all(Topic.OVER if campaign.outcome else Topic.ORDERS)
    for key, seat in campaign.seats.items():
        general = campaign.position.players[key]
        if seat.bot and general.at and general.role is Role.ROMAN and not campaign.outcome:
            with suppress(IllegalError):  # he has asked already, or another Roman has
                make_demand(step, bot_play.decided(step, key, "demand", BOTS[seat.bot].demand))


def seal_turn(step: Step) -> None:
    step.campaign.secret = step.fresh_secret("turn")
    step.entry.seal = step.campaign.seal


def _heed_the_end_date(campaign: Campaign, when: datetime) -> None:
    if campaign.calendar and campaign.calendar.has_ended(when):
        campaign.options = replace(campaign.options, last_turn=campaign.position.turn)


def make_demand(step: Step, demand: Demand | None) -> None:
    """The client must see a demand to be able to refuse it, so he is no longer ready (MQ21)."""
    campaign = step.campaign
    if demand is None or demand in campaign.demands:
        return
    demands.judge(step.board, campaign.position, campaign.demands, demand)
    campaign.demands.append(demand)
    campaign.warned[demand.of] = step.now
    campaign.unready(demand.of)
    lines = [
        f"{step.name(demand.by)} demands {step.board.amount(demand.ap)} of your troops this turn.",
        "If you stay loyal, your army cannot move and can lend to nobody else. To refuse, add "
        f"“{step.board.names.declare_independence}” to your orders: "
        "nobody will know until the moves are made.",
    ]
    step.notify(demand.of, Topic.DEMAND, lines, urgent=True)
    if not campaign.seats[demand.of].bot and not campaign.seats[demand.by].bot:
        deadlines.give_fair_warning(step)


def in_progress(step: Step) -> turn.Turn:
    if step.campaign.turn is None:
        raise StaleError("No battle awaits a result.")
    return step.campaign.turn


def close_turn(step: Step) -> None:
    campaign, entry = step.campaign, step.entry
    _heed_the_end_date(campaign, step.now)
    campaign.position, campaign.outcome, events = turn.close(
        step.board, campaign.options, in_progress(step), step.dice()
    )
    entry.events += events
    entry.secret = campaign.secret
    campaign.turn, campaign.battle_secrets = None, {}
    open_turn(step)
