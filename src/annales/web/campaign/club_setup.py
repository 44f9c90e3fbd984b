"""Setting up a club's campaign: the form, and what it shows back while it is filled in."""

from datetime import datetime
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from msgspec import Meta, Struct

from annales.club import clock
from annales.club.contacts import roster
from annales.club.founding import LONGEST_CAMPAIGN
from annales.club.hosting import public_url
from annales.club.records.schedule import Calendar, likely_turns, time_zone
from annales.club.routine.deadlines import DAYS_TO_CHOOSE_STARTS
from annales.engine.errors import IllegalError
from annales.mithridates.bots import BOTS
from annales.mithridates.setup import FEWEST
from annales.scenarios.library import STANDARD_CAMPAIGN
from annales.web.campaign.mail_settings import mailbox_address
from annales.web.campaign.offers import Offer
from annales.web.messages import reply, sent
from annales.web.owner import require_owner
from annales.web.rendering import page, render
from annales.web.services import Using

router = APIRouter(
    prefix="/campaigns/new/club", dependencies=[Depends(require_owner)], include_in_schema=False
)


class Pasted(Struct, forbid_unknown_fields=True):
    text: Annotated[str, Meta(max_length=10_000)]


class Timing(Struct, forbid_unknown_fields=True):
    calendar: Calendar
    turns: Annotated[int, Meta(ge=1, le=LONGEST_CAMPAIGN)]
    choose_starts: bool


@router.get("")
def set_up(
    using: Using, key: Annotated[str, Query(alias="scenario")] = STANDARD_CAMPAIGN
) -> Response:
    scenario = using.library.campaign(key)
    offer = Offer(key, scenario)
    return page(
        "club/new.html",
        offer=offer,
        scenario=scenario,
        wins={size: offer.wins(size) for size in range(FEWEST, len(scenario.seats) + 1)},
        bots=BOTS,
        fewest=FEWEST,
        longest=LONGEST_CAMPAIGN,
        usual=Calendar(),
        days_to_choose=DAYS_TO_CHOOSE_STARTS,
        hosted=public_url(),
        mailbox=mailbox_address(),
    )


@router.post("/roster")
def read_roster(pasted: Annotated[Pasted, sent(Pasted)]) -> Response:
    return reply(roster.read(pasted.text))


@router.post("/calendar")
def likely_calendar(timing: Annotated[Timing, sent(Timing)]) -> Response:
    calendar, start = timing.calendar, clock.now()
    if calendar.has_ended(start):
        raise IllegalError(f"The end date, {calendar.end}, is not in the future.")
    if timing.choose_starts:
        start = calendar.deadline(start, DAYS_TO_CHOOSE_STARTS)
    table = render(
        "club/calendar.html",
        starts=start if timing.choose_starts else None,
        turns=likely_turns(calendar, start, timing.turns),
        when=partial(_day, zone=calendar.zone),
    )
    return reply({"html": table})


def _day(when: datetime, zone: str) -> str:
    there = when.astimezone(time_zone(zone))
    return f"{there:%a} {there.day} {there:%b %Y}"
