"""Every route but the home page's. Importing this imports nearly all of Annales."""

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse

from annales.web import entrance, messages, rulebook
from annales.web.campaign import (
    api as campaign_api,
    by_hand_api,
    club_setup,
    desk,
    files as campaign_files,
    gazette,
    gazette_api,
    mail_settings,
    nights_api,
    pages as campaign_pages,
    paste_api,
    seats_api,
    turn_link,
    umpire_api,
    what_if,
)
from annales.web.rome import api, chronicle, lab_api, lab_pages, pages, screen, sharing
from annales.web.scenarios import api as scenario_api, pages as scenario_pages


def add_to(app: FastAPI) -> None:
    app.include_router(entrance.router, include_in_schema=False)
    app.include_router(api.router)
    app.include_router(lab_api.router)
    app.include_router(lab_pages.router, include_in_schema=False)
    app.include_router(campaign_api.router)
    app.include_router(umpire_api.router)
    app.include_router(nights_api.router)
    app.include_router(seats_api.router)
    app.include_router(campaign_files.router)
    app.include_router(turn_link.router)
    app.include_router(gazette_api.router)
    app.include_router(scenario_api.router)
    app.include_router(scenario_pages.router, include_in_schema=False)
    app.include_router(paste_api.router)
    for organising in (club_setup.router, desk.router, by_hand_api.router, mail_settings.router):
        app.include_router(organising)
    for module in (screen, pages, chronicle, sharing, what_if, gazette, campaign_pages, rulebook):
        app.include_router(module.router, include_in_schema=False)
    app.add_api_route("/openapi.json", _describe, include_in_schema=False)


def _describe(request: Request) -> Response:
    return JSONResponse(messages.describe(request.app))
