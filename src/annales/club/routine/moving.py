"""Making a turn's moves, and telling the players of its battles."""

from collections.abc import Sequence
from itertools import permutations

from annales.club.records import Campaign
from annales.club.records.nights import Night
from annales.club.records.notices import Topic
from annales.club.routine import bot_play, deadlines, standing_orders
from annales.club.routine.settling import enter_result, fight, needs_nobody, seal_battles
from annales.club.routine.turns import close_turn, in_progress
from annales.club.step import Step
from annales.mithridates import turn
from annales.mithridates.model.battles import Battle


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
        if needs_nobody(campaign, battle):
            enter_result(step, fight(step, battle))
    if campaign.turn.waiting:
        deadlines.set_for_stage(step)
        step.notify_all(Topic.BATTLES)
        _give_addresses(step)
    else:
        close_turn(step)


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
