"""Signing in: the token in a private link is exchanged for a cookie."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from annales.club.contacts.links import key
from annales.engine.command import command
from annales.engine.errors import ForbiddenError
from annales.web import owner
from annales.web.access import COOKIES, Token
from annales.web.address import public_origin
from annales.web.base_path import base
from annales.web.installed import require_installed
from annales.web.messages import reply
from annales.web.rendering import page
from annales.web.services import Using

router = APIRouter()

_YEAR = 365 * 24 * 3600


def remember(answer: Response, cookie: str, token: str, path: str) -> Response:
    # Lax, so that a link in a mail opens the page; another site's form still gets no cookie.
    secure = (public_origin() or "").startswith("https:")
    answer.set_cookie(
        cookie, token, _YEAR, path=base() + path, secure=secure, httponly=True, samesite="lax"
    )
    return answer


@router.post("/campaigns/{id}/enter")
def enter_campaign(id: str, token: Token, using: Using) -> Response:
    bearer = using.campaigns.open(id).bearer_of(token)
    cookie = bearer if bearer in COOKIES else COOKIES[0]
    return remember(reply({}), cookie, token, f"/campaigns/{id}")


@router.get("/owner")
def owners_link() -> Response:
    require_installed("Hosting")
    return page("owner.html", entrance="/owner/enter")


@router.post("/owner/enter")
def enter_as_owner(request: Request) -> Response:
    require_installed("Hosting")
    token = owner.bearer_token(request)
    if not owner.is_owners(token):
        raise ForbiddenError(
            f"That is not the owner's link. The command “{command('owner')}” prints it."
        )
    return remember(reply({}), owner.COOKIE, token, "/")


@router.get("/owner/campaigns/{id}")
def to_the_umpires_link(id: str, using: Using) -> Response:
    opened = using.campaigns.open(id)
    return RedirectResponse(key(opened, base(), opened.campaign.umpire_token).link, 303)
