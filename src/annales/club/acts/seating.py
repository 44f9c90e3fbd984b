"""The umpire says who sits where."""

from msgspec.structs import replace

from annales.club.acts import claims
from annales.club.acts.corrections import withdraw_demand
from annales.club.founding import SeatPlan, new_seat
from annales.club.records import Seat, Stage
from annales.club.records.notices import Topic
from annales.club.routine import deadlines, grace, settling, turns
from annales.club.step import Step
from annales.mithridates.model.position import Role

NEWCOMERS_DAYS = 4


def replace_player(step: Step, key: str, plan: SeatPlan) -> None:
    """The old link, reply codes, orders and reports are void, and the newcomer gets time."""
    campaign = step.campaign
    seat = campaign.seats[key] = replace(new_seat(plan), tenure=campaign.seats[key].tenure + 1)
    campaign.vacate(key)
    welcome(step, key, f"The umpire gave the seat of {step.name(key)} to {newcomer(seat)}.")


def newcomer(seat: Seat) -> str:
    return f"the {seat.bot} bot" if seat.bot else seat.person or "a new player"


def welcome(step: Step, key: str, said: str) -> None:
    """Tell everyone, and give the newcomer time."""
    campaign, seat = step.campaign, step.campaign.seats[key]
    step.notify(key, Topic.INVITATION)
    if not seat.bot:
        grace.lift(campaign)
        if deadlines.ensure_days(step, NEWCOMERS_DAYS):
            said += f" The deadline is now {step.spoken(deadlines.present(step).due)}."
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
        turns.open_turn(step)


def _demand_again(step: Step, newcomer: str) -> None:
    """Whether or not his forerunner made one, since everyone sees when demands close."""
    campaign, calendar, deadline = step.campaign, step.campaign.calendar, step.campaign.deadline
    for demand in [demand for demand in campaign.demands if demand.by == newcomer]:
        withdraw_demand(step, demand)
    may_demand = newcomer in campaign.people and step.view(newcomer).me.role is Role.ROMAN
    if may_demand and calendar and deadline and deadline.demands:
        deadline.demands = max(deadline.demands, calendar.deadline(step.now, NEWCOMERS_DAYS // 2))


def _leave_battle_to_bot(step: Step, bot: str) -> None:
    """A bot confirms nothing, so a report cannot go on waiting for it."""
    for battle in list(turns.in_progress(step).waiting):
        if bot in battle.forces and (claim := step.campaign.claims.get(battle.site)):
            claims.refer_to_umpire(step, battle, claim)
    if step.campaign.turn:
        settling.settle_between_bots(step)
