"""What only the umpire may do. Every act goes into the log that everyone sees."""

from typing import Annotated

from msgspec import Meta

from annales.club.acts import claims
from annales.club.hosting import site_address
from annales.club.records.notices import Topic
from annales.club.routine import deadlines, grace, moving, overdue, settling, turns
from annales.club.step import Step
from annales.engine.errors import StaleError
from annales.mithridates.model.battles import Result

Reason = Annotated[str, Meta(max_length=500)]


def begin_play(step: Step) -> None:
    """Whoever has not chosen starts in his usual place."""
    _require_replies_read(step)
    step.log("The umpire began play.")
    turns.open_turn(step)


def close_orders(step: Step) -> None:
    _require_replies_read(step)
    step.log(f"The umpire made the moves of turn {step.campaign.position.turn}.")
    moving.make_moves(step)


def _require_replies_read(step: Step) -> None:
    if not step.read_replies():
        raise StaleError(
            "The mailbox cannot be read just now, and players' replies may be waiting in it. "
            "Try again later, or mend it under Mailbox settings."
        )


def decide_battle(step: Step, site: str, result: Result | None) -> None:
    battle = settling.awaiting(step, site)
    if result:  # before it is described
        settling.require_fighters(battle, result)
    said = claims.described(step.campaign.position, result)
    step.log(f"The umpire settled the battle at {site}: {said}.")
    settling.settle(step, battle, result)


def postpone_battle(step: Step, site: str) -> None:
    """He need not wait for the deadline to carry a battle over."""
    battle = settling.awaiting(step, site)
    _require_replies_read(step)
    if cause := overdue.why_not_carried(step.campaign, battle, step.now):
        raise StaleError(cause)
    said = f"The umpire carried the battle at {site} over, with both armies pinned for a turn."
    step.log(said)
    for fighter in battle.forces:
        step.notify(fighter, Topic.RECEIPT, [said])
    settling.carry_over(step, battle)


def extend(step: Step, days: int) -> None:
    deadline, calendar = deadlines.present(step), step.campaign.calendar
    deadlines.allow_for_pause(step)
    grace.lift(step.campaign)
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
    deadlines.present(step)
    if not step.campaign.paused:
        step.campaign.paused = step.now
        step.announce("The umpire paused the campaign. Orders may be sent, but no deadline runs.")


def resume(step: Step) -> None:
    """The players get back the time that they had left."""
    campaign, deadline = step.campaign, deadlines.present(step)
    if campaign.paused:
        deadlines.ensure_days(step, deadlines.FAIR_WARNING.days)
        campaign.paused = None
        step.announce(f"Play resumes. The deadline is {step.spoken(deadline.due)}.")
