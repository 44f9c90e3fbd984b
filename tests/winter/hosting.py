"""A hosted Annales whose clock can be moved, and which can be killed and started again."""

import subprocess
import sys
import time
from datetime import timedelta
from math import inf
from pathlib import Path

import httpx
import pytest

from annales.channels.scheduler import last_report
from annales.club.campaigns import Campaigns
from annales.store.database import Database
from tests.server import environment, free_port

LAUNCHER = Path(__file__).with_name("launcher.py")
OWNER = "the-owner-of-this-server-1234"
PATIENCE = 120  # seconds
WHILE = timedelta(minutes=5)


def until(reached, what):
    limit = time.monotonic() + PATIENCE
    while not reached():
        if time.monotonic() > limit:
            pytest.fail(f"waited in vain for {what}")
        time.sleep(0.02)


class Host:
    def __init__(self, home, now, **settings):
        self.home, self.port = home, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.output = home / "output.txt"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=PATIENCE)
        self.database = Database.from_settings()
        self.campaigns = Campaigns(self.database)  # only ever read
        self._environment = environment(home, public_url=self.url, owner_token=OWNER, **settings)
        self._server = None
        self.set_clock(now)

    def close(self):
        self.kill()
        self.http.close()
        self.database.engine.dispose()

    def set_clock(self, now):
        self.now, draft = now, self.home / "clock.new"
        draft.write_text(now.isoformat())
        draft.replace(self.home / "clock")

    def start(self):
        self._server = self._launch("serve", "--no-browser", "--port", str(self.port))
        until(self._is_listening, "the server")

    def kill(self):
        if self._server:
            self._server.kill()
            self._server.wait()

    def is_dead(self):
        return self._server.returncode is not None

    def tick(self):
        assert self._launch("campaign", "tick").wait(PATIENCE) == 0, self.output.read_text()

    def round(self, at=None):
        """Wait for a whole round that began after this call."""
        self.set_clock(max(at or self.now, self.now + WHILE))
        until(lambda: (report := last_report()) and report.at == self.now, "a round")

    def deliver(self, at=None):
        """Rounds go by until no letter waits."""
        self.round(at)
        for _ in range(30):
            if not self.campaigns.post.due_parcels(inf, 1):
                return
            self.round()
        pytest.fail(f"letters are stuck: {last_report()}")

    def call(self, verb, path, token, **body):
        bearer = {"authorization": f"Bearer {token}"}
        answer = self.http.request(verb, f"/api/campaigns{path}", headers=bearer, json=body or None)
        assert answer.is_success, answer.text
        return answer.json()

    def _launch(self, *arguments):
        command = [sys.executable, "-u", LAUNCHER, self.home / "clock", *arguments]
        with self.output.open("a") as output:
            return subprocess.Popen(command, env=self._environment, stdout=output, stderr=output)

    def _is_listening(self):
        assert self._server.poll() is None, self.output.read_text()
        try:
            return self.http.get("/").is_success
        except httpx.TransportError:
            return False


class Received(list):
    """The SMTP server's letters. `on_next` runs after one has come, before it is acknowledged."""

    on_next = None

    def append(self, letter):
        super().append(letter)
        act, self.on_next = self.on_next, None
        if act:
            act()
