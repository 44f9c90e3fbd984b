"""Calling an ASGI app with no server in between."""

import asyncio
import logging
from dataclasses import dataclass, field
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Scope

Headers = list[tuple[str, str]]


@dataclass
class Request:
    method: str
    target: str  # the path below the base, and any query, as they stand in an address
    base: str = ""
    origin: str = "http://localhost"
    headers: Headers = field(default_factory=list)
    body: bytes = b""


@dataclass
class Reply:
    status: int
    headers: Headers
    body: bytes


async def call(app: ASGIApp, request: Request) -> Reply:
    incoming = asyncio.Queue[Message]()  # once it is empty, the app waits as on an open socket
    incoming.put_nowait({"type": "http.request", "body": request.body})
    sent: list[Message] = []

    async def send(message: Message) -> None:
        sent.append(message)

    try:
        await app(_scope(request), incoming.get, send)
    except Exception:
        if not sent:
            raise
        logging.getLogger(__name__).exception("A request failed")  # and was answered with a 500
    start, *parts = sent
    headers = [(name.decode(), value.decode("latin-1")) for name, value in start["headers"]]
    return Reply(start["status"], headers, b"".join(part.get("body", b"") for part in parts))


def _scope(request: Request) -> Scope:
    path, _, query = (request.base + request.target).partition("?")
    scheme, _, host = request.origin.partition("://")
    headers = [*request.headers, ("host", host), ("origin", request.origin)]
    return {
        "type": "http",
        "asgi": {"version": "3.0", "spec_version": "2.4"},
        "http_version": "1.1",
        "method": request.method,
        "scheme": scheme,
        "root_path": request.base,
        "path": request.base + unquote(path.removeprefix(request.base)),
        "raw_path": path.encode(),
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode("latin-1")) for name, value in headers],
    }
