"""Campaigns to test with."""

from annales.club import orders
from annales.club.founding import Plan, SeatPlan
from annales.club.records import Stage

SEATS = ("asia", "pontus", "bithynia", "cappadocia")
INTO_BATTLE = {
    "pontus": "march to Amnias - Gangra",
    "bithynia": "forced march to Bithynium - Cratia - Gangra",
}


def table(campaigns, bots=(), **plan):
    seats = {key: SeatPlan(bot="soldier") for key in bots}
    return campaigns.create(Plan(4, seats=seats, one_screen=True, **plan))


def order(campaigns, opened, seat, text="hold", ready=True):
    def act(_, step):
        step.require(opened.campaign.position.turn, Stage.ORDERS)
        orders.take(step, seat, text, ready, step.now)
        orders.move_if_all_ready(step)

    return campaigns.change(opened.id, act)[0]


def all_order(campaigns, opened, texts):
    for seat in opened.campaign.awaited():
        last = order(campaigns, opened, seat, texts.get(seat, "hold"))
    return last
