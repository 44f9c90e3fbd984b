"""Recognising the owner: any local user or, on a hosted server, whoever has his token."""

from hmac import compare_digest

from fastapi import Request

from annales.club.hosting import public_url
from annales.engine.command import command
from annales.engine.errors import ForbiddenError
from annales.web.owner_token import owner_token

COOKIE = "owner"
OWNER_ONLY = (
    "Only the owner of this server may do that. A player needs his own private link; "
    f"the command “{command('owner')}” prints the owner's."
)


def bearer_token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def is_owners(token: str) -> bool:
    return bool(token) and compare_digest(token.encode(), owner_token().encode())


def is_owner(request: Request) -> bool:
    if not public_url():
        return True
    return is_owners(bearer_token(request)) or is_owners(request.cookies.get(COOKIE, ""))


async def require_owner(request: Request) -> None:
    if not is_owner(request):
        raise ForbiddenError(OWNER_ONLY)
