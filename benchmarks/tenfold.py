"""Print what each page, request and command takes, at the usual size and at ten times it."""

import secrets
import subprocess
import sys
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import partial
from itertools import chain, cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from annales.club.campaigns import Opened
from annales.rome.model.scenario import ROME
from annales.scenarios import standard_campaign
from annales.scenarios.catalogue import CHALLENGES
from annales.store.database import Database
from annales.web.services import Services
from benchmarks import histories
from benchmarks.client import Client, serving, settings
from benchmarks.server import ANNALES
from benchmarks.timing import wall_ms

ROUNDS = 5
JOINER = "Club: a late joiner"  # timed once, since he can join only once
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
        club, verdict = histories.club(using, 8 * times), histories.challenge(using, seed)
        histories.shelf(using, 20 * times)
        with serving(*ANNALES, home=home) as annales:
            features = chain(
                [("Home page", partial(annales.get, "/"))],
                _annals(annales, game, fallen),
                _ruling(annales, game),
                _challenge(annales, verdict),
                _campaign(annales, *campaign),
                _club(annales, club, times),
            )
            took = {
                name: (wall_ms if name == JOINER else _median_ms)(work) for name, work in features
            }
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
    yield "Annals: the picture to share", partial(annales.get, f"/games/{fallen}/picture.png")
    api = f"/api/games/{game}"
    file, save = annales.get(f"{api}/file"), annales.post(f"{api}/saves", {})[0]["id"]
    yield "Annals API: view", partial(annales.get, api)
    yield "Annals API: export", partial(annales.get, f"{api}/file")
    yield "Annals API: import", partial(annales.upload, "/api/imports", file)
    yield "Annals API: save", partial(annales.post, f"{api}/saves", {})
    yield "Annals API: load", partial(annales.post, f"/api/saves/{save}/games", None)
    yield "Annals API: branch", partial(annales.post, f"{api}/branches", {"turn": 50})


class _Reign:
    """A game in which every request meets a new question, so that no odds are remembered."""

    def __init__(self, annales: Client, game: str) -> None:
        self._annales, self._path = annales, f"/games/{game}"
        self._view = annales.view(f"/api{self._path}", "")[0]
        self._post("steward", mandate={"ruling": True})
        self._regions = cycle(self._view["regions"])

    def follow(self) -> None:
        if council := self._view["council"]:
            preferred = [urged["course"]["preferred"] for urged in council["courses"]]
            self._post("council", course=preferred.index(True) + 1)
        else:
            self._post("decisions", decision=self._view["advice"])
        self._annales.get(f"{self._path}/screen")

    def offer(self) -> None:
        self._annales.get(f"{self._path}/orders?region={next(self._regions)}")

    def order(self) -> None:
        regions = self._view["regions"]
        held = (code for code in self._regions if regions[code]["holder"] == ROME)
        at_peace = (code for code in held if not regions[code]["foreigners"])
        self._post("orders", task="reserve", region=next(at_peace))
        self._annales.get(f"{self._path}/screen")

    def leave(self) -> None:
        self._post("steward", absence={"turns": 1})
        self._annales.get(f"{self._path}/screen")

    def _post(self, what: str, **body: Any) -> None:
        body["step"] = self._view["step"]
        self._view = self._annales.post(f"/api{self._path}/{what}", body)[0]


def _ruling(annales: Client, game: str) -> Iterator[Feature]:
    reign = _Reign(annales, game)
    yield "Ruling: a course, and the next council", reign.follow
    yield "Ruling: a region's orders, with their odds", reign.offer
    yield "Ruling: an order, and the screen", reign.order
    yield "Ruling: a whole turn, with its news and moments", reign.leave


def _challenge(annales: Client, ended: str) -> Iterator[Feature]:
    keys = cycle(CHALLENGES)

    def begin() -> None:
        view, _ = annales.post("/api/games", {"scenario": next(keys), "mandate": {"ruling": True}})
        annales.get(f"/games/{view['id']}")

    yield "A challenge: its first council", begin
    yield "A challenge: its verdict", partial(annales.get, f"/games/{ended}")


def _club(annales: Client, club: Opened, times: int) -> Iterator[Feature]:
    token, turn = club.campaign.umpire_token, club.campaign.position.turn
    api = f"/api/campaigns/{club.id}"
    pages = {"the desk": "desk", "the gazette": "gazette", "the bound history": "history.html"}
    for name, path in pages.items():
        yield f"Club: {name}", partial(annales.get, f"/campaigns/{club.id}/{path}")
    bulletin = annales.view(f"{api}/post", token)[0]["bulletin"]
    yield "Club: the bulletin", partial(annales.get, f"{api}/bulletins/{bulletin}", token)
    run = {"turn": turn, "text": _chat(20 * times), "private": True}
    yield "Club: a pasted run", partial(annales.post, f"{api}/runs", run, token)
    seat = f"{api}/seats/{list(standard_campaign().seats)[-1]}"
    yield JOINER, partial(annales.put, seat, {"person": "Len"}, token)


def _chat(messages: int) -> str:
    """Each differs from the rest, or it would be passed over as seen."""
    talk = cycle(("staying put this turn", "who has the dice?", "I'll sit tight and lend Dave 5"))
    writers, now = islice(cycle(histories.PEOPLE), messages), datetime.now(UTC)
    return "\n".join(
        f"[{now:%d/%m/%Y, %H:%M:%S}] {name}: {next(talk)}{'!' * (number // 30)}"
        for number, name in enumerate(writers)
    )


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
