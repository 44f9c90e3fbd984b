"""The app, as app_worker.js runs it under Pyodide."""

import gc
import json
import random
from collections.abc import Coroutine
from importlib.resources import files
from pathlib import Path
from typing import Any

import anyio.to_thread

from annales.engine import edition
from annales.engine.errors import RefusalError
from annales.site.gateway import Reply, Request, call
from annales.site.waiting import run_here
from annales.store.database import Database
from annales.web.app import create_app
from annales.web.rendering import compile_templates


class BrowserApp:
    """It is made before the memory snapshot, so until `resume` it may hold nothing of JavaScript's.

    It begins with an empty database, which the worker then replaces with the stored one.
    """

    def __init__(self, file: str) -> None:
        edition.use(edition.Edition(installed=False))
        anyio.to_thread.run_sync = run_here  # type: ignore[assignment]
        self.empty_database = (files("annales.site") / "empty.sqlite").read_bytes()
        Path(file).write_bytes(self.empty_database)
        self._database = Database(f"sqlite:///{file}")
        self._app = create_app(self._database)
        self._rehearse()
        self.close()  # a snapshot holds no open files
        gc.freeze()

    def _rehearse(self) -> None:
        """Fills the caches of FastAPI, Jinja and SQLAlchemy, so that a return visit need not."""
        compile_templates()

        def ask(method: str, target: str, body: object = None) -> bytes:
            request = Request(method, target, body=json.dumps(body).encode())
            return _at_once(call(self._app, request)).body

        view = json.loads(ask("POST", "/api/games", {"seed": 1}))
        game = f"/games/{view['id']}"
        ask("POST", f"/api{game}/decisions", {"step": view["step"], "decision": view["advice"]})
        view = json.loads(ask("POST", "/api/games", {"seed": 1, "mandate": {"ruling": True}}))
        reign = f"/games/{view['id']}"
        ask("POST", f"/api{reign}/council", {"step": view["step"], "course": 1})
        for page in ("/", game, f"{game}/screen", f"{reign}/screen"):
            ask("GET", page)

    def resume(self) -> None:
        """At each visit. Dice secrets need nothing here: `secrets` asks the browser every time."""
        random.seed()  # or every visit would repeat the snapshot's numbers
        gc.enable()

    def close(self) -> None:
        """Before the database's file is changed from outside."""
        self._database.engine.dispose()

    def open(self) -> str | None:
        """After it has been. Returns the reason, if the database cannot be used."""
        try:
            self._database.bring_up_to_date()
        except RefusalError as refusal:
            return str(refusal)
        return None

    async def answer(self, head: str, body: Any) -> tuple[str, bytes]:
        """Heads are JSON, which crosses to and from JavaScript faster than objects do."""
        reply = await call(self._app, Request(**json.loads(head), body=body.to_bytes()))
        return json.dumps({"status": reply.status, "headers": reply.headers}), reply.body


def _at_once(request: Coroutine[Any, Any, Reply]) -> Reply:
    """Runs a request that never waits. Pyodide's event loop would leave JavaScript objects."""
    try:
        request.send(None)
    except StopIteration as finished:
        reply: Reply = finished.value
        return reply
    raise RuntimeError("A rehearsed request must not wait")
