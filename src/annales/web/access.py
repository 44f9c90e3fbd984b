"""Who is asking. Scripts send a token; a browser trades its link's token for a cookie."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from annales.club.campaigns import Opened
from annales.club.hosting import public_url
from annales.club.records.notices import PUBLIC, UMPIRE
from annales.club.static_edition import caught_up
from annales.engine.errors import ForbiddenError
from annales.web.owner import bearer_token
from annales.web.services import Services, Using

COOKIES = ("seat", UMPIRE, PUBLIC)  # an umpire who also plays holds the first two
WHAT_IF = "what-if"  # the cookie of the what-if board: a campaign's id, a dot and a token


async def sent_token(request: Request) -> str:
    if not (token := bearer_token(request)):
        raise ForbiddenError("Send your token, in the header “Authorization: Bearer TOKEN”.")
    return token


Token = Annotated[str, Depends(sent_token)]


def seat_of(opened: Opened, token: str) -> str:
    if (bearer := opened.bearer_of(token)) in (UMPIRE, PUBLIC):
        raise ForbiddenError("Only a player may do that, with his own link.")
    return bearer


def seat_or_umpire(opened: Opened, token: str) -> str:
    return UMPIRE if opened.bearer_of(token) == UMPIRE else seat_of(opened, token)


def open_with(using: Services, id: str, token: str) -> Opened:
    """Any of the campaign's tokens opens what is public."""
    opened = using.campaigns.open(id)
    opened.bearer_of(token)
    return opened


def require_umpire(opened: Opened, token: str) -> None:
    if opened.bearer_of(token) != UMPIRE:
        raise ForbiddenError("Only the umpire may do that.")


def cookie_tokens(request: Request) -> list[str]:
    return [request.cookies[cookie] for cookie in COOKIES if cookie in request.cookies]


def bearers(opened: Opened, tokens: Iterable[str]) -> dict[str, str]:
    """Each bearer with his token, leaving out those of links that have been replaced."""
    known = {}
    for token in tokens:
        with suppress(ForbiddenError):
            known[opened.bearer_of(token)] = token
    return known


@dataclass
class Visit:
    """With neither a seat nor the umpire's rights, a visitor sees only what is public."""

    opened: Opened
    seat: str | None
    umpire: bool


def visit_of(id: str, request: Request, using: Using, seat: str | None = None) -> Visit:
    """On a hosted server, `admission` has already turned strangers away."""
    opened = caught_up(using.campaigns, using.campaigns.open(id))
    people = opened.campaign.people
    if opened.campaign.one_screen:
        alone = people[0] if len(people) == 1 else None
        return Visit(opened, seat if seat in people else alone, umpire=True)
    held = bearers(opened, cookie_tokens(request)).keys()
    # Whoever is at the computer is the umpire, unless he came by somebody's link.
    umpire = UMPIRE in held or not (held or public_url())
    return Visit(opened, next(iter(held - {UMPIRE, PUBLIC}), None), umpire)


Visiting = Annotated[Visit, Depends(visit_of)]
