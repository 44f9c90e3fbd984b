"""The page of "what if", and the results of the lab's runs as they come in."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from fastapi import APIRouter, Response
from markupsafe import Markup

from annales.atlas.annals import time_lapse
from annales.lab.rome import futures
from annales.lab.rome.prospects import Findings
from annales.lab.runner.jobs import Stage, likely_wait
from annales.rome.bots import BOTS
from annales.rome.bots.autoplay import HORIZON
from annales.rome.challenge import has_fallen
from annales.rome.view import View
from annales.solo.games import Solo
from annales.solo.review import review
from annales.web.messages import reply
from annales.web.rendering import page, render
from annales.web.rome import lab_charts
from annales.web.rome.lab_api import Run, run_of
from annales.web.rome.origins import origin_url
from annales.web.services import Services, Using

router = APIRouter()


class Offer(NamedTuple):
    bot: str
    games: int
    seconds: float


@router.get("/games/{game}/what-if")
def what_if(game: str, using: Using, turn: int | None = None, year: int | None = None) -> Response:
    """From a turn, or from a year. By default the latest turn, or a fallen Rome's greatest."""
    solo = using.games.open(game)
    turns = using.games.views(solo)[: -1 if solo.over else None]
    if turn is None and year is not None:
        turn = turns[max(0, bisect_right(turns, year, key=lambda view: view.year) - 1)].turn
    elif turn is None:
        turn = max(turns, key=lambda view: len(view.held())).turn if solo.over else turns[-1].turn
    then = View(using.games.turn_start(solo, turn))
    return page(
        "rome/what_if.html",
        solo=solo,
        origin_url=origin_url(using.games, solo),
        turns=turns,
        then=then,
        board=Markup(time_lapse(solo.scenario, [then.position()])),
        review=review(using.games, solo, turn),
        offers=list(_offers(then)),
        **bench(using, game, turn),
    )


@router.get("/runs/{run}")
def report(run: str, using: Using, shown: int = 0) -> Response:
    """`shown` is how many games the page has drawn: a chart is drawn again only for more."""
    subject, job = using.lab.find(run)
    now = run_of(subject, job)
    fresh = now.progress.played > shown or now.progress.stage is not Stage.RUNNING
    return reply({"progress": now.progress, "results": _results(now, using) if fresh else None})


def bench(using: Services, game: str, turn: int | None = None) -> dict[str, object]:
    """The latest run that belongs on a page, and any others that take up the lab."""
    runs = using.lab.listed()
    here = [(about, job) for about, job in runs if (about.game, about.turn) == (game, turn)][-1:]
    return {
        "run": here[0][1].id if here else None,
        "bot": here[0][0].bot if here else None,
        "elsewhere": [run for run in runs if run[1].stage is Stage.RUNNING and run not in here],
    }


def _offers(view: View) -> Iterator[Offer]:
    for bot in sorted(BOTS, key=lambda bot: (bot != "steward", bot != "strategist", bot)):
        games = futures.usual_games(bot)
        yield Offer(bot, games, likely_wait(games * futures.likely_seconds(view, bot)))


def _results(run: Run, using: Services) -> str:
    solo = using.games.open(run.subject.game)
    if run.futures:
        return render(
            "rome/futures.html",
            solo=solo,
            run=run,
            spread=run.futures,
            fell=has_fallen(solo.view),
            horizon=HORIZON,
            survival=Markup(lab_charts.survival(run.futures, solo)),
            extent=Markup(lab_charts.extent(run.futures, using.games.views(solo))),
        )
    return _prospects(run, run.prospects, solo, using) if run.prospects else ""


def _prospects(run: Run, findings: Findings, solo: Solo, using: Services) -> str:
    ended = run.progress.stage is not Stage.RUNNING
    turns = [
        turn
        for point in (findings.turning_points if ended else ())
        for turn in range(point.first_turn, point.last_turn + 1)
    ]
    return render(
        "rome/prospects.html",
        solo=solo,
        run=run,
        findings=findings,
        horizon=HORIZON,
        chart=Markup(lab_charts.prospects(findings, solo.view.year)),
        reviews={turn: review(using.games, solo, turn) for turn in turns},
    )
