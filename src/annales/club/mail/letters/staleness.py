"""A queue that has stalled must not flood inboxes with what no longer holds."""

from collections.abc import Sequence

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
    Topic.ANNOUNCEMENT,
}
_LAST_TWO_ROUNDS = {Topic.RECEIPT, Topic.REFUSAL}  # the order that ends a round is still answered


def is_outdated(campaign: Campaign, notice: Notice) -> bool:
    seat = campaign.seats.get(notice.to)
    if seat and (seat.bot or seat.tenure != notice.tenure):
        return True
    if notice.topic is Topic.REMINDER and notice.to not in campaign.laggards():
        return True
    if notice.topic in _LAST_A_ROUND or (campaign.by_hand and notice.topic is Topic.RECEIPT):
        return notice.round != campaign.round
    return notice.topic in _LAST_TWO_ROUNDS and campaign.round > notice.round + 1


def is_superseded(notice: Notice, later: Sequence[Notice]) -> bool:
    """By hand, a reader gets only his latest receipt."""
    return notice.topic is Topic.RECEIPT and any(
        (one.to, one.topic) == (notice.to, Topic.RECEIPT) for one in later
    )
