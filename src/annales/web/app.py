"""The application: its routes, its files, and how a refusal is answered."""

import logging
import mimetypes
from http import HTTPStatus

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import Lifespan

from annales.club.hosting import public_url
from annales.engine import errors
from annales.scenarios.tables.mistakes import ScenarioError
from annales.store.database import Database
from annales.web import entrance, home, messages
from annales.web.address import public_origin, public_path
from annales.web.admission import Admission
from annales.web.base_path import UnderBase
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
    rules_summary,
    seats_api,
    turn_link,
    umpire_api,
    what_if,
)
from annales.web.guard import Guard
from annales.web.installed import NotInstalledError
from annales.web.plain_errors import reworded, wrong_address
from annales.web.rendering import page
from annales.web.rome import api, chronicle, lab_api, lab_pages, pages, screen, sharing
from annales.web.scenarios import api as scenario_api, pages as scenario_pages
from annales.web.services import Services

_STATUS: dict[type[Exception], HTTPStatus] = {
    errors.StaleError: HTTPStatus.CONFLICT,
    errors.ForbiddenError: HTTPStatus.FORBIDDEN,
    NotInstalledError: HTTPStatus.FORBIDDEN,
    errors.NotFoundError: HTTPStatus.NOT_FOUND,
    errors.TooLargeError: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    errors.TooManyError: HTTPStatus.TOO_MANY_REQUESTS,
    errors.StorageError: HTTPStatus.SERVICE_UNAVAILABLE,
}
_NOWHERE = "Annales has nothing like that at this address. Check the link."

# Some Windows registries call scripts plain text, and browsers then refuse to run them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")


def create_app(database: Database, lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    public, services = public_origin(), Services(database)
    checks = [Depends(Admission(services.campaigns))] if public else []
    # FastAPI's own documentation pages need the internet.
    app = FastAPI(title="Annales", openapi_url=None, dependencies=checks, lifespan=lifespan)
    app.root_path, app.state.services = public_path(), services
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
    app.include_router(rules_summary.router)
    app.include_router(paste_api.router)
    for organising in (club_setup.router, desk.router, by_hand_api.router, mail_settings.router):
        app.include_router(organising)
    for module in (screen, pages, chronicle, sharing, what_if, gazette, campaign_pages, home):
        app.include_router(module.router, include_in_schema=False)
    app.add_api_route("/openapi.json", _describe, include_in_schema=False)
    app.mount("/static", StaticFiles(packages=[("annales.web", "static")]))
    app.mount("/fonts", StaticFiles(packages=[("fontpkg_eb_garamond", "files")]))
    for refusal in (errors.RefusalError, HTTPException, RequestValidationError):
        app.add_exception_handler(refusal, _refuse)
    app.add_middleware(Guard, public=public)
    app.add_middleware(UnderBase)
    return app


def _describe(request: Request) -> Response:
    return JSONResponse(messages.describe(request.app))


def _refuse(request: Request, refusal: Exception) -> Response:
    status: int = _STATUS.get(type(refusal), HTTPStatus.UNPROCESSABLE_ENTITY)
    detail, headers = reworded(refusal), None
    if isinstance(refusal, HTTPException):
        status, headers = refusal.status_code, refusal.headers
        detail = _NOWHERE if refusal.detail == HTTPStatus(status).phrase else refusal.detail
    elif isinstance(refusal, RequestValidationError):
        detail = " ".join(map(wrong_address, refusal.errors()))
    elif isinstance(refusal, errors.StorageError) and public_url():
        logging.getLogger(__name__).error(detail)  # it names files and servers
        detail = "The server cannot reach its games just now. Try again in a few minutes."
    if "text/html" in request.headers.get("accept", ""):
        if isinstance(refusal, NotInstalledError):
            return page("installed_app.html", status, refused=refusal.need)
        return page("refusal.html", status, detail=detail, entrance=entrance.of(request, refusal))
    if isinstance(refusal, ScenarioError):
        return messages.reply(messages.Refusal(refusal.heading, refusal.mistakes), status)
    return messages.reply(messages.Refusal(detail), status, headers)
