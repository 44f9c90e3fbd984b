"""Who is asking. Scripts send a token; a browser trades its link's token for a cookie."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from annales.club.campaigns import Opened
from annales.club.notices import PUBLIC, UMPIRE
from annales.engine.errors import ForbiddenError
from annales.web.services import Using

COOKIES = ("seat", UMPIRE, PUBLIC)  # an umpire who also plays holds the first two


async def _token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise ForbiddenError("Send your token, in the header “Authorization: Bearer TOKEN”.")
    return token.strip()


Token = Annotated[str, Depends(_token)]


def seat_of(opened: Opened, token: str) -> str:
    if (bearer := opened.bearer_of(token)) in (UMPIRE, PUBLIC):
        raise ForbiddenError("Only a player may do that, with his own link.")
    return bearer


def require_umpire(opened: Opened, token: str) -> None:
    if opened.bearer_of(token) != UMPIRE:
        raise ForbiddenError("Only the umpire may do that.")


@dataclass
class Visit:
    """With neither a seat nor the umpire's rights, a visitor sees only what is public."""

    opened: Opened
    seat: str | None
    umpire: bool


def _visit(id: str, request: Request, using: Using, seat: str | None = None) -> Visit:
    opened = using.campaigns.open(id)
    people = opened.campaign.people
    if opened.campaign.one_screen:
        alone = people[0] if len(people) == 1 else None
        return Visit(opened, seat if seat in people else alone, umpire=True)
    bearers = set()
    for cookie in COOKIES:
        with suppress(ForbiddenError):  # a link that has been replaced
            bearers.add(opened.bearer_of(request.cookies.get(cookie, "")))
    return Visit(opened, next(iter(bearers - {UMPIRE, PUBLIC}), None), UMPIRE in bearers)


Visiting = Annotated[Visit, Depends(_visit)]
