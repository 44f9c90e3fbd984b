"""A player leaves standing orders, or comes back."""

from datetime import date, datetime, timedelta

from msgspec.structs import replace

from annales.club import dates
from annales.club.acts import orders
from annales.club.records import Absence, Campaign, Stage
from annales.club.routine import deadlines, grace, standing_orders
from annales.club.step import Step
from annales.engine.errors import IllegalError, StaleError
from annales.mithridates import orders as language
from annales.mithridates.model.board import Kind

LONGEST = timedelta(days=366)


def last_of(campaign: Campaign, seat: str, turns: int) -> int:
    """They are counted from the first turn for which he has given no orders himself."""
    sent = campaign.sent.get(seat)
    ordered = campaign.stage is Stage.BATTLES or bool(sent and not sent.standing)
    return campaign.position.turn + ordered + turns - 1


def leave(step: Step, seat: str, absence: Absence, received: datetime) -> None:
    campaign = step.campaign
    absence = _checked(step, seat, absence)
    _strike_out(step, seat, received)
    campaign.seats[seat].absence = absence
    if deadlines.is_in_time(campaign, received):
        standing_orders.enter(step)
    lines = [described(absence)]
    if campaign.stage is Stage.ORDERS and campaign.position.players[seat].at:
        lines.append(_this_turn(step, seat))
    lines.append(
        "Orders that you send for a turn come first. A battle must still be settled in the "
        "usual way. To end this early, write “I am back”."
    )
    step.add_to_receipt(seat, lines)
    if seat in (campaign.choosing or ()) and (at := campaign.position.players[seat].at):
        orders.choose_start(step, seat, at, received)


def _checked(step: Step, seat: str, absence: Absence) -> Absence:
    campaign, now = step.campaign, step.campaign.day_of(step.now)
    if campaign.outcome or campaign.one_screen:
        raise StaleError("Standing orders are for a campaign by mail that is still being played.")
    if (absence.until is None) == (absence.last_turn is None):
        raise IllegalError("Say how long you are away: until a date, or for a number of turns.")
    if absence.until and not max(now, absence.since or now) <= absence.until <= now + LONGEST:
        raise IllegalError("An absence ends after it begins, and within a year. Check the date.")
    if absence.last_turn is not None and absence.last_turn < campaign.position.turn:
        raise IllegalError(f"It is turn {campaign.position.turn} already. Name a later one.")
    if absence.goal is None:
        return absence
    if absence.bot:
        raise IllegalError("Either name a place to march to, or let the bot play.")
    goal = language.read_place(step.view(seat), absence.goal)
    if step.board.places[goal].kind in (Kind.TRANSIT, Kind.ENTRY):
        raise IllegalError(f"No march may end at {goal}. Name a city or a stronghold.")
    return replace(absence, goal=goal)


def _this_turn(step: Step, seat: str) -> str:
    campaign, turn = step.campaign, step.campaign.position.turn
    sent = campaign.sent.get(seat)
    if sent and sent.standing:
        return f"For turn {turn} that means: {sent.text}."
    if not sent:
        return f"They do not cover turn {turn}, so your orders for it are still wanted."
    if campaign.is_away(seat) and seat not in campaign.proposals:
        campaign.sent[seat] = replace(sent, ready=True)
    return f"Your own orders for turn {turn} stand."


def come_back(step: Step, seat: str, received: datetime) -> None:
    campaign = step.campaign
    _strike_out(step, seat, received)
    campaign.seats[seat].absence = None
    lines = ["Welcome back. You have no standing orders now."]
    if campaign.stage is Stage.ORDERS and seat in campaign.laggards():
        lines.append(f"Your orders for turn {campaign.position.turn} are wanted.")
    step.add_to_receipt(seat, lines)


def enter_for(step: Step, seat: str, absence: Absence | None) -> None:
    """The umpire passes on what a player told him. None says that he is back."""
    step.campaign.require_person(seat)
    if absence:
        step.log(f"The umpire entered standing orders for {step.name(seat)}.")
        leave(step, seat, absence, step.now)
    else:
        step.log(f"The umpire ended any standing orders of {step.name(seat)}.")
        come_back(step, seat, step.now)


def _strike_out(step: Step, seat: str, received: datetime) -> None:
    """What his standing orders gave for this turn, unless it is too late to change it."""
    campaign, sent = step.campaign, step.campaign.sent.get(seat)
    if not (sent and sent.standing and campaign.stage is Stage.ORDERS):
        return
    if deadlines.is_in_time(campaign, received) and not grace.locks(campaign, seat, received):
        del campaign.sent[seat]
    else:
        campaign.sent[seat] = replace(sent, standing=False)


def running(campaign: Campaign, seat: str, now: datetime) -> Absence | None:
    """His standing orders, unless they have run out."""
    absence = campaign.seats[seat].absence
    if absence and absence.until:
        return absence if campaign.day_of(now) <= absence.until else None
    return absence if absence and campaign.position.turn <= (absence.last_turn or 0) else None


def described(absence: Absence) -> str:
    span = f"up to and including turn {absence.last_turn}"
    if absence.until:
        start = f"from {_day(absence.since)} to" if absence.since else "by"
        span = f"for every turn that falls due {start} {_day(absence.until)}"
    plan = "your army holds"
    if absence.goal:
        plan = f"your army keeps marching to {absence.goal}, by land or sea, and holds there"
    elif absence.bot:
        plan = "a bot gives your orders, but never changes your side or retires you"
    return f"Your standing orders, {span}: {plan}."


def _day(day: date) -> str:
    return f"{dates.said(day)} {day.year}"
