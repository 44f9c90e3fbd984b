"""The API for club nights: dates, stand-ins, lent troops, addresses and overdue battles."""

from typing import Annotated

from fastapi import APIRouter, Response
from msgspec import Meta, Struct, field

from annales.club.acts import arranging, powers
from annales.club.campaigns import Opened
from annales.club.founding import Name
from annales.club.records import Stage
from annales.club.records.nights import Overdue, StandIn, Troops
from annales.club.step import Step
from annales.engine.errors import NotFoundError
from annales.web.access import Token, seat_or_umpire
from annales.web.campaign.api import InTurn, as_seat
from annales.web.campaign.replies import CampaignView, campaign_view
from annales.web.campaign.umpire_api import as_umpire
from annales.web.downloads import download
from annales.web.messages import reply, sent, shapes
from annales.web.services import Using

router = APIRouter(prefix="/api/campaigns/{id}")


class Arrangement(InTurn):
    """Whatever is left out stays as it is, and an empty text takes it back."""

    site: Name
    when: Annotated[str, Meta(max_length=200)] | None = None  # in words, or “2027-01-14 19:30”
    stand_ins: Annotated[dict[Name, StandIn], Meta(max_length=2)] = field(default_factory=dict)


class Postponement(InTurn):
    site: Name


class Contingent(InTurn):
    troops: Troops | None = None
    commanding: bool | None = None


class Sharing(Struct, forbid_unknown_fields=True):
    shared: bool


class OverdueChoice(Struct, forbid_unknown_fields=True):
    overdue: Overdue


@router.put("/night", openapi_extra=shapes(Arrangement, CampaignView))
def arrange_game(
    id: str, asked: Annotated[Arrangement, sent(Arrangement)], token: Token, using: Using
) -> Response:
    """By either of the battle's players, or by the umpire."""

    def act(opened: Opened, step: Step) -> str:
        by = seat_or_umpire(opened, token)
        step.require(asked.turn, step.campaign.stage)
        battle = arranging.battle_at(step, asked.site, by)
        if asked.when is not None:
            arranging.fix_date(step, by, battle, asked.when.strip(), step.now)
        for seat, person in asked.stand_ins.items():
            arranging.name_stand_in(step, by, battle, seat, person)
        return by

    return reply(campaign_view(*using.campaigns.change(id, act)))


@router.put("/contingent", openapi_extra=shapes(Contingent, CampaignView))
def describe_contingent(
    id: str, lent: Annotated[Contingent, sent(Contingent)], token: Token, using: Using
) -> Response:
    """What troops a lender sends, and whether he comes to command them."""

    def act(step: Step, seat: str) -> None:
        step.require(lent.turn, step.campaign.stage)
        if lent.troops is not None:
            arranging.state_troops(step, seat, lent.troops)
        if lent.commanding is not None:
            arranging.take_command(step, seat, lent.commanding)

    return as_seat(using, id, token, act)


@router.put("/address-sharing", openapi_extra=shapes(Sharing, CampaignView))
def share_address(
    id: str, wish: Annotated[Sharing, sent(Sharing)], token: Token, using: Using
) -> Response:
    return as_seat(
        using, id, token, lambda step, seat: arranging.share_address(step, seat, wish.shared)
    )


@router.put("/overdue", openapi_extra=shapes(OverdueChoice, CampaignView))
def choose_overdue(
    id: str, choice: Annotated[OverdueChoice, sent(OverdueChoice)], token: Token, using: Using
) -> Response:
    return as_umpire(using, id, token, lambda step: arranging.choose_overdue(step, choice.overdue))


@router.post("/overdue-battles", openapi_extra=shapes(InTurn, CampaignView))
def deal_with_overdue(
    id: str, at: Annotated[InTurn, sent(InTurn)], token: Token, using: Using
) -> Response:
    """Does to each overdue battle what the umpire chose beforehand."""

    def act(step: Step) -> None:
        step.require(at.turn, Stage.BATTLES)
        arranging.apply_overdue(step)

    return as_umpire(using, id, token, act)


@router.post("/postponements", openapi_extra=shapes(Postponement, CampaignView))
def postpone(
    id: str, asked: Annotated[Postponement, sent(Postponement)], token: Token, using: Using
) -> Response:
    """Carries an unreported battle over to the next turn, whether or not it is overdue."""

    def act(step: Step) -> None:
        step.require(asked.turn, Stage.BATTLES)
        powers.postpone_battle(step, asked.site)

    return as_umpire(using, id, token, act)


@router.get("/nights/calendar", openapi_extra=shapes())
def games_calendar(id: str, token: Token, using: Using) -> Response:
    """A seat's own games as an .ics file; for anyone else, all of them."""
    from annales.channels.letters.calendar_file import games_entries  # slow to import

    opened = using.campaigns.open(id)
    if (entries := games_entries(opened, opened.bearer_of(token))) is None:
        raise NotFoundError("No game has a date, so there is nothing to put in a calendar.")
    return download(entries, "club-night.ics", "text/calendar")
