"""The API of campaigns. The pages play through it too."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from annales.club.campaigns import UMPIRE, Opened
from annales.club.founding import Plan
from annales.club.links import Links, links
from annales.club.records import Sent, Stage
from annales.club.umpire import Umpire, may_be_quick
from annales.engine.errors import IllegalError
from annales.mithridates.battles import Battle, Result
from annales.mithridates.events import Event
from annales.mithridates.language import Receipt
from annales.mithridates.orders import Demand
from annales.mithridates.position import Position
from annales.mithridates.turn import GameOver
from annales.web.campaign.access import Token, require_umpire, seat_of
from annales.web.messages import reply, sent, shapes
from annales.web.services import Using

router = APIRouter(prefix="/api/campaigns")


class InTurn(Struct, forbid_unknown_fields=True):
    turn: int


class Orders(InTurn):
    text: str
    ready: bool = False


class Report(InTurn):
    site: str
    result: Result | None = None  # None asks for a quick battle


class CampaignView(Struct, kw_only=True):
    id: str
    name: str
    seat: str | None  # None for the umpire
    turn: int
    last_turn: int | None
    stage: Stage
    position: Position
    have_sent: list[str]  # never what
    orders: Sent | None  # the seat's own
    demand: Demand | None  # by the seat, or of it
    battles: list[Battle]  # awaiting a result
    seal: str  # of this turn's dice
    outcome: GameOver | None


def campaign_view(opened: Opened, bearer: str) -> CampaignView:
    campaign, seat = opened.campaign, None if bearer == UMPIRE else bearer
    return CampaignView(
        id=opened.id,
        name=campaign.name,
        seat=seat,
        turn=campaign.position.turn,
        last_turn=campaign.options.last_turn,
        stage=campaign.stage,
        position=campaign.turn.position if campaign.turn else campaign.position,
        have_sent=sorted(campaign.sent),
        orders=campaign.sent.get(bearer),
        demand=opened.view(seat).demand if seat else None,
        battles=list(campaign.turn.waiting) if campaign.turn else [],
        seal=campaign.seal,
        outcome=campaign.outcome,
    )


@router.put("/{id}/orders", openapi_extra=shapes(Orders, Receipt))
def send_orders(
    id: str, orders: Annotated[Orders, sent(Orders)], token: Token, using: Using
) -> Response:
    def act(opened: Opened, umpire: Umpire) -> Receipt:
        seat = seat_of(opened, token)
        umpire.require(orders.turn, Stage.ORDERS)
        return umpire.take_orders(seat, orders.text, orders.ready)

    return reply(using.campaigns.change(id, act)[1])


@router.get("/{id}", openapi_extra=shapes(gives=CampaignView))
def view_campaign(id: str, token: Token, using: Using) -> Response:
    opened = using.campaigns.open(id)
    return reply(campaign_view(opened, opened.bearer_of(token)))


@router.post("", openapi_extra=shapes(Plan, Links))
def found_campaign(plan: Annotated[Plan, sent(Plan)], request: Request, using: Using) -> Response:
    return reply(links(using.campaigns.create(plan), str(request.base_url)))


@router.delete("/{id}", openapi_extra=shapes())
def delete_campaign(id: str, token: Token, using: Using) -> Response:
    require_umpire(using.campaigns.open(id), token)
    using.campaigns.store.delete(id)
    return reply({})


@router.post("/{id}/moves", openapi_extra=shapes(InTurn, CampaignView))
def make_moves(
    id: str, at: Annotated[InTurn, sent(InTurn)], token: Token, using: Using
) -> Response:
    """The umpire closes the orders now. Whoever has sent none stands still."""

    def act(opened: Opened, umpire: Umpire) -> None:
        require_umpire(opened, token)
        umpire.require(at.turn, Stage.ORDERS)
        umpire.make_moves()

    return reply(campaign_view(using.campaigns.change(id, act)[0], UMPIRE))


@router.post("/{id}/results", openapi_extra=shapes(Report, CampaignView))
def report_battle(
    id: str, report: Annotated[Report, sent(Report)], token: Token, using: Using
) -> Response:
    def act(opened: Opened, umpire: Umpire) -> None:
        require_umpire(opened, token)
        umpire.require(report.turn, Stage.BATTLES)
        battle = umpire.awaiting(report.site)
        if report.result:
            umpire.enter_result(battle, report.result)
        elif may_be_quick(opened.campaign, battle):
            umpire.settle_quickly(battle)
        else:
            raise IllegalError("This campaign's battles are fought on the table. Enter a result.")

    return reply(campaign_view(using.campaigns.change(id, act)[0], UMPIRE))


@router.get("/{id}/turns/{number}", openapi_extra=shapes(gives=list[Event]))
def turn_events(id: str, number: int, token: Token, using: Using) -> Response:
    opened = using.campaigns.open(id)
    opened.bearer_of(token)
    return reply(using.campaigns.turn_record(opened, number).events)
