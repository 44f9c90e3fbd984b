"""What is due to happen to a battle whose time runs out."""

from datetime import datetime, time

from annales.club import clock
from annales.club.records import Campaign
from annales.club.records.nights import Overdue
from annales.mithridates.model.battles import Battle

CONSEQUENCES = {
    Overdue.WAIT: "the turn waits for the umpire",
    Overdue.DICE: "dice settle it",
    Overdue.CARRY: "it is carried over, with both armies pinned for a turn",
}


def fate(campaign: Campaign, battle: Battle, now: datetime) -> Overdue:
    """A game that may have been played is the umpire's to judge, and never diced or put off."""
    if _is_reported(campaign, battle):
        return Overdue.WAIT
    if campaign.overdue is Overdue.CARRY and why_not_carried(campaign, battle, now):
        return Overdue.DICE
    return campaign.overdue


def _is_reported(campaign: Campaign, battle: Battle) -> bool:
    claim = campaign.claims.get(battle.site)
    return bool((claim and claim.result) or campaign.proposals.keys() & battle.forces.keys())


def why_not_carried(campaign: Campaign, battle: Battle, now: datetime) -> str:
    """Empty if it may be carried over (MQ80)."""
    if _is_reported(campaign, battle):
        return "It cannot be carried over while a player's report of it waits. Settle that."
    last, calendar = campaign.options.last_turn, campaign.calendar
    if (last and campaign.position.turn >= last) or (calendar and calendar.has_ended(now)):
        return "It cannot be carried over, as this is the last turn. You can extend the deadline."
    if battle.site in campaign.position.carried:
        return "It cannot be carried over a second time. You can extend the deadline."
    return ""


def warning(campaign: Campaign, battle: Battle) -> str:
    if not (campaign.turn and campaign.deadline):
        return ""
    due = fate(campaign, battle, campaign.deadline.due)
    return "" if due is Overdue.WAIT else f"If it is not reported in time, {CONSEQUENCES[due]}."


def days_short(campaign: Campaign, battle: Battle) -> int:
    """The days of play by which the deadline must move, to fall after the day of the game."""
    night = campaign.nights.get(battle.site)
    calendar, deadline = campaign.calendar, campaign.deadline
    if not (campaign.turn and night and night.day and calendar and deadline) or campaign.paused:
        return 0
    evening = datetime.combine(night.day, time.max, campaign.zone)
    return 0 if evening <= deadline.due else calendar.days_left(deadline.due, evening) + 1


def fates(campaign: Campaign) -> dict[str, Overdue]:
    """By site, for the battles that would not wait if the time were up."""
    if not (campaign.turn and campaign.deadline):
        return {}
    when = max(clock.now(), campaign.deadline.due)
    found = {battle.site: fate(campaign, battle, when) for battle in campaign.turn.waiting}
    return {site: due for site, due in found.items() if due is not Overdue.WAIT}
