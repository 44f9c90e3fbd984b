"""The server: its start, its decisions and its memory."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from benchmarks.client import Client, serving
from benchmarks.table import Row
from benchmarks.timing import in_turns, python_ms

ANNALES = ("annales", "serve", "--no-browser")
EARLY, LATE, NEARBY = 20, 60, 2  # turns


def stored_decision() -> Row:
    with serving(*ANNALES) as annales, serving("benchmarks.bare") as bare:
        times = [(took, bare.post("/commit", {"step": 1})[1]) for _, took in _play(annales, 1)]
    ours, theirs = map(median, zip(*times, strict=True))
    measure, against = "A decision through the API, stored", "a FastAPI route with one commit"
    return Row(measure, ours, against, theirs, "{:.2f} ms", at_most=4)


def late_decision() -> Row:
    """Over several games and the turns on either side, since one turn has few decisions."""
    times = defaultdict[int, list[float]](list)
    with serving(*ANNALES) as annales:
        for seed in range(1, 6):
            for turn, took in _play(annales, seed):
                times[turn].append(took)
    early, late = (
        median(took for turn in times if abs(turn - middle) <= NEARBY for took in times[turn])
        for middle in (EARLY, LATE)
    )
    return Row(f"A decision on turn {LATE}", late, f"turn {EARLY}", early, "{:.2f} ms", at_most=1.2)


def first_page() -> Row:
    with TemporaryDirectory() as home:
        _ms_to_first_page(home)  # only the very first start builds the database
        ours, theirs = in_turns(
            lambda: _ms_to_first_page(home),
            lambda: python_ms("-c", "import fastapi, uvicorn, sqlalchemy"),
            rounds=7,
        )
    measure = "`annales serve` until the first page"
    against = "importing FastAPI, uvicorn and SQLAlchemy"
    return Row(measure, ours, against, theirs, "{:.0f} ms", at_most=1.5)


def peak_memory() -> Row:
    """Resident memory, sampled after every decision."""
    with serving(*ANNALES) as annales:
        annales.get("/")
        memory = psutil.Process(annales.pid).memory_info
        idle = memory().rss
        peak = max(memory().rss for _ in _play(annales, 1))
    measure = "The server's peak memory through a whole game"
    return Row(measure, peak / 2**20, "after the first page", idle / 2**20, "{:.0f} MiB")


def _ms_to_first_page(home: str) -> float:
    start = perf_counter()
    with serving(*ANNALES, home=home) as annales:
        annales.get("/")
        return (perf_counter() - start) * 1000


def _play(annales: Client, seed: int) -> Iterator[tuple[int, float]]:
    """Follow the steward to the end. Gives each decision's turn and milliseconds."""
    view, _ = annales.post("/api/games", {"seed": seed})
    while not view["over"]:
        turn, decision = view["turn"], {"step": view["step"], "decision": view["advice"]}
        view, took = annales.post(f"/api/games/{view['id']}/decisions", decision)
        yield turn, took
