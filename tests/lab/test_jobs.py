"""Work in other processes."""

import os
import time
from functools import partial

import psutil
import pytest

from annales.engine.errors import NotFoundError, TooManyError
from annales.lab.runner import jobs as limits, processes
from annales.lab.runner.jobs import Jobs, Stage, Task
from tests.lab.waiting import ended, until


class Chores:
    def __init__(self, *chores):
        self.chores, self.results = chores, []
        self.games = self.seconds = len(chores)

    def rounds(self):
        yield [Task(chore, 1, 1) for chore in self.chores]

    def add(self, result):
        self.results.append(result)


ENDLESS = partial(time.sleep, 600)

pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")


@pytest.fixture
def jobs():
    jobs = Jobs()
    yield jobs
    jobs.close()


def test_results_come_in_order_and_the_same_question_gets_the_same_job(jobs):
    study = Chores(partial(time.sleep, 0.2), partial(abs, -1), partial(abs, -2))
    job = ended(jobs.start("sums", study))
    assert (job.stage, job.progress().played, study.results) == (Stage.DONE, 3, [None, 1, 2])
    assert jobs.start("sums", Chores(ENDLESS)) is job


def test_cancelling_kills_a_worker_in_the_middle_of_its_task(jobs):
    study = Chores(os.getpid, *[ENDLESS] * 50)
    job = jobs.start("long", study)
    worker = psutil.Process(until(lambda: study.results)[0])
    assert os.name == "nt" or worker.nice() >= processes.NICENESS
    job.cancel()
    assert (job.stage, job.progress().played, worker.is_running()) == (Stage.CANCELLED, 1, False)
    assert jobs.start("long", Chores(os.getpid)) is not job


def test_a_worker_that_dies_fails_its_job(jobs):
    assert ended(jobs.start("fatal", Chores(partial(os._exit, 1)))).stage is Stage.FAILED


def test_a_full_lab_refuses_and_only_finished_runs_are_forgotten(jobs, monkeypatch):
    monkeypatch.setattr(limits, "MOST_KEPT", 2)
    first, second = (jobs.start(name, Chores(ENDLESS)) for name in "ab")
    with pytest.raises(TooManyError, match="2 runs at a time"):
        jobs.start("c", Chores(ENDLESS))
    second.cancel()
    jobs.start("c", Chores(ENDLESS))
    assert jobs.find(first.id) == ("a", first)
    with pytest.raises(NotFoundError, match="Ask again"):
        jobs.find(second.id)
