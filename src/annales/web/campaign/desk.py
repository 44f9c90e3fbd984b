"""The umpire's desk. What it shows is chosen here, since he may be a player too."""

from collections import Counter
from functools import partial
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Request, Response
from markupsafe import Markup
from msgspec import Meta, Struct

from annales.channels.by_hand import ByHand
from annales.channels.letters.subjects import LABELS, PRIVATE
from annales.club import clock, static_edition
from annales.club.acts import joining
from annales.club.acts.claims import described
from annales.club.acts.proposals import umpire_may_see
from annales.club.acts.seating import NEWCOMERS_DAYS
from annales.club.campaigns import Opened
from annales.club.contacts import ways
from annales.club.contacts.links import Key, are_logged, links, show
from annales.club.hosting import public_url
from annales.club.records import Campaign, Way
from annales.club.records.notices import PUBLIC, UMPIRE, Notice
from annales.club.records.schedule import spoken
from annales.club.routine import grace
from annales.club.routine.overdue import why_not_carried
from annales.club.step import Step
from annales.club.turn_link import boards
from annales.engine.codec import unpack
from annales.engine.errors import ForbiddenError, NotFoundError
from annales.mithridates.bots import BOTS
from annales.mithridates.model.battles import Battle
from annales.store.post import Arrival, Fate, Parcel
from annales.web.access import Token, Visiting, require_umpire
from annales.web.address import address_for
from annales.web.campaign.mail_settings import last_round, mailbox_address, mailbox_trouble
from annales.web.campaign.pages import campaign_page
from annales.web.campaign.umpire_api import as_umpire
from annales.web.installed import is_installed, require_installed
from annales.web.messages import reply, sent, shapes
from annales.web.owner import is_owner, require_owner
from annales.web.services import Services, Using

router = APIRouter()


class Chat(Struct, forbid_unknown_fields=True):
    urls: Annotated[list[Annotated[str, Meta(max_length=1000)]], Meta(max_length=5)]


class Outgoing(NamedTuple):
    """All that the umpire learns of a letter in the outbox."""

    failed: bool
    reader: str
    topic: str
    cause: str


@router.get("/campaigns/{id}/desk", include_in_schema=False)
def desk(visit: Visiting, request: Request, using: Using) -> Response:
    opened, campaign = visit.opened, visit.opened.campaign
    if not visit.umpire:
        raise ForbiddenError("The desk is the umpire's. If that is you, open your umpire's link.")
    if campaign.calendar is None:
        raise NotFoundError("A campaign played round one screen has no desk.")
    owner, deadline = is_owner(request), campaign.deadline
    overdue = bool(deadline and not campaign.paused and deadline.due <= clock.now())
    by_mail = bool(campaign.addresses) and is_installed()
    parcels = using.campaigns.post.parcels(opened.id, Fate.WAITING, Fate.FAILED)
    parcels = parcels if is_installed() else []  # nothing here could send them
    if campaign.umpire_plays:
        parcels = [one for one in parcels if unpack(one.body, Notice).topic not in PRIVATE]
    waiting = campaign.turn.waiting if campaign.turn else []
    stage_opened = campaign.opened.timestamp() if campaign.opened else 0
    strays = _strays(using, opened, owner and by_mail)
    return campaign_page(
        "club/desk.html",
        visit,
        when=partial(spoken, zone=campaign.calendar.zone),
        heading_of=_heading_of,
        owner=owner,
        hosted=public_url(),
        overdue=overdue,
        battles=[(battle, *_state_of(campaign, battle, overdue)) for battle in waiting],
        why_not_carried=partial(why_not_carried, campaign, now=clock.now()),
        by_mail=by_mail,
        trouble=mailbox_trouble(owner) if by_mail else None,
        links=links(opened, address_for(request)),
        links_logged=are_logged(campaign),
        outbox=sorted(Counter(_outgoing(campaign, parcel) for parcel in parcels).items()),
        strays=strays,
        new_strays=bool(strays) and strays[0].received >= stage_opened,
        readings=campaign.proposals if umpire_may_see(campaign) else {},
        silent=_silent(campaign),
        post=ByHand(using.campaigns, opened).waiting() if campaign.by_hand else None,
        chats=[url.partition("://")[0] for url in campaign.news_urls],
        stranded=static_edition.is_stranded(campaign),
        needs_backup=static_edition.needs_backup(campaign),
        needs_scenario=boards.needs_file(opened.theatre),
        bots=BOTS,
        vacancies=joining.vacancies(opened.theatre, campaign),
        mailbox=(mailbox := mailbox_address()),
        obstacles={way: ways.obstacle(campaign, way, mailbox) for way in Way},
        may_give_grace=campaign.grace_days and grace.may_begin(campaign),
        newcomers_days=NEWCOMERS_DAYS,
        **(last_round() if owner and by_mail else {}),
    )


