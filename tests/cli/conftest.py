import os
import subprocess
import sys

import pytest


@pytest.fixture
def annales(tmp_path):
    """Runs the real command, in an empty folder."""

    def run(line):
        return subprocess.run(
            [sys.executable, "-m", "annales", *line.split()],
            cwd=tmp_path,
            # As on Windows, where a pipe is not UTF-8.
            env={
                **os.environ,
                "ANNALES_HOME": str(tmp_path / "home"),
                "PYTHONIOENCODING": "cp1252",
            },
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run
