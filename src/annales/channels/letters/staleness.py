"""A queue that has stalled must not flood inboxes with what no longer holds."""

from collections.abc import Sequence

from annales.club.acts.arranging import lent_to, opponents_address, own_battle
from annales.club.acts.proposals import question
from annales.club.records import Campaign
from annales.club.records.notices import Notice, Topic

_LAST_A_ROUND = {
    Topic.ORDERS,
    Topic.BATTLES,
    Topic.OVER,
    Topic.REMINDER,
    Topic.DEMAND,
    Topic.CLAIM,
    Topic.ATTENTION,
}
# The order that ends a round is still answered, and the piece that came with it still posted.
_LAST_TWO_ROUNDS = {Topic.RECEIPT, Topic.REFUSAL, Topic.PIECE}


def is_outdated(campaign: Campaign, notice: Notice) -> bool:
    seat = campaign.seats.get(notice.to)
    if seat and (seat.bot or seat.tenure != notice.tenure):
        return True
    if notice.topic is Topic.REMINDER and notice.to not in campaign.to_remind():
        return True
    if notice.topic is Topic.NIGHT:  # with no lines, it only brings the opponent's address
        playing = own_battle(campaign, notice.to) or lent_to(campaign, notice.to)
        return not (playing if notice.lines else opponents_address(campaign, notice.to))
    if notice.topic is Topic.PROPOSAL:
        waiting = campaign.proposals.get(notice.to)
        return not waiting or question(waiting) not in notice.lines
    if notice.topic is Topic.ANNOUNCEMENT:  # by hand it costs no mail of its own, so it always goes
        return not campaign.by_hand and notice.round != campaign.round
    if notice.topic is Topic.CLAIM and campaign.turn and not _has_to_answer(campaign, notice.to):
        return True
    answers = notice.topic is Topic.RECEIPT or _is_question(notice)
    if notice.topic in _LAST_A_ROUND or (campaign.by_hand and answers):
        return notice.round != campaign.round
    return notice.topic in _LAST_TWO_ROUNDS and campaign.round > notice.round + 1


def _is_question(notice: Notice) -> bool:
    return notice.topic is Topic.REFUSAL and notice.asks


def _has_to_answer(campaign: Campaign, seat: str) -> bool:
    battle = campaign.battle_of(seat)
    claim = campaign.claims.get(battle.site) if battle else None
    return claim is not None and claim.by != seat


def is_superseded(notice: Notice, later: Sequence[Notice]) -> bool:
    """By hand, a reader gets only his latest receipt, reading, demand and report to confirm.

    A question is dropped once he has been understood, or asked another.
    """
    if _is_question(notice):
        his = (one for one in later if one.to == notice.to)
        return any(one.topic in (Topic.RECEIPT, Topic.PROPOSAL) or _is_question(one) for one in his)
    return notice.topic in (Topic.RECEIPT, Topic.PROPOSAL, Topic.DEMAND, Topic.CLAIM) and any(
        (one.to, one.topic) == (notice.to, notice.topic) for one in later
    )
