"""The API for people who come and go: joiners, absences, grace, a new umpire, a new way."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from annales.club import clock
from annales.club.acts import absences, handover, joining, orders
from annales.club.acts.handover import Successor
from annales.club.campaigns import Opened
from annales.club.contacts import details, ways
from annales.club.contacts.details import Details
from annales.club.contacts.links import Key, links
from annales.club.founding import LONGEST_CAMPAIGN, GraceDays, Name, SeatPlan
from annales.club.records import Absence, Campaign, Stage, Way
from annales.club.records.notices import UMPIRE
from annales.club.routine import grace
from annales.club.step import Step
from annales.web.access import Token, require_umpire, seat_of
from annales.web.address import address_for
from annales.web.campaign.api import InTurn
from annales.web.campaign.mail_settings import mailbox_address
from annales.web.campaign.replies import CampaignView, campaign_view
from annales.web.campaign.umpire_api import as_umpire
from annales.web.messages import reply, sent, shapes
from annales.web.services import Using

router = APIRouter(prefix="/api/campaigns/{id}")


class Away(Struct, forbid_unknown_fields=True):
    """With neither a `goal` nor the `bot`, the army holds."""

    turns: Annotated[int, Meta(ge=1, le=LONGEST_CAMPAIGN)] | None = None
    until: date | None = None
    since: date | None = None
    goal: Name | None = None
    bot: bool = False

    def of(self, campaign: Campaign, seat: str) -> Absence:
        last = absences.last_of(campaign, seat, self.turns) if self.turns else None
        return Absence(last, self.until, self.since, self.goal, self.bot)


class GraceRule(Struct, forbid_unknown_fields=True):
    days: GraceDays


class Running(Struct, forbid_unknown_fields=True):
    way: Way


@router.put("/seats/{seat}", openapi_extra=shapes(SeatPlan, CampaignView))
def seat_player(
    id: str, seat: str, plan: Annotated[SeatPlan, sent(SeatPlan)], token: Token, using: Using
) -> Response:
    """Replaces a player or, for a seat not in play, lets one join."""
    return as_umpire(using, id, token, lambda step: joining.seat_player(step, seat, plan))


@router.patch("/seats/{seat}", openapi_extra=shapes(Details, CampaignView))
def correct_details(
    id: str, seat: str, new: Annotated[Details, sent(Details)], token: Token, using: Using
) -> Response:
    """His orders and messages stay."""

    def act(opened: Opened, step: Step) -> None:
        require_umpire(opened, token)
        details.correct(using.campaigns, opened, step, seat, new)

    opened = using.campaigns.change(id, act)[0]
    details.retry_letters(using.campaigns, opened, seat, clock.now().timestamp())
    return reply(campaign_view(opened, UMPIRE))


@router.put("/absence", openapi_extra=shapes(Away, CampaignView))
def leave(id: str, away: Annotated[Away, sent(Away)], token: Token, using: Using) -> Response:
    """The player's standing orders, for so many turns or until a day."""

    def act(opened: Opened, step: Step) -> str:
        seat = seat_of(opened, token)
        absences.leave(step, seat, away.of(step.campaign, seat), step.now)
        orders.move_if_all_ready(step)
        return seat

    return reply(campaign_view(*using.campaigns.change(id, act)))


@router.delete("/absence", openapi_extra=shapes(gives=CampaignView))
def come_back(id: str, token: Token, using: Using) -> Response:
    def act(opened: Opened, step: Step) -> str:
        absences.come_back(step, seat := seat_of(opened, token), step.now)
        return seat

    return reply(campaign_view(*using.campaigns.change(id, act)))


@router.put("/seats/{seat}/absence", openapi_extra=shapes(Away, CampaignView))
def enter_absence(
    id: str, seat: str, away: Annotated[Away, sent(Away)], token: Token, using: Using
) -> Response:
    """Standing orders that a player gave the umpire. The log says that he entered them."""

    def act(step: Step) -> None:
        absences.enter_for(step, seat, away.of(step.campaign, seat))

    return as_umpire(using, id, token, act)


@router.delete("/seats/{seat}/absence", openapi_extra=shapes(gives=CampaignView))
def end_absence(id: str, seat: str, token: Token, using: Using) -> Response:
    return as_umpire(using, id, token, lambda step: absences.enter_for(step, seat, None))


@router.put("/grace", openapi_extra=shapes(GraceRule, CampaignView))
def set_grace(
    id: str, rule: Annotated[GraceRule, sent(GraceRule)], token: Token, using: Using
) -> Response:
    """The days that a player gets who has sent no orders by a deadline."""
    return as_umpire(using, id, token, lambda step: grace.set_days(step, rule.days))


@router.post("/grace", openapi_extra=shapes(InTurn, CampaignView))
def give_grace(
    id: str, at: Annotated[InTurn, sent(InTurn)], token: Token, using: Using
) -> Response:
    """By hand the umpire begins it, once he has pasted in all that came in time."""

    def act(step: Step) -> None:
        step.require(at.turn, Stage.ORDERS)
        step.read_replies()
        grace.begin(step, step.campaign.grace_days or 1)

    return as_umpire(using, id, token, act)


@router.put("/way", openapi_extra=shapes(Running, CampaignView))
def change_way(
    id: str, new: Annotated[Running, sent(Running)], token: Token, using: Using
) -> Response:
    def act(step: Step) -> None:
        ways.change(step, using.campaigns, id, new.way, mailbox_address())

    return as_umpire(using, id, token, act)


@router.post("/handovers", openapi_extra=shapes(Successor, Key))
def hand_over(
    id: str,
    to: Annotated[Successor, sent(Successor)],
    request: Request,
    token: Token,
    using: Using,
) -> Response:
    """Gives the new umpire's link. The token that asked is void."""

    def act(opened: Opened, step: Step) -> None:
        require_umpire(opened, token)
        handover.hand_over(step, to)

    opened = using.campaigns.change(id, act)[0]
    return reply(links(opened, address_for(request)).umpire)
