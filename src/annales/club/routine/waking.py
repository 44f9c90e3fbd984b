"""What happens by itself when everyone is ready, or when a reminder or a deadline falls due."""

from datetime import datetime

from annales.club.records import Stage
from annales.club.records.nights import Overdue
from annales.club.records.notices import UMPIRE, Topic
from annales.club.routine import grace, overdue
from annales.club.routine.moving import make_moves
from annales.club.routine.settling import awaiting, carry_over, settle
from annales.club.routine.turns import open_turn
from annales.club.step import Replies, Step
from annales.engine.english import listed


def deal_with_overdue(step: Step) -> bool:
    """As the umpire chose beforehand. False if every battle must wait for him."""
    fates = overdue.fates(step.campaign)
    for site, fate in fates.items():
        battle = awaiting(step, site)
        step.log(f"The battle at {site} is overdue, so {overdue.CONSEQUENCES[fate]}.")
        if fate is Overdue.DICE:
            settle(step, battle, None)
        else:
            carry_over(step, battle)
    return bool(fates)


def wake(step: Step, read_until: datetime) -> None:
    """Do whatever has fallen due. No deadline is judged until the mail up to it has been read."""
    campaign, deadline = step.campaign, step.campaign.deadline
    if deadline is None or campaign.paused:
        return
    step.replies = Replies.READ
    if campaign.all_ready():
        make_moves(step)
    elif deadline.due <= read_until and not deadline.overdue:
        deadline.overdue = True  # unless it is now moved
        _time_is_up(step)
    elif deadline.reminder and deadline.reminder <= read_until:
        deadline.reminder = None
        for seat in campaign.to_remind():
            step.notify(seat, Topic.REMINDER)


def _time_is_up(step: Step) -> None:
    campaign = step.campaign
    if campaign.turn and not campaign.by_hand and deal_with_overdue(step) and not campaign.turn:
        return
    if campaign.turn:
        sites = listed(battle.site for battle in campaign.turn.waiting)
        step.log(f"The time for battles has run out, with no result from {sites}.")
        advice = "Enter a result, use a quick battle, or give the players more time."
        step.notify(UMPIRE, Topic.ATTENTION, [f"No agreed result has come from {sites}.", advice])
    elif campaign.by_hand:
        return  # the umpire may still have orders to paste in
    elif campaign.stage is Stage.STARTS:
        open_turn(step)
    elif campaign.grace_days and grace.may_begin(campaign):
        grace.begin(step, campaign.grace_days)
    else:
        make_moves(step)
