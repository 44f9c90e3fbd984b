"""The players' API. The pages play through it too."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from msgspec import Struct

from annales.club import clock, verifying
from annales.club.acts import claims, diplomacy, one_screen, orders, powers, proposals
from annales.club.acts.powers import Reason
from annales.club.advice import advice_for
from annales.club.campaigns import Opened
from annales.club.founding import Name
from annales.club.records import Stage
from annales.club.records.dice import Proof
from annales.club.records.notices import UMPIRE, Message, Note
from annales.club.step import Step
from annales.engine.progress import Tell
from annales.mithridates.model.battles import Result
from annales.mithridates.model.events import Event
from annales.mithridates.orders import Receipt
from annales.mithridates.words.advice import Advice
from annales.web.access import Token, open_with, seat_of, seat_or_umpire
from annales.web.campaign.replies import CampaignView, campaign_view
from annales.web.messages import reply, sent, shapes
from annales.web.services import Services, Using
from annales.web.thinking import Thought

router = APIRouter(prefix="/api/campaigns/{id}")


class InTurn(Struct, forbid_unknown_fields=True):
    turn: int


class Orders(InTurn):
    text: str
    ready: bool = False


class Acceptance(InTurn):
    text: str  # the reading as it was shown, in case another has taken its place
    seat: Name | None = None  # for whom the umpire confirms it


class Start(Struct, forbid_unknown_fields=True):
    place: Name


class Report(InTurn):
    site: Name
    result: Result | None = None  # None asks for a quick battle


class TypedResult(InTurn):
    site: Name
    result: Result


class Verdict(InTurn):
    """On what the opponent has reported."""

    result: Result | None = None  # as he read it, in case the report has changed since
    agreed: bool = True
    cause: Reason = ""


class Writing(Struct, forbid_unknown_fields=True):
    to: list[Name]
    text: str


class Zone(Struct, forbid_unknown_fields=True):
    zone: Name


@router.put("/orders", openapi_extra=shapes(Orders, Receipt))
def send_orders(
    id: str, sending: Annotated[Orders, sent(Orders)], token: Token, using: Using
) -> Response:
    def act(opened: Opened, step: Step) -> Receipt:
        seat = seat_of(opened, token)
        step.require(sending.turn, Stage.ORDERS)
        receipt = orders.take(step, seat, sending.text, sending.ready, step.now)
        one_screen.recall_clients(step, seat)
        orders.move_if_all_ready(step)
        return receipt

    return reply(using.campaigns.change(id, act)[1])


@router.post("/acceptances", openapi_extra=shapes(Acceptance, CampaignView))
def accept_reading(
    id: str, accepted: Annotated[Acceptance, sent(Acceptance)], token: Token, using: Using
) -> Response:
    """Confirms the reading of a reply that was put back to its writer."""

    def act(opened: Opened, step: Step) -> str:
        step.require(accepted.turn, step.campaign.stage)
        if accepted.seat and opened.bearer_of(token) == UMPIRE:
            proposals.accept_for(step, accepted.seat, accepted.text)
        else:
            proposals.accept(step, seat_of(opened, token), step.now, accepted.text)
        if not step.campaign.by_hand:  # there the umpire makes the moves
            orders.move_if_all_ready(step)
        return opened.bearer_of(token)

    return reply(campaign_view(*using.campaigns.change(id, act)))


@router.get("", openapi_extra=shapes(gives=CampaignView))
def view_campaign(id: str, token: Token, using: Using) -> Response:
    opened = using.campaigns.open(id)
    return reply(campaign_view(opened, opened.bearer_of(token)))


def _thinking(id: str, token: Token, using: Using) -> Callable[[Tell], Advice]:
    opened = using.campaigns.open(id)
    return advice_for(opened, seat_of(opened, token), clock.now())


@router.get("/advice", openapi_extra=shapes(gives=Advice))
async def ask_advice(
    id: str,
    token: Token,
    work: Annotated[Callable[[Tell], Advice], Depends(_thinking)],
    using: Using,
) -> Response:
    """What the strategist would order in this seat, from what the seat knows."""
    return reply(await using.thinking.answer((id, token), work))


@router.get("/advice/thinking", openapi_extra=shapes(gives=Thought))
async def watch_adviser(id: str, token: Token, using: Using) -> Response:
    """Only the token that asked can see that he is thinking."""
    return reply(using.thinking.progress((id, token)))


@router.delete("/advice/thinking", openapi_extra=shapes())
async def stop_adviser(id: str, token: Token, using: Using) -> Response:
    """The request that awaits his advice is refused."""
    using.thinking.stop((id, token))
    return reply({})


@router.put("/start", openapi_extra=shapes(Start, CampaignView))
def choose_start(
    id: str, start: Annotated[Start, sent(Start)], token: Token, using: Using
) -> Response:
    def act(step: Step, seat: str) -> None:
        step.require(1, Stage.STARTS)
        orders.choose_start(step, seat, start.place, step.now)

    return as_seat(using, id, token, act)


@router.post("/results", openapi_extra=shapes(Report, CampaignView))
def report_battle(
    id: str, report: Annotated[Report, sent(Report)], token: Token, using: Using
) -> Response:
    """A player's report waits for his opponent. The umpire's counts at once."""

    def act(opened: Opened, step: Step) -> str:
        bearer = seat_or_umpire(opened, token)
        step.require(report.turn, Stage.BATTLES)
        if bearer == UMPIRE:
            powers.decide_battle(step, report.site, report.result)
        else:
            claims.report(step, bearer, report.result)
        return bearer

    return reply(campaign_view(*using.campaigns.change(id, act)))


@router.post("/verdicts", openapi_extra=shapes(Verdict, CampaignView))
def answer_report(
    id: str, verdict: Annotated[Verdict, sent(Verdict)], token: Token, using: Using
) -> Response:
    def act(step: Step, seat: str) -> None:
        step.require(verdict.turn, Stage.BATTLES)
        if verdict.agreed:
            claims.confirm(step, seat, lambda claim: claim.result == verdict.result)
        else:
            claims.dispute(step, seat, verdict.cause)

    return as_seat(using, id, token, act)


@router.post("/messages", openapi_extra=shapes(Writing, CampaignView))
def write(
    id: str, message: Annotated[Writing, sent(Writing)], token: Token, using: Using
) -> Response:
    return as_seat(
        using, id, token, lambda step, seat: diplomacy.send(step, seat, message.to, message.text)
    )


@router.put("/zone", openapi_extra=shapes(Zone, CampaignView))
def set_zone(id: str, own: Annotated[Zone, sent(Zone)], token: Token, using: Using) -> Response:
    """The time zone in which this player's mail also gives deadlines."""
    return as_seat(using, id, token, lambda step, seat: orders.set_zone(step, seat, own.zone))


