"""A period of grace: more time for whoever has sent nothing, with the others' orders locked."""

from datetime import datetime

from annales.club.records import Campaign, Grace, Stage
from annales.club.records.notices import Topic
from annales.club.routine import deadlines
from annales.club.step import Step
from annales.engine.english import listed
from annales.engine.errors import StaleError


def set_days(step: Step, days: int) -> None:
    if days != step.campaign.grace_days:
        step.campaign.grace_days = days
        length = f"{days} day{'s' * (days > 1)} of" if days else "no"
        step.announce(f"From now on, whoever misses the deadline for orders gets {length} grace.")


def may_begin(campaign: Campaign) -> bool:
    """There is one to a deadline, and only if somebody needs it."""
    deadline = campaign.deadline
    unused = deadline is not None and not deadline.grace and not campaign.paused
    return campaign.stage is Stage.ORDERS and unused and bool(campaign.laggards())


def begin(step: Step, days: int) -> None:
    campaign, deadline = step.campaign, deadlines.present(step)
    if not (may_begin(campaign) and campaign.calendar and deadline.due <= step.now):
        raise StaleError(
            "Grace is given once a turn, when the deadline has passed and somebody has sent no "
            "orders. Extend the deadline instead."
        )
    late = campaign.laggards()
    deadline.grace = Grace(deadline.due, late)
    deadlines.move(step, deadline, campaign.calendar.deadline(step.now, days))
    deadline.reminder = None
    said = (
        f"No orders have come from {listed(map(step.name, late))}, who may send them until "
        f"{step.spoken(deadline.due)}. All other orders are locked."
    )
    if campaign.by_hand:
        step.announce(said)
        return
    step.log(said)
    for seat in late:  # the others can do nothing about it, and need no mail
        step.notify(seat, Topic.REMINDER)


def lift(campaign: Campaign) -> None:
    """Everyone has been given more time, or something new to answer."""
    if campaign.deadline:
        campaign.deadline.grace = None


def locks(campaign: Campaign, seat: str, received: datetime) -> bool:
    grace = campaign.deadline.grace if campaign.deadline else None
    return grace is not None and campaign.is_locked(seat) and received > grace.since


def require_unlocked(step: Step, seat: str, received: datetime) -> None:
    if locks(step.campaign, seat, received):
        raise StaleError(
            "The deadline has passed, and your orders are locked. Only those who had sent none "
            "have more time."
        )
