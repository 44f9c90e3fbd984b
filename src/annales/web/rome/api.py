"""The API of solo games. The pages play through it too."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from msgspec import Meta, Struct

from annales.engine.errors import IllegalError
from annales.rome.bots.forecasts import Forecast, forecast
from annales.rome.bots.ruling.orders import Task
from annales.rome.model.calendar import date
from annales.rome.model.decisions import Decision, Key
from annales.rome.view import View
from annales.rome.words.decisions.strategy import Strategy, strategy
from annales.scenarios.library import STANDARD_ANNALS
from annales.solo.games import Listed
from annales.solo.mandate import Mandate
from annales.solo.records import Title
from annales.solo.saves import LARGEST_FILE
from annales.solo.step import Absence
from annales.web.downloads import download
from annales.web.messages import reply, sent, shapes, uploaded
from annales.web.rome.replies import GameView, game_view
from annales.web.services import Using
from annales.web.thinking import Thought

router = APIRouter(prefix="/api")


class NewGame(Struct, forbid_unknown_fields=True):
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)] | None = None
    name: Title = ""
    mandate: Mandate = Mandate()
    scenario: Title = STANDARD_ANNALS  # a shipped scenario's key, or an uploaded one's id


class AtStep(Struct, forbid_unknown_fields=True):
    step: int


class Answer(AtStep):
    decision: Decision


class Handover(AtStep):
    mandate: Mandate | None = None  # None leaves it as it is
    absence: Absence = Absence()


class Verdict(AtStep):
    course: int | None  # counted from 1; None takes none, and plays on under the standing orders


class NewOrder(AtStep):
    task: Task
    region: Key
    general: Key | None = None  # his letter
    at_once: bool = False  # a conquest with what stands beside it, whatever the odds


class Cancellation(AtStep):
    order: int  # counted from 1


class NewSave(Struct, forbid_unknown_fields=True):
    name: Title = ""
    step: int | None = None  # if given, a game that has moved on is not saved


class Saved(Struct):
    id: str


@router.post("/games/{game}/decisions", openapi_extra=shapes(Answer, GameView))
def decide(game: str, answer: Annotated[Answer, sent(Answer)], using: Using) -> Response:
    return reply(game_view(*using.games.decide(game, answer.step, answer.decision)))


@router.post("/games/{game}/council", openapi_extra=shapes(Verdict, GameView))
def follow_course(game: str, verdict: Annotated[Verdict, sent(Verdict)], using: Using) -> Response:
    """Take one of the council's courses, and play on to the next question."""
    return reply(game_view(*using.games.follow(game, verdict.step, verdict.course)))


@router.post("/games/{game}/orders", openapi_extra=shapes(NewOrder, GameView))
def give_order(game: str, new: Annotated[NewOrder, sent(NewOrder)], using: Using) -> Response:
    """It replaces any other for that region. The present question stays open."""
    solo = using.games.order(game, new.step, new.task, new.region, new.general, new.at_once)
    return reply(game_view(solo))


@router.post("/games/{game}/cancellations", openapi_extra=shapes(Cancellation, GameView))
def cancel_order(
    game: str, asked: Annotated[Cancellation, sent(Cancellation)], using: Using
) -> Response:
    return reply(game_view(using.games.cancel(game, asked.step, asked.order)))


@router.post("/games", openapi_extra=shapes(NewGame, GameView))
def start_game(new: Annotated[NewGame, sent(NewGame)], using: Using) -> Response:
    scenario = using.library.annals(new.scenario)
    return reply(game_view(using.games.new(scenario, new.seed, new.name, new.mandate)))


@router.get("/games", openapi_extra=shapes(gives=list[Listed]))
def list_games(using: Using) -> Response:
    return reply(using.games.listed())


@router.get("/games/{game}", openapi_extra=shapes(gives=GameView))
def view_game(game: str, using: Using, step: int | None = None) -> Response:
    """With `step`, a game that has moved on is refused."""
    return reply(game_view(using.games.open(game, step)))


@router.delete("/games/{game}", openapi_extra=shapes())
def delete_game(game: str, using: Using) -> Response:
    using.games.store.delete(game)
    for subject, job in using.lab.listed():
        if subject.game == game:
            job.cancel()
    return reply({})


@router.post("/games/{game}/forecasts", openapi_extra=shapes(Answer, Forecast))
def foresee(game: str, answer: Annotated[Answer, sent(Answer)], using: Using) -> Response:
    """What a decision would be likely to bring. Nothing changes."""
    return reply(forecast(using.games.open(game, answer.step).view, answer.decision))


def _question(game: str, using: Using, step: int | None = None) -> View:
    solo = using.games.open(game, step)
    if solo.over:
        raise IllegalError(
            "The game is over, and the strategist has no more to say. Try “what if”."
        )
    return solo.view


@router.get("/games/{game}/strategy", openapi_extra=shapes(gives=Strategy))
async def consult(game: str, view: Annotated[View, Depends(_question)], using: Using) -> Response:
    """The strategist's advice, in about a second. With `step`, a stale question is refused."""
    return reply(await using.thinking.answer(game, partial(strategy, view)))


@router.get("/games/{game}/strategy/thinking", openapi_extra=shapes(gives=Thought))
async def watch_strategist(game: str, using: Using) -> Response:
    return reply(using.thinking.progress(game))


@router.delete("/games/{game}/strategy/thinking", openapi_extra=shapes())
async def stop_strategist(game: str, using: Using) -> Response:
    """The request that awaits his advice is refused."""
    using.thinking.stop(game)
    return reply({})


@router.post("/games/{game}/undo", openapi_extra=shapes(AtStep, GameView))
def undo(game: str, at: Annotated[AtStep, sent(AtStep)], using: Using) -> Response:
    return reply(game_view(using.games.undo(game, at.step)))


@router.post("/games/{game}/steward", openapi_extra=shapes(Handover, GameView))
def hand_over(game: str, order: Annotated[Handover, sent(Handover)], using: Using) -> Response:
    """Change the steward's mandate, or leave everything to him for a time."""
    return reply(game_view(*using.games.delegate(game, order.step, order.mandate, order.absence)))


@router.get("/games/{game}/file", openapi_extra=shapes())
def export_game(game: str, using: Using) -> Response:
    solo = using.games.open(game)
    name = f"Annals of Rome, {date(solo.view.year)}.json"
    return download(using.saves.export(solo), name, "application/json")


@router.post("/imports", openapi_extra=shapes(gives=GameView))
def import_game(file: Annotated[bytes, uploaded(LARGEST_FILE)], using: Using) -> Response:
    """The body is an exported file. It opens as a new game."""
    return reply(game_view(using.saves.restore(file)))


@router.post("/games/{game}/saves", openapi_extra=shapes(NewSave, Saved))
def save_game(game: str, save: Annotated[NewSave, sent(NewSave)], using: Using) -> Response:
    return reply(Saved(using.saves.save(using.games.open(game, save.step), save.name)))


@router.get("/saves", openapi_extra=shapes(gives=list[Listed]))
def list_saves(using: Using) -> Response:
    return reply(using.saves.listed())


@router.post("/saves/{save}/games", openapi_extra=shapes(gives=GameView))
def load_save(save: str, using: Using) -> Response:
    """The save opens as a new game."""
    return reply(game_view(using.saves.load(save)))


@router.delete("/saves/{save}", openapi_extra=shapes())
def delete_save(save: str, using: Using) -> Response:
    using.saves.store.delete(save)
    return reply({})
