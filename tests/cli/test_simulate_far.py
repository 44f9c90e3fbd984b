"""Long runs: Ctrl+C, and a real Dask cluster on this computer."""

import os
import signal
import socket
import subprocess
import sys
import time

import pytest
from distributed import LocalCluster

from annales.lab.runner import cluster

RUN = "simulate rome --until -250 --against tax=2"


@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
def test_ctrl_c_reports_what_was_played_and_resume_finishes_it(annales, tmp_path):
    out = tmp_path / "broken"
    line = f"{RUN} --games 1000000 --jobs 2 --out broken --report page.html"
    with subprocess.Popen(
        [sys.executable, "-m", "annales", *line.split()],
        cwd=tmp_path,
        env={**os.environ, "PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        while run.poll() is None and not (out.exists() and out.stat().st_size):
            time.sleep(0.02)
        os.killpg(run.pid, signal.SIGINT)
        summary, errors = run.communicate()
    played = out.read_bytes().count(b"\n") // 2
    assert run.returncode == 130
    assert "--resume" in errors
    assert summary.startswith(f"{played:,} game")
    assert "Stopped early" in (tmp_path / "page.html").read_text(encoding="utf-8")
    resumed = annales(f"{RUN} --games {played + 9} --jobs 1 --out broken --resume")
    unbroken = annales(f"{RUN} --games {played + 9} --jobs 1 --out whole")
    assert resumed.stdout == unbroken.stdout != ""
    assert out.read_bytes() == (tmp_path / "whole").read_bytes()


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},  # its health checks
    )


def test_two_workers_give_the_same_bytes_as_one_process(annales, tmp_path):
    with local_cluster(workers=2) as dask:
        far = annales(f"{RUN} --games 150 --cluster {dask.scheduler_address} --out far")
        with dask.get_client() as client:
            done = client.run(lambda dask_worker: dask_worker.state.executed_count)
    near = annales(f"{RUN} --games 150 --jobs 1 --out near")
    assert [count > 0 for count in done.values()] == [True, True]
    assert far.stdout == near.stdout != ""
    assert (tmp_path / "far").read_bytes() == (tmp_path / "near").read_bytes()


def refused(address, hint):
    with pytest.raises(cluster.ClusterError, match=hint), cluster.connected(address):
        pass


def test_a_scheduler_that_is_absent_or_has_no_workers_is_explained(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0.3)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        refused(f"127.0.0.1:{reserved.getsockname()[1]}", "No Dask scheduler")
    with local_cluster(workers=0) as dask:
        monkeypatch.setattr(cluster, "PATIENCE", 2)
        refused(dask.scheduler_address, "has no workers")


def test_a_cluster_that_loses_its_workers_is_given_up(monkeypatch):
    with local_cluster(workers=1) as dask, cluster.connected(dask.scheduler_address) as far:
        games = far.play_seeds(abs, range(10**6), share=1)
        next(games)
        monkeypatch.setattr(cluster, "PATIENCE", 0.3)
        dask.scale(0)
        with pytest.raises(cluster.ClusterError, match=r"lost all its workers.*--resume"):
            list(games)


def test_a_missing_dask_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    refused("", "pip install")
