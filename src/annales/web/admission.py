"""Who may use which route of a hosted server.

A route is the owner's alone, unless it is listed here or takes a campaign's `Token` or `Visiting`.
Those two admit whoever holds a token of the campaign `{id}`; the route decides what he may do.
"""

from collections.abc import Iterator
from contextlib import suppress

from fastapi import Request
from fastapi.dependencies.models import Dependant

from annales.club.campaigns import Campaigns
from annales.club.records.notices import PUBLIC
from annales.engine.errors import ForbiddenError, NotFoundError
from annales.web.access import WHAT_IF, bearers, cookie_tokens, sent_token, visit_of
from annales.web.owner import OWNER_ONLY, bearer_token, is_owner
from annales.web.rates import Rate, Rates, address_of

OPEN_TO_ALL = {
    ("GET", "/"),  # which shows a stranger no list
    ("GET", "/rules"),
    ("GET", "/campaigns/rules"),
    ("GET", "/openapi.json"),
    ("GET", "/owner"),
    ("POST", "/owner/enter"),
}
OPEN_TO_PLAYERS = {("POST", "/what-if/trials"), ("POST", "/what-if/files")}
ADVICE = "/api/campaigns/{id}/advice"

# The same whether or not the campaign exists.
_PRIVATE = "This campaign is private. Open your own link to it, or ask the umpire for a new one."


class Admission:
    """A dependency of every route, so it runs before any body is read."""

    def __init__(self, campaigns: Campaigns) -> None:
        self._campaigns = campaigns
        self._rates = Rates()

    def __call__(self, request: Request) -> None:
        if is_owner(request):
            return
        route = request.method, request.scope["route"].path
        needs = set(_dependencies(request.scope["route"].dependant))
        campaign = request.path_params.get("id")
        if route in OPEN_TO_ALL:
            self._rates.count(Rate.STRANGER, address_of(request))
        elif route in OPEN_TO_PLAYERS:
            self._admit_to_what_if(request)
        elif campaign and visit_of in needs:
            self._admit_bearer(request, campaign, cookie_tokens(request))
        elif campaign and sent_token in needs:
            self._admit_bearer(request, campaign, [bearer_token(request)])
            if request.scope["route"].path == ADVICE:
                self._rates.count(Rate.ADVICE, bearer_token(request))
        else:
            raise self._refusal(request, OWNER_ONLY)

    def _admit_bearer(self, request: Request, campaign: str, tokens: list[str]) -> None:
        held = self._bearers(campaign, tokens)
        if not held:
            raise self._refusal(request, _PRIVATE)
        bearer, token = next(iter(held.items()))
        # Spectators share one token, and one of them must not use up the others' allowance.
        self._rates.count(Rate.TOKEN, token + (address_of(request) if bearer == PUBLIC else ""))

    def _admit_to_what_if(self, request: Request) -> None:
        campaign, _, token = request.cookies.get(WHAT_IF, "").partition(".")
        if not self._bearers(campaign, [token]).keys() - {PUBLIC}:
            raise self._refusal(request, "Open the what-if board from your own campaign's page.")
        self._rates.count(Rate.WHAT_IF, token)

    def _bearers(self, campaign: str, tokens: list[str]) -> dict[str, str]:
        """A campaign at one screen shows every seat's secrets, so only the owner may open it."""
        if any(tokens):
            with suppress(NotFoundError):
                opened = self._campaigns.open(campaign)
                return {} if opened.campaign.one_screen else bearers(opened, tokens)
        return {}

    def _refusal(self, request: Request, reason: str) -> ForbiddenError:
        self._rates.count(Rate.STRANGER, address_of(request))
        return ForbiddenError(reason)


def _dependencies(dependant: Dependant) -> Iterator[object]:
    for needed in dependant.dependencies:
        yield needed.call
        yield from _dependencies(needed)
