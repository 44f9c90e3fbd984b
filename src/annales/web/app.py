"""The application: its files, its guards, and how a refusal is answered."""

import logging
import mimetypes
from http import HTTPStatus

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import Lifespan

from annales.club.hosting import public_url
from annales.engine import errors
from annales.scenarios.tables.mistakes import ScenarioError
from annales.store.database import Database
from annales.web import home, messages
from annales.web.address import public_origin, public_path
from annales.web.base_path import UnderBase, base
from annales.web.guard import Guard
from annales.web.installed import NotInstalledError
from annales.web.plain_errors import reworded, wrong_address
from annales.web.rendering import page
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


def create_app(database: Database) -> FastAPI:
    app = home_only(database)
    complete(app)
    return app


def home_only(database: Database, lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    """The home page and its files, which need a small part of the code. `complete` it later."""
    public, services, checks = public_origin(), Services(database), []
    if public:
        from annales.web.admission import Admission

        checks.append(Depends(Admission(services.campaigns)))
    # FastAPI's own documentation pages need the internet.
    app = FastAPI(title="Annales", openapi_url=None, dependencies=checks, lifespan=lifespan)
    app.root_path, app.state.services = public_path(), services
    app.include_router(home.router, include_in_schema=False)
    app.mount("/static", StaticFiles(packages=[("annales.web", "static")]))
    app.mount("/fonts", StaticFiles(packages=[("fontpkg_eb_garamond", "files")]))
    for refusal in (errors.RefusalError, HTTPException, RequestValidationError):
        app.add_exception_handler(refusal, _refuse)
    app.add_middleware(Guard, public=public)
    app.add_middleware(UnderBase)
    return app


def complete(app: FastAPI) -> None:
    from annales.web import routes

    routes.add_to(app)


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
        return page("refusal.html", status, detail=detail, entrance=_entrance(request, refusal))
    if isinstance(refusal, ScenarioError):
        return messages.reply(messages.Refusal(refusal.heading, refusal.mistakes), status)
    return messages.reply(messages.Refusal(detail), status, headers)


def _entrance(request: Request, refusal: Exception) -> str | None:
    """The sign-in URL for a visitor who was refused a page, and has a token in his link."""
    campaign = request.path_params.get("id", "")
    at_campaign = campaign.isalnum() and request.url.path.startswith(f"{base()}/campaigns/")
    refused = isinstance(refusal, errors.ForbiddenError)
    return f"/campaigns/{campaign}/enter" if at_campaign and refused else None
