"""The umpire's API."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from annales.club.acts import amending, corrections, powers
from annales.club.acts.corrections import Correction
from annales.club.acts.powers import Reason
from annales.club.campaigns import Opened
from annales.club.contacts.links import Links, links
from annales.club.founding import Plan
from annales.club.records import Stage
from annales.club.records.notices import UMPIRE
from annales.club.records.schedule import Days
from annales.club.step import Step
from annales.web.access import Token, require_umpire
from annales.web.address import address_for
from annales.web.campaign.api import InTurn, TypedResult
from annales.web.campaign.replies import CampaignView, campaign_view
from annales.web.installed import require_installed
from annales.web.messages import reply, sent, shapes
from annales.web.services import Services, Using

router = APIRouter(prefix="/api/campaigns")


class Extension(Struct, forbid_unknown_fields=True):
    days: Days


class Pause(Struct, forbid_unknown_fields=True):
    paused: bool


class Site(Struct, forbid_unknown_fields=True):
    address: str


class Rollback(InTurn):
    reason: Reason


@router.post("", openapi_extra=shapes(Plan, Links))
def found_campaign(plan: Annotated[Plan, sent(Plan)], request: Request, using: Using) -> Response:
    if not (plan.one_screen or plan.by_hand):
        require_installed("A campaign by mailbox or by private links")
    return reply(links(using.campaigns.create(plan), address_for(request)))


@router.delete("/{id}", openapi_extra=shapes())
def delete_campaign(id: str, token: Token, using: Using) -> Response:
    require_umpire(opened := using.campaigns.open(id), token)
    using.campaigns.delete(opened)
    return reply({})


@router.post("/{id}/moves", openapi_extra=shapes(InTurn, CampaignView))
def make_moves(
    id: str, at: Annotated[InTurn, sent(InTurn)], token: Token, using: Using
) -> Response:
    """Close the orders now. Whoever has sent none stands still."""

    def act(step: Step) -> None:
        step.require(at.turn, Stage.ORDERS)
        powers.close_orders(step)

    return as_umpire(using, id, token, act)


@router.post("/{id}/beginning", openapi_extra=shapes(gives=CampaignView))
def begin_play(id: str, token: Token, using: Using) -> Response:
    """Wait no longer for starting places."""

    def act(step: Step) -> None:
        step.require(1, Stage.STARTS)
        powers.begin_play(step)

    return as_umpire(using, id, token, act)


@router.post("/{id}/extensions", openapi_extra=shapes(Extension, CampaignView))
def extend(
    id: str, more: Annotated[Extension, sent(Extension)], token: Token, using: Using
) -> Response:
    return as_umpire(using, id, token, lambda step: powers.extend(step, more.days))


@router.put("/{id}/pause", openapi_extra=shapes(Pause, CampaignView))
def pause(id: str, state: Annotated[Pause, sent(Pause)], token: Token, using: Using) -> Response:
    return as_umpire(using, id, token, powers.pause if state.paused else powers.resume)


@router.put("/{id}/site", openapi_extra=shapes(Site, CampaignView))
def set_site(id: str, site: Annotated[Site, sent(Site)], token: Token, using: Using) -> Response:
    """The static edition that each turn's letter links to. With no address, it has no link."""
    return as_umpire(using, id, token, lambda step: powers.set_site(step, site.address))


@router.post("/{id}/corrections", openapi_extra=shapes(Correction, CampaignView))
def correct(
    id: str, correction: Annotated[Correction, sent(Correction)], token: Token, using: Using
) -> Response:
    def act(step: Step) -> None:
        step.require(step.campaign.position.turn, Stage.ORDERS)
        corrections.correct(step, correction)

    return as_umpire(using, id, token, act)


@router.post("/{id}/amendments", openapi_extra=shapes(TypedResult, CampaignView))
def amend_result(
    id: str, new: Annotated[TypedResult, sent(TypedResult)], token: Token, using: Using
) -> Response:
    """Change a result that was entered, until the next moves. The dice stay the same."""

    def act(opened: Opened, step: Step) -> None:
        require_umpire(opened, token)
        amending.amend(step, using.campaigns.turn_record(opened, new.turn), new.site, new.result)

    return reply(campaign_view(using.campaigns.change(id, act)[0], UMPIRE))


@router.post("/{id}/rollbacks", openapi_extra=shapes(Rollback, CampaignView))
def roll_back(
    id: str, to: Annotated[Rollback, sent(Rollback)], token: Token, using: Using
) -> Response:
    """Back to before the moves of that turn."""

    def act(opened: Opened, step: Step) -> None:
        require_umpire(opened, token)
        corrections.roll_back(step, using.campaigns.turn_record(opened, to.turn), to.reason)

    return reply(campaign_view(using.campaigns.change(id, act)[0], UMPIRE))


def as_umpire(using: Services, id: str, token: str, act: Callable[[Step], None]) -> Response:
    def checked(opened: Opened, step: Step) -> None:
        require_umpire(opened, token)
        act(step)

    return reply(campaign_view(using.campaigns.change(id, checked)[0], UMPIRE))
