"""A real server on loopback with an empty data folder, and a thin client for it."""

import json
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from subprocess import DEVNULL, Popen
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Any

PATIENCE = 30  # seconds


class Client:
    """Plain http.client: a heavier library would add to both sides and flatter the ratio."""

    def __init__(self, port: int, pid: int) -> None:
        self.pid = pid
        self.connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)

    def view(self, path: str, token: str) -> tuple[Any, float]:
        return self._send("GET", path, None, _bearing(token))

    def get(self, path: str, token: str = "") -> bytes:
        self.connection.request("GET", path, None, _bearing(token))
        return self._reply()

    def upload(self, path: str, file: bytes) -> bytes:
        self.connection.request("POST", path, file, {"Content-Type": "application/json"})
        return self._reply()

    def post(self, path: str, body: object, token: str = "") -> tuple[Any, float]:
        """The reply, and the milliseconds until its last byte."""
        return self._send("POST", path, body, _bearing(token))

    def put(self, path: str, body: object, token: str) -> tuple[Any, float]:
        return self._send("PUT", path, body, _bearing(token))

    def _send(
        self, verb: str, path: str, body: object, headers: dict[str, str]
    ) -> tuple[Any, float]:
        sent, start = None if body is None else json.dumps(body).encode(), perf_counter()
        self.connection.request(verb, path, sent, {"Content-Type": "application/json", **headers})
        reply = self._reply()
        took = (perf_counter() - start) * 1000
        return json.loads(reply), took

    def _reply(self) -> bytes:
        response = self.connection.getresponse()
        reply = response.read()
        if response.status >= 300:
            raise RuntimeError(f"The server answered {response.status}: {reply[:200]!r}")
        return reply


def _bearing(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}


@contextmanager
def serving(
    *module: str, home: str | None = None, hosted_on: str | None = None
) -> Iterator[Client]:
    """Runs `python -m MODULE --port P`, and waits until it listens. `hosted_on` is a database."""
    port = _free_port()
    command = [sys.executable, "-m", *module, "--port", str(port)]
    with TemporaryDirectory() as empty:
        env = settings(home or empty)
        if hosted_on:
            public = f"http://127.0.0.1:{port}"
            env |= {"ANNALES_PUBLIC_URL": public, "ANNALES_DATABASE_URL": hosted_on}
        with Popen(command, env=env, stdout=DEVNULL, stderr=DEVNULL) as process:
            client = Client(port, process.pid)
            try:
                with closing(client.connection):
                    _connect(client.connection)
                    yield client
            finally:
                process.terminate()


def settings(home: str) -> dict[str, str]:
    """An environment without the user's own settings, which could point at a real database."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("ANNALES_")}
    return env | {"ANNALES_HOME": home}


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _connect(connection: HTTPConnection) -> None:
    deadline = perf_counter() + PATIENCE
    while perf_counter() < deadline:
        try:
            return connection.connect()
        except ConnectionRefusedError:
            sleep(0.005)
    raise TimeoutError("The server did not start. Run `annales serve` to see why.")
