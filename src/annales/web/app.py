"""The application: its routes, its files, and how a refusal is answered."""

import mimetypes
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from annales.engine import errors
from annales.store.database import Database
from annales.web import home, messages
from annales.web.campaign import api as campaign_api
from annales.web.campaign import pages as campaign_pages
from annales.web.campaign import umpire_api, what_if
from annales.web.guard import LocalOnly
from annales.web.rendering import page
from annales.web.rome import api, pages, screen
from annales.web.services import Services

_STATUS: dict[type[Exception], HTTPStatus] = {
    errors.StaleError: HTTPStatus.CONFLICT,
    errors.ForbiddenError: HTTPStatus.FORBIDDEN,
    errors.NotFoundError: HTTPStatus.NOT_FOUND,
    errors.TooLargeError: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    errors.TooManyError: HTTPStatus.TOO_MANY_REQUESTS,
    errors.StorageError: HTTPStatus.SERVICE_UNAVAILABLE,
}

# Some Windows registries call scripts plain text, and browsers then refuse to run them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")


def create_app(database: Database) -> FastAPI:
    # FastAPI's own documentation pages need the internet.
    app = FastAPI(title="Annales", openapi_url=None)
    app.state.services = Services(database)
    app.include_router(api.router)
    app.include_router(campaign_api.router)
    app.include_router(umpire_api.router)
    for router in (screen.router, pages.router, what_if.router, campaign_pages.router, home.router):
        app.include_router(router, include_in_schema=False)
    app.add_route("/openapi.json", lambda _: JSONResponse(messages.describe(app)))
    app.mount("/static", StaticFiles(packages=[("annales.web", "static")]))
    app.mount("/fonts", StaticFiles(packages=[("fontpkg_eb_garamond", "files")]))
    for refusal in (errors.RefusalError, HTTPException, RequestValidationError):
        app.add_exception_handler(refusal, _refuse)
    app.add_middleware(LocalOnly)
    return app


def _refuse(request: Request, refusal: Exception) -> Response:
    status: int = _STATUS.get(type(refusal), HTTPStatus.UNPROCESSABLE_ENTITY)
    detail, headers = str(refusal), None
    if isinstance(refusal, HTTPException):
        status, detail, headers = refusal.status_code, refusal.detail, refusal.headers
    elif isinstance(refusal, RequestValidationError):
        detail = " ".join(f"{fault['loc'][-1]}: {fault['msg']}." for fault in refusal.errors())
    if "text/html" in request.headers.get("accept", ""):
        return page("refusal.html", status, detail=detail)
    return JSONResponse({"detail": detail}, status, headers)
