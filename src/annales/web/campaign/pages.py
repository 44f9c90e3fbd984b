"""A campaign's pages."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated
from urllib.parse import unquote

from fastapi import APIRouter, Cookie, Query, Response
from fastapi.responses import RedirectResponse
from markupsafe import Markup

from annales.atlas import campaign as atlas
from annales.channels.letters.sections.rules_summary import points
from annales.channels.replies.situations import situation_of
from annales.club import clock
from annales.club.acts import absences
from annales.club.acts.amending import amendable, obstacle
from annales.club.acts.claims import may_be_quick
from annales.club.acts.diplomacy import LONGEST_MESSAGE
from annales.club.acts.one_screen import is_curtained
from annales.club.acts.result_preview import foretold
from annales.club.founding import LONGEST_CAMPAIGN, usual_table
from annales.club.records import Stage, Theatre
from annales.club.static_edition import is_stranded
from annales.club.verifying import proofs
from annales.engine.errors import ForbiddenError, NotFoundError
from annales.mithridates import orders as language, quick_battle, setup
from annales.mithridates.bots import BOTS
from annales.mithridates.free_text import Situation
from annales.mithridates.model.battles import Battle
from annales.mithridates.model.event_queries import battles_in, revealed
from annales.mithridates.model.events import BattleDecided
from annales.mithridates.model.position import Position
from annales.mithridates.orders import Reading
from annales.mithridates.words.briefing import briefing
from annales.mithridates.words.report import ending, report
from annales.mithridates.words.variant import has_opening_vp
from annales.scenarios.library import STANDARD_CAMPAIGN
from annales.web.access import Token, Visit, Visiting, open_with, seat_of
from annales.web.base_path import base
from annales.web.campaign.api import TypedResult
from annales.web.campaign.drafts import Draft, develop, usual_draft
from annales.web.campaign.offers import Offer
from annales.web.campaign.replay import marches_in
from annales.web.messages import reply, sent
from annales.web.rendering import page
from annales.web.rulebook import rulebook
from annales.web.services import Services, Using

router = APIRouter(prefix="/campaigns")


@router.get("/new")
def set_up(
    using: Using,
    key: Annotated[str, Query(alias="scenario")] = STANDARD_CAMPAIGN,
    players: int | None = None,
) -> Response:
    scenario = using.library.campaign(key)
    offer = Offer(key, scenario)
    players = usual_table(scenario) if players is None else players
    seats = setup.opening(scenario, players).players
    return page(
        "campaign/new.html",
        offer=offer,
        scenario=scenario,
        players=players,
        sizes=range(setup.FEWEST, len(scenario.seats) + 1),
        starts={key: setup.starts(scenario, players, key) for key in seats},
        wins=offer.wins(players),
        confined=setup.board_for(scenario, players) is not scenario.board,
        bots=BOTS,
        longest=LONGEST_CAMPAIGN,
    )


@router.get("/rules")
def rules() -> Response:
    return page("rules.html", book=rulebook("annales.mithridates"))


@router.get("/{id}/rules")
def rules_in_play(visit: Visiting) -> Response:
    return campaign_page("campaign/rules.html", visit, book=rulebook("annales.mithridates"))


@router.get("/{id}/summary")
def rules_on_one_page(visit: Visiting) -> Response:
    return campaign_page("campaign/summary.html", visit, points=points(visit.opened))


@router.get("/{id}")
def present(visit: Visiting, using: Using, lifted: Annotated[str, Cookie()] = "") -> Response:
    """At one screen, `lifted` names the seat for which the curtain was last lifted."""
    here, curtained = f"{base()}/campaigns/{visit.opened.id}", is_curtained(visit.opened.campaign)
    if is_stranded(visit.opened.campaign):
        return RedirectResponse(f"{here}/desk")
    if curtained and visit.seat not in (None, unquote(lifted)):
        return RedirectResponse(here)
    answer = _board_page(visit, using)
    if curtained and not visit.seat:
        answer.delete_cookie("lifted", here)
    return answer


def _board_page(visit: Visit, using: Services) -> Response:
    opened, campaign = visit.opened, visit.opened.campaign
    number, board = campaign.position.turn, opened.theatre.board
    if campaign.stage in (Stage.BATTLES, Stage.OVER):
        return _turn_page(visit, using, campaign.last_moved)
    news = []
    if number > 1:
        record = using.campaigns.turn_record(opened, number - 1)
        lines = [
            line for part in report(board, record.before, record.events) for line in part.lines
        ]
        news = [line for line in lines if line.headline]
    drafted = view = starts = None
    if visit.seat and campaign.stage is Stage.STARTS:
        starts = setup.starts(opened.theatre.scenario, list(campaign.seats), visit.seat)
    elif visit.seat and campaign.position.players[visit.seat].at:
        view, saved = opened.view(visit.seat), campaign.sent.get(visit.seat)
        first = Draft(reading=Reading(saved.order, None)) if saved else usual_draft(view)
        drafted = develop(Situation(view), first)
    return campaign_page(
        "campaign/orders.html",
        visit,
        picture=picture(opened.theatre, campaign.position),
        news=news,
        curtained=is_curtained(campaign),
        starts=starts,
        view=view,
        drafted=drafted,
        examples=language.examples(board, campaign.position),
    )


@router.post("/{id}/draft")
def draft(id: str, draft: Annotated[Draft, sent(Draft)], token: Token, using: Using) -> Response:
    opened = using.campaigns.open(id)
    situation = situation_of(using.campaigns, opened, seat_of(opened, token))
    # The box holds the whole order, so what is typed there adds to nothing sent before.
    return reply(develop(replace(situation, sent=None, proposed=False), draft))


@router.post("/{id}/result")
def show_result(
    id: str, typed: Annotated[TypedResult, sent(TypedResult)], token: Token, using: Using
) -> Response:
    """What a result would mean, in words. Nothing is stored."""
    opened = open_with(using, id, token)
    record = using.campaigns.turn_record(opened, typed.turn)
    return reply(foretold(opened.theatre, opened.campaign, record, typed.site, typed.result))


@router.get("/{id}/turns/{number}")
def past_turn(number: int, visit: Visiting, using: Using) -> Response:
    return _turn_page(visit, using, number)


def _turn_page(visit: Visit, using: Services, number: int) -> Response:
    theatre, campaign = visit.opened.theatre, visit.opened.campaign
    record = using.campaigns.turn_record(visit.opened, number)
    battles, start = battles_in(record.events), revealed(record.before, record.events)
    waiting = campaign.turn.waiting if campaign.turn and number == campaign.position.turn else []
    final = campaign.outcome if number == campaign.position.turn - 1 else None
    entered = amendable(campaign, record) if visit.umpire else []
    return campaign_page(
        "campaign/turn.html",
        visit,
        number=number,
        record=record,
        picture=picture(theatre, record.after, [battle.site for battle in battles]),
        marches=marches_in(record.before, record.events),
        scene=_scene(visit.seat, battles, record.after),
        sections=report(theatre.board, record.before, record.events),
        battles=[(battle, briefing(theatre.board, start, battle)) for battle in battles],
        decided={e.site: e for e in record.events if isinstance(e, BattleDecided)},
        proofs=proofs(record) if record.secret else [],
        waiting=waiting,
        amendable=entered,
        unamendable=obstacle(theatre, campaign, record) if entered else "",
        quick={
            b.site: quick_battle.odds(b, theatre.board.rule_set)
            for b in waiting
            if may_be_quick(campaign, b)
        },
        ending=ending(campaign.position, final, theatre.board.names) if final else None,
    )


def _scene(seat: str | None, battles: Sequence[Battle], after: Position) -> list[str]:
    """Where a report's map opens: on the reader's battle, his army, or the first battle."""
    own = [battle.site for battle in battles if seat in battle.forces]
    army = after.players[seat].at if seat and seat in after.players else None
    return own or ([army] if army else [battle.site for battle in battles[:1]])


@router.get("/{id}/turns/{number}/battles/{index}")
def battle_briefing(number: int, index: int, visit: Visiting, using: Using) -> Response:
    record = using.campaigns.turn_record(visit.opened, number)
    battles = battles_in(record.events)
    if not 1 <= index <= len(battles):
        raise NotFoundError(f"Turn {number} had no such battle.")
    start = revealed(record.before, record.events)
    battle, campaign = battles[index - 1], visit.opened.campaign
    brief = briefing(visit.opened.theatre.board, start, battle)
    nights = campaign.nights if battle in campaign.unplayed else record.nights
    night = nights.get(battle.site)
    return campaign_page(
        "campaign/briefing.html", visit, number=number, brief=brief, night=night, before=start
    )


@router.get("/{id}/standings")
def standings(visit: Visiting, using: Using) -> Response:
    campaign, names = visit.opened.campaign, visit.opened.theatre.board.names
    return campaign_page(
        "campaign/standings.html",
        visit,
        position=campaign.standing,
        history=using.campaigns.positions(visit.opened, 2, campaign.position.turn),
        ending=ending(campaign.position, campaign.outcome, names) if campaign.outcome else None,
    )


@router.get("/{id}/messages")
def messages(visit: Visiting, using: Using) -> Response:
    if not visit.seat:
        raise ForbiddenError("Messages are for players. Open your own link to read yours.")
    own = using.campaigns.messages(visit.opened, visit.seat)
    return campaign_page("campaign/messages.html", visit, messages=own, longest=LONGEST_MESSAGE)


@router.get("/{id}/absence")
def absence(visit: Visiting) -> Response:
    if not visit.seat:
        raise ForbiddenError("Standing orders are for players. Open your own link to leave yours.")
    running = absences.running(visit.opened.campaign, visit.seat, clock.now())
    return campaign_page(
        "campaign/absence.html", visit, standing=running and absences.described(running)
    )


@router.get("/{id}/log")
def log(visit: Visiting, using: Using) -> Response:
    return campaign_page("campaign/log.html", visit, notes=using.campaigns.log(visit.opened))


def picture(theatre: Theatre, position: Position, battles: Sequence[str] = ()) -> Markup:
    return Markup(atlas.draw(theatre.board, theatre.survey, position, battles))


def campaign_page(template: str, visit: Visit, /, **context: object) -> Response:
    opened = visit.opened
    return page(
        template,
        visit=visit,
        campaign=opened.campaign,
        board=opened.theatre.board,
        opening_vp=has_opening_vp(opened.theatre.board.house),
        here=f"{base()}/campaigns/{opened.id}",
        **context,
    )
