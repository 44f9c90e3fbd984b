"""Compiling the rules changes their speed, and nothing else."""

import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES

from tests.compiled import compiled_environment
from tests.server import program

RUNS = [
    "--games 20",
    "--games 5 --bot reckless --scenario ad117",
    "--games 5 --scenario ad395 --set raiding=0 --always tax=2",
    "--games 1 --bot strategist --until -200",
]


def python(*arguments, env=None):
    return subprocess.check_output([sys.executable, *arguments], env=env, text=True).strip()


def records(file, options, env=None):
    command = ["-m", "annales", "simulate", "rome", "--seed=7", "--jobs=1", f"--out={file}"]
    python(*command, *options.split(), env=env)
    return file.read_text()


def test_the_compiled_wheel_plays_the_very_same_games(tmp_path):
    program("cc")
    compiled = compiled_environment(tmp_path / "wheel")
    origin = python("-c", "from annales.rome import battle; print(battle.__file__)", env=compiled)
    assert origin.endswith(tuple(EXTENSION_SUFFIXES))
    for options in RUNS:
        expected = records(tmp_path / "plain.jsonl", options)
        assert records(tmp_path / "compiled.jsonl", options, compiled) == expected, options
    # Futures cross between processes, which compiled classes do not do by themselves.
    futures = "tests/web/test_what_if.py::test_futures_repeat_and_leave_the_game_alone"
    assert "1 passed" in python("-m", "pytest", "-p", "no:cacheprovider", futures, env=compiled)
