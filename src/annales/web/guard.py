"""Refusing requests for another host name, and those that other sites' pages send."""

import re

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from annales.engine import edition
from annales.web.address import is_loopback, origin_of
from annales.web.base_path import base

_HOST = re.compile(r"\[?(?P<name>.*?)\]?(:\d+)?")
_FORWARDING = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")
FILES = ("/static/", "/fonts/")
_POLICY = (
    b"default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    b"base-uri 'none'; form-action 'self'"
)
_UNFRAMED = b"; frame-ancestors 'none'"
_SAFETY_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, public: str | None) -> None:
        self.app = app
        self.public = public
        # The static edition shows its pages in a frame, and no network can reach it.
        self.listening = edition.current().installed
        self.policy = _POLICY + _UNFRAMED if self.listening else _POLICY

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                # A page is never kept, or the Back button would show a question already answered.
                is_file = scope["path"].removeprefix(base()).startswith(FILES)
                keep = b"no-cache" if is_file else b"no-store"
                message["headers"] = [
                    *message["headers"],
                    *_SAFETY_HEADERS,
                    (b"content-security-policy", self.policy),
                    (b"cache-control", keep),
                ]
            await send(message)

        checked = self.listening and scope["type"] == "http"
        objection = self._objection(Headers(scope=scope)) if checked else None
        app = JSONResponse({"detail": objection}, 403) if objection else self.app
        await app(scope, receive, send_safely)

    def _objection(self, headers: Headers) -> str | None:
        host = headers.get("host", "")
        if self.public:
            scheme = self.public.partition(":")[0]
            if origin_of(f"{scheme}://{host}") != self.public:
                return f"Annales answers only at {self.public}. A proxy must keep the Host header."
        elif not _is_local(host, headers):
            return "Annales answers only on this computer. Open the address that it printed."
        if _is_foreign(headers, self.public or f"http://{host}"):
            return "Other web sites may not use Annales. Open the address that it printed."
        return None


def _is_local(host: str, headers: Headers) -> bool:
    named = _HOST.fullmatch(host)
    forwarded = any(name in headers for name in _FORWARDING)
    return bool(named and is_loopback(named["name"])) and not forwarded


def _is_foreign(headers: Headers, origin: str) -> bool:
    elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    following_a_link = headers.get("sec-fetch-dest") == "document"
    return headers.get("origin") not in (None, origin) or (elsewhere and not following_a_link)
