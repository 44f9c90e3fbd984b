"""The pages that belong to no one game in progress."""

from fastapi import APIRouter, Request, Response

from annales import library
from annales.library import STANDARD_ANNALS, STANDARD_CAMPAIGN
from annales.solo.saves import LARGEST_FILE
from annales.web.owner import is_owner
from annales.web.rendering import page
from annales.web.rulebook import rulebook
from annales.web.services import Using

router = APIRouter()


@router.get("/")
def home(request: Request, using: Using) -> Response:
    if not is_owner(request):
        return page("owner.html", entrance=None)
    halls, standard = using.games.halls_of_fame(), (STANDARD_ANNALS, STANDARD_CAMPAIGN)
    games, campaigns, saves = using.games.listed(), using.campaigns.listed(), using.saves.listed()
    stores = (using.games.store, using.campaigns.store, using.saves.store)
    stored = sum(len(store.listings()) for store in stores)
    return page(
        "home.html",
        scenarios=[one for one in library.shipped() if one.key not in standard],
        games=[game for game in games if not game.summary.over],
        campaigns=campaigns,
        saves=saves,
        damaged=stored - len(games) - len(campaigns) - len(saves),
        hall=halls.pop(None, []),
        other_halls=halls,
        largest_file=LARGEST_FILE,
    )


@router.get("/rules")
def rules() -> Response:
    return page("rules.html", book=rulebook("annales.rome"))
