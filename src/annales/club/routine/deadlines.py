"""Setting, keeping and moving a campaign's deadline. A campaign at one screen has none."""

from datetime import datetime, timedelta

from annales.club.records import Campaign, Deadline, Stage
from annales.club.step import Step
from annales.engine.errors import IllegalError, StaleError

DAYS_TO_CHOOSE_STARTS = 3
FAIR_WARNING = timedelta(hours=48)


def set_for_stage(step: Step) -> None:
    """Each stage gets its full time from the moment it opens, however late that is."""
    campaign, calendar = step.campaign, step.campaign.calendar
    campaign.round += 1
    campaign.opened = step.now
    campaign.deadline, campaign.proposals = None, {}
    if campaign.paused:  # the new stage loses none of its time, and gains none from the old
        campaign.paused = None if campaign.outcome else step.now
    if calendar is None or campaign.outcome:
        return
    days = {Stage.STARTS: DAYS_TO_CHOOSE_STARTS, Stage.BATTLES: calendar.battle_days}
    due = calendar.deadline(step.now, days.get(campaign.stage, calendar.order_days))
    demands = calendar.halfway(step.now, due) if campaign.stage is Stage.ORDERS else None
    campaign.deadline = Deadline(due, demands, _reminder(step.now, due))


def present(step: Step) -> Deadline:
    if step.campaign.deadline is None:
        raise StaleError("This campaign has no deadline.")
    return step.campaign.deadline


def _reminder(now: datetime, due: datetime) -> datetime:
    return due - min(FAIR_WARNING, (due - now) / 2)


def move(step: Step, deadline: Deadline, due: datetime) -> None:
    deadline.due, deadline.reminder, deadline.overdue = due, _reminder(step.now, due), False


def allow_for_pause(step: Step) -> None:
    """Give back the days that a pause has taken so far, before reckoning from the present."""
    campaign = step.campaign
    calendar, deadline, since = campaign.calendar, campaign.deadline, campaign.paused
    if not (calendar and deadline and since):
        return

    def later(when: datetime) -> datetime:
        return max(when, calendar.deadline(step.now, calendar.days_left(since, when)))

    if deadline.demands and deadline.demands > since:
        deadline.demands = later(deadline.demands)
    if (due := later(deadline.due)) != deadline.due:
        move(step, deadline, due)
    campaign.paused = step.now


def ensure_days(step: Step, days: int) -> bool:
    """Put the deadline back, if need be, to leave that many days. True if it moved."""
    allow_for_pause(step)
    calendar, deadline = step.campaign.calendar, step.campaign.deadline
    if not (calendar and deadline) or deadline.due >= (due := calendar.deadline(step.now, days)):
        return False
    move(step, deadline, due)
    return True


def give_fair_warning(step: Step) -> None:
    """A demand or a refused order is going out. If time is short, the deadline moves, once a turn.

    The announcement is the same for both, and names nobody, so that it betrays no order.
    """
    campaign, deadline = step.campaign, step.campaign.deadline
    if campaign.stage is not Stage.ORDERS or not deadline or deadline.has_moved or campaign.paused:
        return
    if deadline.grace:  # which is extra time already
        return
    if deadline.due - step.now < FAIR_WARNING and ensure_days(step, FAIR_WARNING.days):
        deadline.has_moved = True
        step.announce(
            f"Orders are now due on {step.spoken(deadline.due)}, so that everyone has two days "
            "to answer their mail."
        )


def _binding(campaign: Campaign) -> Deadline | None:
    """An umpire who carries the mail himself also judges what came in time."""
    return None if campaign.by_hand or campaign.paused else campaign.deadline


def is_in_time(campaign: Campaign, received: datetime) -> bool:
    deadline = _binding(campaign)
    return deadline is None or received <= deadline.due


def require_in_time(step: Step, received: datetime) -> None:
    if (deadline := step.campaign.deadline) and not is_in_time(step.campaign, received):
        raise StaleError(f"That came after the deadline of {step.spoken(deadline.due)}.")


def demands_closed(campaign: Campaign, now: datetime) -> datetime | None:
    """When they did, if they have."""
    if campaign.deadline and campaign.deadline.grace:  # a locked client could not answer one
        return campaign.deadline.grace.since
    deadline = _binding(campaign)
    return deadline.demands if deadline and deadline.demands and now > deadline.demands else None


def require_demand_in_time(step: Step, received: datetime) -> None:
    if closed := demands_closed(step.campaign, received):
        raise IllegalError(
            f"Demands closed on {step.spoken(closed)}. Send your orders without one."
        )


def needs_waking(campaign: Campaign, now: datetime) -> bool:
    alarm = next_alarm(campaign)
    return alarm is not None and (campaign.all_ready() or alarm <= now)


def next_alarm(campaign: Campaign) -> datetime | None:
    """When the campaign will next need attention if nobody does anything."""
    deadline = campaign.deadline
    if deadline is None or campaign.paused or campaign.moved:
        return None
    if campaign.all_ready():
        return min(sent.at for sent in campaign.sent.values())
    return None if deadline.overdue else deadline.reminder or deadline.due
