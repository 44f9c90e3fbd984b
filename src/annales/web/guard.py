"""Local mode: the app answers this computer's own pages and scripts, and nobody else."""

import re
from ipaddress import ip_address

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HOST = re.compile(r"\[?(?P<name>.*?)\]?(:\d+)?")
_FORWARDING = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")
_FILES = ("/static/", "/fonts/")
_POLICY = (
    b"default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    b"frame-ancestors 'none'; base-uri 'none'; form-action 'self'"
)
_SAFETY_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


class LocalOnly:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                # A page is never kept, or the Back button would show a question already answered.
                keep = b"no-cache" if scope["path"].startswith(_FILES) else b"no-store"
                message["headers"] = [
                    *message["headers"],
                    *_SAFETY_HEADERS,
                    (b"cache-control", keep),
                ]
            await send(message)

        objection = _objection(Headers(scope=scope)) if scope["type"] == "http" else None
        app = JSONResponse({"detail": objection}, 403) if objection else self.app
        await app(scope, receive, send_safely)


def _objection(headers: Headers) -> str | None:
    host = headers.get("host", "")
    named = _HOST.fullmatch(host)
    if not (named and is_loopback(named["name"])) or any(name in headers for name in _FORWARDING):
        return "Annales answers only on this computer. Open the address that it printed."
    foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    following_a_link = headers.get("sec-fetch-dest") == "document"
    if headers.get("origin") not in (None, f"http://{host}") or (foreign and not following_a_link):
        return "Other web sites may not use Annales. Open the address that it printed."
    return None
