"""Print what each page, request and command takes, at the usual size and at ten times it."""

import secrets
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from annales.store.database import Database
from annales.web.services import Services
from benchmarks import histories
from benchmarks.client import Client, serving, settings
from benchmarks.server import ANNALES
from benchmarks.timing import wall_ms

ROUNDS = 5
CASES = sorted(Path("tests/mithridates/cases").glob("*.json"))

Feature = tuple[str, Callable[[], object]]


def main() -> None:
    seed = int(sys.argv[1]) if sys.argv[1:] else secrets.randbelow(10**6)
    usual, large = (_timed(times, seed) for times in (1, 10))
    print(f"Seed {seed}\n\n| Feature | Usual, ms | Ten times, ms |\n|---|--:|--:|")
    for feature, took in usual.items():
        print(f"| {feature} | {took:,.0f} | {large[feature]:,.0f} |")


def _timed(times: int, seed: int) -> dict[str, float]:
    with TemporaryDirectory() as home:
        using = Services(Database.in_folder(Path(home)))
        game, fallen = histories.annals(using, 60 * times, seed)
        campaign = histories.campaign(using, 8 * times, seed)
        histories.shelf(using, 20 * times)
        with serving(*ANNALES, home=home) as annales:
            features = [
                ("Home page", partial(annales.get, "/")),
                *_annals(annales, game, fallen),
                *_campaign(annales, *campaign),
            ]
            took = {name: _median_ms(work) for name, work in features}
        commands = _commands(home, campaign[0], times, seed)
        return took | {name: _median_ms(work) for name, work in commands}


def _median_ms(work: Callable[[], object]) -> float:
    return median(wall_ms(work) for _ in range(ROUNDS))


def _annals(annales: Client, game: str, fallen: str) -> Iterator[Feature]:
    pages = {
        "game screen": "",
        "officers": "/officers",
        "nations": "/nations",
        "chronicle": "/chronicle",
        "chronicle as a file": "/chronicle.html",
        "what if": "/what-if",
    }
    for name, path in pages.items():
        yield f"Annals page: {name}", partial(annales.get, f"/games/{game}{path}")
    yield "Annals page: the fall", partial(annales.get, f"/games/{fallen}")
    api = f"/api/games/{game}"
    file, save = annales.get(f"{api}/file"), annales.post(f"{api}/saves", {})[0]["id"]
    yield "Annals API: view", partial(annales.get, api)
    yield "Annals API: export", partial(annales.get, f"{api}/file")
    yield "Annals API: import", partial(annales.upload, "/api/imports", file)
    yield "Annals API: save", partial(annales.post, f"{api}/saves", {})
    yield "Annals API: load", partial(annales.post, f"/api/saves/{save}/games", None)
    yield "Annals API: branch", partial(annales.post, f"{api}/branches", {"turn": 50})


def _campaign(annales: Client, id: str, token: str, turn: int) -> Iterator[Feature]:
    pages = {
        "orders": "",
        "last report": f"/turns/{turn - 1}",
        "standings": "/standings",
        "log": "/log",
        "what if": "/what-if",
    }
    for name, path in pages.items():
        yield f"Campaign page: {name}", partial(annales.get, f"/campaigns/{id}{path}")
    for name, path in {"view": "", "dice": f"/turns/{turn - 1}/dice", "advice": "/advice"}.items():
        yield f"Campaign API: {name}", partial(annales.view, f"/api/campaigns/{id}{path}", token)


def _commands(home: str, campaign: str, times: int, seed: int) -> Iterator[Feature]:
    def run(*words: object) -> Callable[[], object]:
        command = [sys.executable, "-m", "annales", *map(str, words)]
        return partial(subprocess.run, command, env=settings(home), check=True, capture_output=True)

    games, file = (f"--games={10 * times}", f"--seed={seed}", "--jobs=1"), Path(home, "club.json")
    yield "`simulate rome`", run("simulate", "rome", *games)
    yield "`simulate rome --report`", run("simulate", "rome", *games, f"--report={home}/r.html")
    yield "`simulate mithridates`", run("simulate", "mithridates", *games)
    yield "`adjudicate`", run("adjudicate", *CASES[: 10 * times])
    yield "`campaign export`", run("campaign", "export", campaign, file)
    yield "`campaign verify`", run("campaign", "verify", campaign, 8 * times)
    yield "`campaign tick`", run("campaign", "tick")


if __name__ == "__main__":
    main()
