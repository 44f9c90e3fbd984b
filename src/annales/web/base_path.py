"""The path under which the app is served. Every address that it writes begins with it."""

from contextvars import ContextVar

from starlette.types import ASGIApp, Receive, Scope, Send

_base = ContextVar("base", default="")


def base() -> str:
    """Empty at the root of a host, and otherwise like "/club", for the present request."""
    return _base.get()


class UnderBase:
    """Takes the base path from ASGI's `root_path`, so that no template needs the request."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        before = _base.set(scope.get("root_path", ""))
        try:
            await self.app(scope, receive, send)
        finally:
            _base.reset(before)
