"""The server: its start, its decisions and its memory."""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from subprocess import check_output
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import psutil

from benchmarks.client import Client, serving, settings
from benchmarks.table import Row
from benchmarks.timing import in_turns, python_ms

ANNALES = ("annales", "serve", "--no-browser")
EARLY, LATE, NEARBY = 20, 60, 2  # turns
ORDERS = [
    ("pontus", "march Sinope - Amisus - Amaseia, cautious"),
    ("asia", "garrison Asia"),
    ("bithynia", "forced march to Ancyra"),
    ("pontus", "sail to Phasis"),
    ("asia", "hold, cautious"),
    ("bithynia", "lend 80 to Asia"),
]
PEOPLE = {"pontus": "Pete", "asia": "Dave", "bithynia": "Geoff"}
REPLIES = [
    ("pontus", "Hi Rob,\n\nSorry to be late. Off to Gangra, no heroics.\n\nCheers,\nPete"),
    ("asia", "staying put this turn, see you Thursday"),
    ("bithynia", "Rob, I'll sit tight and lend Dave 80 points.\nGeoff"),
]


def stored_decision() -> Row:
    with serving(*ANNALES) as annales:
        times = (took for _, took in _play(annales, 1))
        return _against_one_commit("A decision through the API, stored", times)


def stored_order() -> Row:
    with TemporaryDirectory() as home, serving(*ANNALES, home=home) as annales:
        times = _send_orders(annales, _new_campaign(home))
        return _against_one_commit("A campaign order through the API, stored", times)


def own_words() -> Row:
    """Pasted as its umpire would, so storing and answering are timed too."""
    with serving(*ANNALES) as annales:
        plan = {
            "players": 6,
            "by_hand": True,
            "seats": {key: {"person": name} for key, name in PEOPLE.items()},
        }
        campaign, _ = annales.post("/api/campaigns", plan)
        path, token = f"/api/campaigns/{campaign['id']}/pastes", campaign["umpire"]["token"]
        times = (
            annales.post(path, {"turn": 1, "seat": seat, "text": text}, token)[1]
            for seat, text in REPLIES * 30
        )
        return _against_one_commit("A reply in a player's own words, stored", times, at_most=10)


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
        ms_to_first_page(home)  # only the very first start builds the database and the cache
        ours, theirs = in_turns(
            lambda: ms_to_first_page(home),
            lambda: python_ms("-c", "import fastapi, uvicorn, sqlalchemy"),
            rounds=15,
        )
    measure = "`annales serve` until the first page"
    against = "importing FastAPI, uvicorn and SQLAlchemy"
    return Row(measure, ours, against, theirs, "{:.0f} ms", at_most=1.3)


def first_game() -> Row:
    """The rest of the app loads after the first page. This player does not pause to read it."""

    def ms_to_first_game() -> float:
        start = perf_counter()
        with serving(*ANNALES, home=home) as annales:
            annales.get("/")
            view, _ = annales.post("/api/games", {"seed": 1, "mandate": {"ruling": True}})
            annales.get(f"/games/{view['id']}")
            return (perf_counter() - start) * 1000

    with TemporaryDirectory() as home:
        ms_to_first_game()
        ours, theirs = in_turns(ms_to_first_game, lambda: ms_to_first_page(home), rounds=5)
    measure = "`annales serve` until a new game's first council"
    return Row(measure, ours, "until the first page", theirs, "{:.0f} ms")


def peak_memory() -> Row:
    """Resident memory, sampled after every decision."""
    with serving(*ANNALES) as annales:
        annales.get("/api/games")  # which waits until all is loaded
        memory = psutil.Process(annales.pid).memory_info
        idle = memory().rss
        peak = max(memory().rss for _ in _play(annales, 1))
    measure = "The server's peak memory through a whole game"
    return Row(measure, peak / 2**20, "with no game", idle / 2**20, "{:.0f} MiB")


def _against_one_commit(measure: str, times: Iterator[float], at_most: float = 2) -> Row:
    """The bare route is timed after each of ours, so both meet the same load."""
    with serving("benchmarks.bare") as bare:
        pairs = [(took, bare.post("/commit", {"step": 1})[1]) for took in times]
    ours, theirs = map(median, zip(*pairs, strict=True))
    return Row(
        measure, ours, "a FastAPI route with one commit", theirs, "{:.2f} ms", at_most=at_most
    )


def _new_campaign(home: str) -> Any:
    command = [sys.executable, "-m", "annales", "campaign", "new", "--players=6", "--json"]
    return json.loads(check_output(command, env=settings(home)))


def _send_orders(annales: Client, campaign: Any) -> Iterator[float]:
    """Each order differs from the one that it replaces, so every one must be stored."""
    path = f"/api/campaigns/{campaign['id']}/orders"
    for seat, text in ORDERS * 50:
        yield annales.put(path, {"turn": 1, "text": text}, campaign["seats"][seat]["token"])[1]


def ms_to_first_page(home: str) -> float:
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
