import time

from annales.lab.runner.jobs import Stage


def until(answer):
    """The first answer that is not empty. The limit only keeps a broken test from hanging."""
    for _ in range(2000):
        if found := answer():
            return found
        time.sleep(0.05)
    raise TimeoutError


def ended(job):
    return until(lambda: job.stage is not Stage.RUNNING and job)
