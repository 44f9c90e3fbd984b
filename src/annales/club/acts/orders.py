"""What a player sends before the moves: his starting place, his orders, and that he is ready."""

from datetime import datetime

from msgspec.structs import replace

from annales.club.records import Sent
from annales.club.records.notices import Topic
from annales.club.records.schedule import time_zone
from annales.club.routine import deadlines, grace, moving, turns
from annales.club.step import Step
from annales.engine.errors import IllegalError, StaleError
from annales.mithridates import orders as language, setup
from annales.mithridates.model.orders import Order


def take(
    step: Step, seat: str, text: str, ready: bool, received: datetime, written: str = ""
) -> language.Receipt:
    """An order that cannot be read, or is sure to be refused, leaves the last one standing.

    `text` is in the strict language. `written` is the player's own words, if they differ.
    """
    campaign = step.campaign
    require_latest(step, seat, received)
    reading = language.read(step.view(seat), text)
    if reading.demand and reading.demand not in campaign.demands:
        deadlines.require_demand_in_time(step, received)
        turns.make_demand(step, reading.demand)
    # Orders written before a demand was known cannot have been the answer to it.
    unwarned = step.was_before(received, campaign.warned.get(seat))
    campaign.proposals.pop(seat, None)
    replaced = _replaced(step, seat, reading.order)
    campaign.sent[seat] = Sent(
        written or text,
        reading.order,
        ready and not unwarned,
        received,
        campaign.seats[seat].tenure,
    )
    receipt = language.receipt(step.view(seat), reading)
    lines = [
        " ".join(receipt.understood),
        *receipt.gains,
        *receipt.costs,
        *receipt.risks,
        *replaced,
        _standing(step, seat),
    ]
    step.notify(seat, Topic.RECEIPT, lines)
    return receipt


def _replaced(step: Step, seat: str, order: Order) -> list[str]:
    """So that a slip, such as a mail pasted for the wrong player, can be seen and undone."""
    earlier = step.campaign.sent.get(seat)
    if not earlier or earlier.order == order or earlier.standing:
        return []
    written = language.write(step.view(seat), language.Reading(earlier.order))
    return [f"This replaces your earlier orders: {written}."]


def require_latest(step: Step, seat: str, received: datetime) -> None:
    deadlines.require_in_time(step, received)
    grace.require_unlocked(step, seat, received)
    if (sent := step.campaign.sent.get(seat)) and step.was_before(received, sent.at):
        raise StaleError("You have sent other orders since, and those stand.")


def set_ready(step: Step, seat: str, ready: bool, received: datetime) -> None:
    campaign = step.campaign
    require_latest(step, seat, received)
    if seat not in campaign.sent:
        raise IllegalError("You have sent no orders this turn. To stay put, write “hold”.")
    unwarned = step.was_before(received, campaign.warned.get(seat))
    sent = campaign.sent[seat]  # he is at hand after all, so it is now his own order
    campaign.sent[seat] = replace(sent, ready=ready and not unwarned, standing=False)
    step.notify(seat, Topic.RECEIPT, [_standing(step, seat)])


def _standing(step: Step, seat: str) -> str:
    if step.campaign.sent[seat].ready:
        return "You are ready: the moves will be made as soon as everyone is."
    return "These orders count. Say “ready” if the turn need not wait for its deadline."


def move_if_all_ready(step: Step) -> None:
    """Mail leaves this to the end of its round, since a later mail may change an order."""
    if step.campaign.all_ready() and not step.campaign.paused and step.read_replies():
        moving.make_moves(step)


def choose_start(step: Step, seat: str, place: str, received: datetime) -> None:
    """Play begins when everyone has chosen (M56)."""
    campaign = step.campaign
    deadlines.require_in_time(step, received)
    if step.was_before(received, campaign.chose.get(seat)):
        raise StaleError("You have chosen another place since, and that stands.")
    campaign.chose[seat] = received
    campaign.proposals.pop(seat, None)
    starts = {key: player.at for key, player in campaign.position.players.items() if player.at}
    table = list(campaign.seats)
    campaign.position = setup.opening(step.theatre.scenario, table, starts | {seat: place})
    campaign.choosing = [key for key in campaign.choosing or () if key != seat]
    step.notify(seat, Topic.RECEIPT, [f"Your army will start at {place}."])
    if not campaign.choosing:
        step.read_replies()
        turns.open_turn(step)


def set_zone(step: Step, seat: str, zone: str) -> None:
    step.campaign.seats[seat].zone = time_zone(zone).key
