"""What an absent player's army does. It is entered like any order, which he may still replace."""

from annales.club.records import Absence, Sent, Stage
from annales.club.routine import bot_play
from annales.club.step import Step
from annales.mithridates import orders as language
from annales.mithridates.bots import BOTS
from annales.mithridates.long_march import towards
from annales.mithridates.model.orders import Order

CARETAKER = "soldier"


def enter(step: Step) -> None:
    """Afresh, whenever the position, a demand or an absence may have changed."""
    campaign = step.campaign
    if campaign.stage is not Stage.ORDERS:
        return
    for key in campaign.people:
        seat, sent = campaign.seats[key], campaign.sent.get(key)
        # Once he counts as away for a turn, a later deadline does not take his orders back.
        due = sent.standing if sent else campaign.is_away(key)
        if due and seat.absence and campaign.position.players[key].at:
            order = _order(step, key, seat.absence)
            text = language.write(step.view(key), language.Reading(order))
            at = campaign.opened or step.now  # so that any order of his own is the later
            campaign.sent[key] = Sent(text, order, True, at, seat.tenure, standing=True)


def _order(step: Step, seat: str, absence: Absence) -> Order:
    if absence.goal:
        return towards(step.view(seat), absence.goal)
    if not absence.bot:
        return Order()
    order = bot_play.decided(step, seat, "order", BOTS[CARETAKER].order)
    return Order() if order.side or order.retire else order  # those are for the player alone
