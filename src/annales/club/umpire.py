"""The umpire's routine: open a turn, make the moves, take results, close it."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from itertools import permutations

from msgspec.structs import replace

from annales.club import bot_play, deadlines, grace, overdue, standing_orders
from annales.club.dice import RecordedDice, Roll
from annales.club.nights import Night, Overdue
from annales.club.notices import UMPIRE, Topic
from annales.club.records import Battles, Campaign, QuickBattle, Sent, Stage
from annales.club.step import Replies, Step
from annales.engine.english import listed
from annales.engine.errors import IllegalError, StaleError
from annales.mithridates import quick_battle, turn
from annales.mithridates.bots import BOTS
from annales.mithridates.model.battles import Battle, Result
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


def seal_battles(step: Step, battles: Sequence[Battle]) -> None:
    step.campaign.battle_secrets |= {b.site: step.fresh_secret(f"at {b.site}") for b in battles}
    seals = step.campaign.battle_seals
    step.entry.battle_seals = {battle.site: seals[battle.site] for battle in battles}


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


def make_moves(step: Step) -> None:
    campaign = step.campaign
    standing_orders.enter(step)
    step.entry.sent, step.entry.demands = campaign.sent, campaign.demands
    step.entry.missed = [key for key in campaign.awaited() if key not in campaign.sent]
    step.entry.holders = {key: seat.holder for key, seat in campaign.seats.items()}
    step.entry.bots_orders = bot_play.orders(step)
    orders = {key: sent.order for key, sent in campaign.sent.items()} | step.entry.bots_orders
    campaign.turn, events = turn.begin(
        step.board, campaign.position, campaign.demands, orders, step.dice()
    )
    step.entry.events += events
    battles = campaign.turn.battles
    seal_battles(step, battles)
    _name_contingents(campaign, battles)
    for battle in battles:
        if _needs_nobody(campaign, battle):
            _report(step, _fight(step, battle))
    if campaign.turn.waiting:
        deadlines.set_for_stage(step)
        step.notify_all(Topic.BATTLES)
        _give_addresses(step)
    else:
        _close(step)


def _give_addresses(step: Step) -> None:
    """By hand the battles are told in a public bulletin, so an address needs its own letter."""
    for battle in in_progress(step).waiting if step.campaign.by_hand else ():
        for seat, opponent in permutations(battle.forces):
            if step.campaign.seats[opponent].shares_address:
                step.notify(seat, Topic.NIGHT)


def _name_contingents(campaign: Campaign, battles: Sequence[Battle]) -> None:
    for battle in battles:
        if battle.site not in campaign.position.carried:
            stated = {k: v for k, v in campaign.contingents.items() if k in battle.lenders}
            campaign.nights |= {battle.site: Night(troops=stated)} if stated else {}
    campaign.contingents = {}


def settle_between_bots(step: Step) -> None:
    """For when a bot has taken over from the last person in a battle."""
    for battle in list(in_progress(step).waiting):
        if _needs_nobody(step.campaign, battle):
            settle(step, battle, None)


def _needs_nobody(campaign: Campaign, battle: Battle) -> bool:
    """At one screen a person rolls his own quick battles, after seeing the odds."""
    if campaign.battles is Battles.QUICK and not campaign.one_screen:
        return True
    return all(campaign.seats[key].bot for key in battle.forces)


def awaiting(step: Step, site: str) -> Battle:
    for battle in in_progress(step).waiting:
        if battle.site == site:
            return battle
    raise StaleError(f"No battle at {site} awaits a result. It may have been entered already.")


def in_progress(step: Step) -> turn.Turn:
    if step.campaign.turn is None:
        raise StaleError("No battle awaits a result.")
    return step.campaign.turn


def settle(step: Step, battle: Battle, result: Result | None) -> None:
    """With no result, a quick battle decides."""
    if result:
        require_fighters(battle, result)
    step.read_replies()  # a report may have been changed or disputed by mail
    _report(step, result or _fight(step, battle))
    if (night := step.campaign.nights.pop(battle.site, None)) and result and not result.concedes:
        step.entry.nights[battle.site] = night
    _put_by(step, battle)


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


def carry_over(step: Step, battle: Battle) -> None:
    step.entry.events += turn.carry_over(step.board, in_progress(step), battle.site)
    _put_by(step, battle)


def _put_by(step: Step, battle: Battle) -> None:
    step.campaign.claims.pop(battle.site, None)
    for fighter in battle.forces:
        step.campaign.proposals.pop(fighter, None)
    if not in_progress(step).waiting:
        _close(step)


def require_fighters(battle: Battle, result: Result) -> None:
    if not result.named <= battle.forces.keys():
        raise IllegalError(f"The battle at {battle.site} is between {listed(battle.forces)}.")


def _fight(step: Step, battle: Battle) -> Result:
    secret = step.campaign.battle_secrets[battle.site]
    rolls: list[Roll] = []
    fought = quick_battle.fight(battle, RecordedDice(secret, rolls), step.board.rule_set)
    step.entry.quick_battles.append(QuickBattle(battle.site, fought, secret, rolls))
    return fought.result


def _report(step: Step, result: Result) -> None:
    step.entry.events += turn.report(step.board, in_progress(step), result, step.dice())


def _close(step: Step) -> None:
    campaign, entry = step.campaign, step.entry
    _heed_the_end_date(campaign, step.now)
    campaign.position, campaign.outcome, events = turn.close(
        step.board, campaign.options, in_progress(step), step.dice()
    )
    entry.events += events
    entry.secret = campaign.secret
    campaign.turn, campaign.battle_secrets = None, {}
    open_turn(step)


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
