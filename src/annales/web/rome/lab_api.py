"""The API of "what if": branches, and the lab's runs from a stored game."""

from typing import Annotated

from fastapi import APIRouter, Response
from msgspec import Meta, Struct

from annales.engine.errors import IllegalError
from annales.lab.rome.futures import Futures, Spread, usual_games
from annales.lab.rome.prospects import Findings, Prospects
from annales.lab.runner.checks import LAST_SEED
from annales.lab.runner.jobs import Job, Progress
from annales.rome.challenge import has_fallen
from annales.rome.view import View
from annales.solo.branches import branch
from annales.solo.records import Title
from annales.web.messages import reply, sent, shapes
from annales.web.rome.replies import GameView, game_view
from annales.web.services import Using

router = APIRouter(prefix="/api")


class NewBranch(Struct, forbid_unknown_fields=True):
    turn: int
    seed: Annotated[int, Meta(ge=0, le=LAST_SEED)] | None = None  # of the fresh dice
    name: Title = ""


class NewFutures(Struct, forbid_unknown_fields=True):
    turn: int
    bot: Annotated[str, Meta(max_length=40)] = "steward"
    games: int | None = None  # None is 200, or fewer for a slow bot


class Subject(Struct, frozen=True, omit_defaults=True):
    """What a run is about. One of prospects names only the game."""

    game: str
    turn: int | None = None
    bot: str | None = None
    games: int | None = None


class Run(Struct, omit_defaults=True):
    subject: Subject
    progress: Progress
    futures: Spread | None = None  # of the games played so far
    prospects: Findings | None = None


def run_of(subject: Subject, job: Job) -> Run:
    with job.paused() as study:
        return Run(
            subject,
            job.progress(),
            study.spread() if isinstance(study, Futures) else None,
            study.findings() if isinstance(study, Prospects) else None,
        )


@router.post("/games/{game}/branches", openapi_extra=shapes(NewBranch, GameView))
def start_branch(game: str, new: Annotated[NewBranch, sent(NewBranch)], using: Using) -> Response:
    """A new game with this one's history up to the start of that turn, and fresh dice."""
    trunk = using.games.open(game)
    return reply(game_view(branch(using.games, trunk, new.turn, new.seed, new.name)))


@router.post("/games/{game}/futures", openapi_extra=shapes(NewFutures, Run))
def start_futures(
    game: str, new: Annotated[NewFutures, sent(NewFutures)], using: Using
) -> Response:
    """A bot plays on from the start of that turn, many times. Follow it at /api/runs/{id}."""
    view = View(using.games.turn_start(using.games.open(game), new.turn))
    games = usual_games(new.bot) if new.games is None else new.games
    subject = Subject(game, new.turn, new.bot, games)
    return reply(run_of(subject, using.lab.start(subject, Futures(view, new.bot, games))))


@router.post("/games/{game}/prospects", openapi_extra=shapes(gives=Run))
def start_prospects(game: str, using: Using) -> Response:
    """The steward plays on from every turn of a fallen game. Follow it at /api/runs/{id}."""
    solo, subject = using.games.open(game), Subject(game)
    if not has_fallen(solo.view):
        raise IllegalError("Rome still stands. Ask where it was lost when it has fallen.")
    return reply(run_of(subject, using.lab.start(subject, Prospects(using.games.views(solo)))))


@router.get("/runs", openapi_extra=shapes(gives=list[Run]))
def list_runs(using: Using) -> Response:
    """The runs that are kept, without their results."""
    return reply([Run(subject, job.progress()) for subject, job in using.lab.listed()])


@router.get("/runs/{run}", openapi_extra=shapes(gives=Run))
def view_run(run: str, using: Using) -> Response:
    return reply(run_of(*using.lab.find(run)))


@router.delete("/runs/{run}", openapi_extra=shapes(gives=Run))
def cancel_run(run: str, using: Using) -> Response:
    """Stops the work. The games that were finished can still be read."""
    subject, job = using.lab.find(run)
    job.cancel()
    return reply(run_of(subject, job))
