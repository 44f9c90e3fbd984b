"""The home page, and the page that says how to install Annales."""

from fastapi import APIRouter, Request, Response

from annales.scenarios import library
from annales.scenarios.catalogue import CHALLENGES
from annales.scenarios.library import STANDARD_ANNALS, STANDARD_CAMPAIGN
from annales.solo.games import halls_of_fame
from annales.solo.saves import LARGEST_FILE
from annales.web.challenges import cards
from annales.web.front_page import front
from annales.web.owner import is_owner
from annales.web.rendering import page
from annales.web.services import Using

router = APIRouter()

_OFFERED_APART = (STANDARD_ANNALS, STANDARD_CAMPAIGN, *CHALLENGES)


@router.get("/")
def home(request: Request, using: Using) -> Response:
    if not is_owner(request):
        return page("owner.html", entrance=None)
    damaged: list[str] = []
    games = using.games.listed(damaged)
    campaigns = using.campaigns.listed(damaged) if using.has_campaigns() else []
    saves = using.saves.listed(damaged)
    link = request.query_params  # not declared: FastAPI's first parameter costs it a long import
    halls = halls_of_fame(games)
    going = [game for game in games if not game.summary.over]
    return page(
        "home.html",
        front=front(using, going, link.get("scenario", ""), link.get("seed", "")),
        newcomer=not games,
        scenarios=[one for one in library.shipped() if one.key not in _OFFERED_APART],
        challenges=cards(halls),
        games=going,
        campaigns=campaigns,
        saves=saves,
        damaged=len(damaged),
        hall=halls.pop(None, []),
        other_halls=halls,
        largest_file=LARGEST_FILE,
    )


@router.get("/installed-app")
def installed_app() -> Response:
    return page("installed_app.html", refused=None)
