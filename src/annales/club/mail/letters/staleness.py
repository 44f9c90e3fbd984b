"""A queue that has stalled must not flood inboxes with what no longer holds."""

from annales.club.notices import Notice, Topic
from annales.club.records import Campaign

_LAST_A_ROUND = {
    Topic.ORDERS,
    Topic.BATTLES,
    Topic.OVER,
    Topic.REMINDER,
    Topic.DEMAND,
    Topic.CLAIM,
    Topic.ATTENTION,
}
_LAST_INTO_THE_NEXT_TURN = {Topic.RECEIPT, Topic.REFUSAL, Topic.ANNOUNCEMENT}


def is_outdated(campaign: Campaign, notice: Notice) -> bool:
    seat = campaign.seats.get(notice.to)
    if seat and (seat.bot or seat.tenure != notice.tenure):
        return True
    if notice.topic is Topic.REMINDER and notice.to not in campaign.laggards():
        return True
    if notice.topic in _LAST_A_ROUND:
        return notice.round != campaign.round
    return notice.topic in _LAST_INTO_THE_NEXT_TURN and campaign.position.turn > notice.turn + 1
