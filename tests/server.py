"""`annales serve` in a process of its own, as a player runs it, and what other servers need."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

import pytest


class Server(NamedTuple):
    url: str  # where it listens
    home: str
    process: subprocess.Popen


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def program(name, *folders):
    """A missing program skips the test, except in CI, where it fails it."""
    path = os.pathsep.join([*map(str, folders), os.environ.get("PATH", ""), "/usr/sbin"])
    found = shutil.which(name, path=path)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {name}: put it on the PATH")
    return found


def environment(home, **settings):
    """`public_url="..."` sets ANNALES_PUBLIC_URL, and so on."""
    inherited = {name: value for name, value in os.environ.items() if "ANNALES" not in name}
    chosen = {"home": home, **settings}
    return inherited | {f"ANNALES_{name.upper()}": str(value) for name, value in chosen.items()}


@contextmanager
def running_server(home, port=0, log=None, **settings):
    """`log` is an open file that takes the server's standard error."""
    command = [sys.executable, "-m", "annales", "serve", "--no-browser", "--port", str(port)]
    with subprocess.Popen(
        command, env=environment(home, **settings), stdout=subprocess.PIPE, stderr=log, text=True
    ) as process:
        try:
            yield Server(process.stdout.readline().split()[-1].rstrip("/"), str(home), process)
        finally:
            process.kill()
