"""However a run ends, it leaves no process behind, no mixed file and no traceback."""

import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from tests.lab.waiting import until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends signals")

RUN = "simulate rome --until -250 --games 1000000 --out games"


def command(line):
    return [sys.executable, "-m", "annales", *line.split()]


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


@contextmanager
def under_way(folder, jobs):
    """The run and its child processes, once it has written a game."""
    out, children = folder / "games", []
    with (folder / "said").open("w") as said:
        line = command(f"{RUN} --jobs {jobs} --resume")
        run = subprocess.Popen(line, cwd=folder, stdout=said, stderr=said)
    try:
        until(lambda: run.poll() is not None or (out.exists() and out.stat().st_size))
        children = psutil.Process(run.pid).children()
        yield run, children
    finally:
        run.kill()
        run.wait()
        for child in filter(is_alive, children):
            child.kill()


def said(folder):
    text = (folder / "said").read_text(encoding="utf-8")
    assert "Traceback" not in text
    return text


def test_sigterm_stops_a_run_as_ctrl_c_does(tmp_path):
    with under_way(tmp_path, jobs=2) as (run, children):
        run.terminate()
        assert run.wait() == 143
        until(lambda: not any(map(is_alive, children)))
    played = (tmp_path / "games").read_bytes().count(b"\n")
    assert f"{played:,} game" in said(tmp_path)
    assert "--resume" in said(tmp_path)


def test_the_workers_end_with_a_run_that_is_killed(tmp_path):
    with under_way(tmp_path, jobs=2) as (run, children):
        run.kill()
        assert until(lambda: not any(map(is_alive, children)))


def test_a_worker_that_is_killed_is_explained(tmp_path):
    with under_way(tmp_path, jobs=2) as (run, children):
        workers = [child for child in children if "popen_loky" in " ".join(child.cmdline())]
        if not workers:
            pytest.skip("needs two cores")
        workers[0].kill()
        assert run.wait() == 2
    assert "--resume" in said(tmp_path)


@pytest.mark.parametrize("option", ["--resume", ""])
def test_a_file_that_another_run_is_writing_is_refused(annales, tmp_path, option):
    with under_way(tmp_path, jobs=1):
        second = annales(f"{RUN} --games 3 --seed 9 {option}")
    assert second.returncode == 2
    assert "Another run" in second.stderr
    assert (tmp_path / "games").read_bytes().startswith(b'{"seed":1,')


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("line", ["simulate rome --until -250 --games 1", "--version"])
def test_a_full_standard_output_is_explained(line):
    with Path("/dev/full").open("w") as full:
        run = subprocess.run(command(line), stdout=full, stderr=subprocess.PIPE, text=True)
    assert run.returncode == 2
    assert run.stderr.endswith("Make room, or send it somewhere else.\n")