def _heading_of(thing: Markup) -> str:
    """What a thing to do is called while it is folded away."""
    return Markup(str.partition(thing, "</h3>")[0]).striptags()


def _silent(campaign: Campaign) -> str:
    """Who has sent nothing, by seat and person."""
    players, seats = campaign.position.players, campaign.seats
    names = ((players[key].name, seats[key].person) for key in campaign.laggards())
    return ", ".join(f"{seat} ({person})" if person else seat for seat, person in names)


def _state_of(campaign: Campaign, battle: Battle, overdue: bool) -> tuple[str, bool]:
    """How the battle stands, and whether it needs the umpire."""
    late = " Its time has run out." * overdue
    if (claim := campaign.claims.get(battle.site)) is None:
        return f"Neither side has reported.{late}", overdue
    reporter = campaign.position.players[claim.by].name
    verb = "reports" if claim.result else "proposes"
    said = f"{reporter} {verb} {described(campaign.position, claim.result)}."
    if claim.disputed:
        return f"{said} {claim.objection or 'His opponent disputes it.'}", True
    if any(campaign.seats[key].bot for key in battle.forces):
        return f"{said} His opponent is a bot, so it is yours to confirm.", True
    return f"{said} His opponent has not answered.{late}", overdue


def _outgoing(campaign: Campaign, parcel: Parcel) -> Outgoing:
    notice, failed = unpack(parcel.body, Notice), parcel.fate == Fate.FAILED
    readers = {key: player.name for key, player in campaign.position.players.items()}
    readers |= {UMPIRE: "You", PUBLIC: "The club's chat"}
    return Outgoing(failed, readers[notice.to], LABELS[notice.topic], parcel.error or "")


def _strays(using: Services, opened: Opened, unaddressed: bool) -> list[Arrival]:
    post = using.campaigns.post
    strays = post.strays(opened.id) + (post.strays(None) if unaddressed else [])
    if opened.campaign.umpire_plays:
        strays = [stray._replace(subject="", text="") for stray in strays]
    return sorted(strays, key=lambda stray: -stray.received)


@router.post("/api/campaigns/{id}/seats/{seat}/link", openapi_extra=shapes(gives=Key))
def show_link(id: str, seat: str, request: Request, token: Token, using: Using) -> Response:
    """The link of a player who gets none by mail. The log says that the umpire has seen it."""
    require_installed("A link that another person can open")

    def act(opened: Opened, step: Step) -> Key:
        require_umpire(opened, token)
        return show(opened, step, seat, address_for(request))

    return reply(using.campaigns.change(id, act)[1])


@router.post("/api/campaigns/{id}/retries", openapi_extra=shapes())
def try_again(id: str, token: Token, using: Using) -> Response:
    """Put the letters that failed back in the outbox, due at once."""
    require_installed("A mailbox")
    require_umpire(using.campaigns.open(id), token)
    post = using.campaigns.post
    for parcel in post.parcels(id, Fate.FAILED):
        post.settle(parcel, Fate.WAITING, parcel.error)
        post.claim(parcel, until=clock.now().timestamp())
    return reply({})


@router.put(
    "/api/campaigns/{id}/chat", dependencies=[Depends(require_owner)], openapi_extra=shapes(Chat)
)
def set_chat(id: str, chat: Annotated[Chat, sent(Chat)], token: Token, using: Using) -> Response:
    """Where public news goes. Only the owner may choose whom the server calls."""
    require_installed("News in a chat")
    from annales.channels.chat import require_understood  # slow to import

    require_umpire(using.campaigns.open(id), token)
    urls = list(dict.fromkeys(url.strip() for url in chat.urls if url.strip()))
    require_understood(urls)

    def act(step: Step) -> None:
        step.campaign.news_urls = urls
        step.log(f"The umpire {'set up' if urls else 'stopped'} public news in the club's chat.")

    return as_umpire(using, id, token, act)