@router.get("/messages", openapi_extra=shapes(gives=list[Message]))
def read_messages(id: str, token: Token, using: Using) -> Response:
    opened = using.campaigns.open(id)
    return reply(using.campaigns.messages(opened, seat_of(opened, token)))


@router.get("/log", openapi_extra=shapes(gives=list[Note]))
def read_log(id: str, token: Token, using: Using) -> Response:
    return reply(using.campaigns.log(open_with(using, id, token)))


@router.get("/turns/{number}", openapi_extra=shapes(gives=list[Event]))
def turn_events(id: str, number: int, token: Token, using: Using) -> Response:
    return reply(using.campaigns.turn_record(open_with(using, id, token), number).events)


@router.get("/turns/{number}/dice", openapi_extra=shapes(gives=list[Proof]))
def turn_dice(id: str, number: int, token: Token, using: Using) -> Response:
    """The seal, secret and rolls of a finished turn, and of each of its quick battles."""
    opened = open_with(using, id, token)
    record = using.campaigns.turn_record(opened, number)
    return reply(verifying.proofs(record))


def as_seat(using: Services, id: str, token: str, act: Callable[[Step, str], None]) -> Response:
    def checked(opened: Opened, step: Step) -> str:
        act(step, seat := seat_of(opened, token))
        return seat

    return reply(campaign_view(*using.campaigns.change(id, checked)))
