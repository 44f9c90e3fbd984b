"""The library, and a scenario's preview."""

from fastapi import APIRouter, Response
from markupsafe import Markup

from annales.atlas import annals
from annales.club.founding import theatre_on
from annales.mithridates import setup
from annales.rome.model.scenario import Scenario as AnnalsScenario
from annales.rome.phases import p0_opening as opening
from annales.rome.view import View
from annales.scenarios import library
from annales.scenarios.tables.grids import LARGEST_UPLOAD
from annales.web.campaign.pages import picture
from annales.web.rendering import page
from annales.web.scenarios.api import describe
from annales.web.services import Using

router = APIRouter(prefix="/scenarios")


@router.get("")
def shelves(using: Using) -> Response:
    return page(
        "scenarios/library.html",
        shipped=library.shipped(),
        uploaded=using.library.uploaded(),
        largest=LARGEST_UPLOAD,
    )


@router.get("/{key}")
def preview(key: str, using: Using) -> Response:
    scenario = using.library.scenario(key)
    return page(
        "scenarios/scenario.html",
        entry=describe(using.library, key, scenario),
        map=_opening_map(scenario),
        largest=LARGEST_UPLOAD,
    )


def _opening_map(scenario: library.AnyScenario) -> Markup:
    if isinstance(scenario, AnnalsScenario):
        return Markup(annals.draw(scenario, View(opening.set_up(scenario, 1)).position()))
    everyone = len(scenario.seats)
    theatre = theatre_on(scenario, setup.board_for(scenario, everyone))
    return picture(theatre, setup.opening(scenario, everyone))
