import subprocess
import sys
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from annales.cli import app


def test_version(annales):
    assert annales("--version").stdout == f"annales {version('annales')}\n"


def test_help_lists_the_commands(annales):
    result = annales("--help")
    assert result.returncode == 0
    assert {"serve", "simulate"} <= set(result.stdout.split())


def test_no_work_is_imported_until_a_command_runs():
    code = "import sys, annales.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"annales.rome", "fastapi", "joblib", "msgspec", "sqlalchemy"} & set(loaded)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", ("127.0.0.1", None, True)),
        ("serve", ("127.0.0.1", None, True)),
        ("serve --host localhost --port 8123 --no-browser", ("localhost", 8123, False)),
    ],
)
def test_options_reach_the_server(monkeypatch, line, expected):
    calls = []
    monkeypatch.setattr("annales.web.server.serve", lambda *options: calls.append(options))
    assert CliRunner().invoke(app, line.split()).exit_code == 0
    assert calls == [expected]


@pytest.mark.parametrize("line", ["conquer", "serve --port 70000", "simulate carthage"])
def test_a_mistyped_command_exits_with_2(annales, line):
    result = annales(line)
    assert (result.returncode, result.stdout) == (2, "")
    assert "Traceback" not in result.stderr
