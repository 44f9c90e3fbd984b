"""A server that shows its home page at once, and loads the rest while that is being read."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager

from fastapi import FastAPI
from starlette.types import Receive, Scope, Send

from annales.store.database import Database
from annales.web.app import complete, home_only
from annales.web.guard import FILES

HEAD_START = 0.5  # seconds for which the home page has the processor to itself


class Opening:
    """Any other request waits until the routes, the backups and the scheduler are all in place."""

    def __init__(self, database: Database) -> None:
        self._app = home_only(database, self._lifespan)
        self._services = self._app.state.services
        self._backing_up = False
        if self._services.has_campaigns():
            self._keep_backups()  # now, so that a damaged database stops the start
        self._chores = ExitStack()
        self._loading: asyncio.Future[None] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["path"] != "/" and not scope["path"].startswith(FILES):
            await asyncio.shield(self._loaded())
        await self._app(scope, receive, send)

    @asynccontextmanager
    async def _lifespan(self, _: FastAPI) -> AsyncIterator[None]:
        timer = asyncio.get_running_loop().call_later(HEAD_START, self._loaded)
        with self._chores:
            self._chores.callback(self._services.lab.close)
            yield
            timer.cancel()
            if self._loading:
                await self._loading

    def _loaded(self) -> asyncio.Future[None]:
        self._loading = self._loading or asyncio.create_task(asyncio.to_thread(self._load))
        return self._loading

    def _load(self) -> None:
        from annales.channels.scheduler import Scheduler

        complete(self._app)
        self._keep_backups()
        postman = Scheduler(self._services.campaigns)
        postman.start()
        self._chores.callback(postman.stop)

    def _keep_backups(self) -> None:
        from annales.club.archive.backups import keep_backups

        if not self._backing_up:
            keep_backups(self._services.campaigns)
            self._backing_up = True
