"""Debian's Firefox and WebKitGTK, which Playwright cannot drive. Both take WebDriver's commands."""

import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.lab.waiting import until
from tests.server import free_port, program

ENTER, SHIFT = "\ue007", "\ue008"
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's key for an element's id

# Each command's name in Firefox's Marionette protocol, and its path in WebDriver's own.
PATHS = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "ElementClick": "element/{id}/click",
    "ElementClear": "element/{id}/clear",
    "ElementSendKeys": "element/{id}/value",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
}


class DriverError(Exception):
    pass


class Browser:
    def __init__(self, send):
        self._send = send
        send("SetWindowRect", width=1280, height=900)

    def goto(self, url):
        self._send("Navigate", url=url)

    def evaluate(self, expression, *arguments):
        return self._send("ExecuteScript", script=f"return {expression}", args=arguments)

    def wait_for(self, expression, *arguments):
        """Fails at once if the page shows a refusal."""

        def answer():
            with suppress(DriverError):  # one page is giving way to the next
                problem = self.evaluate("document.getElementById('problem')?.textContent")
                assert not problem, problem
                loaded = f"document.readyState === 'complete' && ({expression})"
                return self.evaluate(loaded, *arguments)

        return until(answer)

    def find(self, selector, text=""):
        """The first element that matches and holds this text, once there is one."""
        matches = "[...document.querySelectorAll(arguments[0])]"
        holding = f"{matches}.find(one => one.textContent.includes(arguments[1]))"
        return self.wait_for(holding, selector, text)[ELEMENT]

    def click(self, selector, text=""):
        self._send("ElementClick", id=self.find(selector, text))

    def fill(self, selector, text):
        field = self.find(selector)
        self._send("ElementClear", id=field)
        self._send("ElementSendKeys", id=field, text=text)

    def point_at(self, selector):
        """A click on whatever is drawn uppermost there, as on a map."""
        move = {"type": "pointerMove", "origin": {ELEMENT: self.find(selector)}, "x": 0, "y": 0}
        clicks = [move, *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))]
        self._send(
            "PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": clicks}]
        )

    def press(self, key):
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self._send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])


@contextmanager
def _listening(command, port, home):
    """A connection to the program. It runs in a group of its own, which is ended afterwards."""

    def connection():
        assert process.poll() is None, (home / "log").read_text()
        with suppress(ConnectionError):
            return socket.create_connection(("127.0.0.1", port), timeout=120)

    env = os.environ | {"HOME": str(home), "TMPDIR": str(home)}
    with (home / "log").open("w") as log:
        process = subprocess.Popen(command, env=env, stdout=log, stderr=log, start_new_session=True)
    try:
        with until(connection) as line:
            yield line
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def firefox(home):
    port, nowhere = free_port(), free_port()
    # A proxy that is not there keeps Firefox from calling home. Loopback goes through no proxy.
    proxy = {"type": 1, "http": "127.0.0.1", "ssl": "127.0.0.1", "failover_direct": False}
    proxy |= {"http_port": nowhere, "ssl_port": nowhere, "allow_bypass": False}
    settings = {f"network.proxy.{name}": value for name, value in proxy.items()}
    settings |= {"marionette.port": port, "network.connectivity-service.enabled": False}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    (home / "user.js").write_text("".join(lines))
    command = [program("firefox-esr"), "--headless", "--marionette", "--profile", home]
    with _listening(command, port, home) as line, line.makefile("rb") as replies:

        def receive():
            length = b"".join(iter(lambda: replies.read(1).strip(b":"), b""))
            return json.loads(replies.read(int(length)))

        def send(name, **parameters):
            message = json.dumps([0, 0, f"WebDriver:{name}", parameters])
            line.sendall(f"{len(message)}:{message}".encode())
            *_, error, result = receive()
            if error:
                raise DriverError(error["message"])
            return result.get("value")

        receive()  # its greeting
        send("NewSession")
        yield Browser(send)


@contextmanager
def webkit(home):
    port, folders = free_port(), Path("/usr/lib").glob("*/webkit2gtk-*")
    options = {"binary": program("MiniBrowser", *folders), "args": ["--automation"]}
    command = [
        program("xvfb-run"),
        "--auto-servernum",
        program("WebKitWebDriver"),
        f"--port={port}",
    ]
    with (
        _listening(command, port, home),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=120) as http,
    ):

        def post(path, body):
            reply = http.post(path, json=body)
            if reply.is_error:
                raise DriverError(reply.text)
            return reply.json()["value"]

        wanted = {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": options}}}
        session = "/session/" + post("/session", wanted)["sessionId"]
        yield Browser(lambda name, **body: post(f"{session}/{PATHS[name].format(**body)}", body))
