"""`annales serve` in a process of its own, as a player runs it."""

import os
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple


class Server(NamedTuple):
    url: str
    home: str
    process: subprocess.Popen


@contextmanager
def running_server(home):
    command = [sys.executable, "-m", "annales", "serve", "--no-browser", "--port", "0"]
    inherited = {name: value for name, value in os.environ.items() if "ANNALES" not in name}
    environment = {**inherited, "ANNALES_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process.stdout.readline().split()[-1].rstrip("/"), str(home), process)
        finally:
            process.kill()
