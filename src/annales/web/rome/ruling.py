"""Ruling: the API of councils and standing orders, and the orders that a region offers."""

from typing import Annotated

from fastapi import APIRouter, Response

from annales.rome.bots.ruling import odds
from annales.rome.bots.ruling.orders import Task, draw_up, regions_of, tasks_for
from annales.rome.model.decisions import Key
from annales.rome.words import orders, prospects
from annales.web.messages import reply, sent, shapes
from annales.web.rendering import render
from annales.web.rome.api import AtStep
from annales.web.rome.replies import GameView, game_view
from annales.web.services import Using
from annales.engine.errors import NotFoundError

api = APIRouter(prefix="/api/games/{game}")
pages = APIRouter(prefix="/games/{game}")


class Verdict(AtStep):
    course: int | None  # counted from 1; None takes none, and plays on under the standing orders


class NewOrder(AtStep):
    task: Task
    region: Key
    general: Key | None = None  # his letter


class Cancellation(AtStep):
    order: int  # counted from 1


@api.post("/council", openapi_extra=shapes(Verdict, GameView))
def follow_course(game: str, verdict: Annotated[Verdict, sent(Verdict)], using: Using) -> Response:
    """Take one of the council's courses, and play on to the next question."""
    return reply(game_view(*using.games.follow(game, verdict.step, verdict.course)))


@api.post("/orders", openapi_extra=shapes(NewOrder, GameView))
def give_order(game: str, new: Annotated[NewOrder, sent(NewOrder)], using: Using) -> Response:
    """It replaces any other for that region. The present question stays open."""
    return reply(game_view(using.games.order(game, new.step, new.task, new.region, new.general)))


@api.post("/cancellations", openapi_extra=shapes(Cancellation, GameView))
def cancel_order(
    game: str, asked: Annotated[Cancellation, sent(Cancellation)], using: Using
) -> Response:
    return reply(game_view(using.games.cancel(game, asked.step, asked.order)))


@pages.get("/orders")
def offer_orders(game: str, region: str, step: int, using: Using, general: str = "") -> Response:
    """What may be ordered in a region, each with its forecast."""
    solo = using.games.open(game, step)
    view, given = solo.view, solo.play.reign.orders
    if region not in view.scenario.regions:
        raise NotFoundError(f"No region has the code “{region}”. The map shows each one's code.")
    offers = []
    for task in tasks_for(view, region):
        order = draw_up(view, task, region, general if task is Task.CONQUER else None)
        battle = odds.of_order(view, given, order)
        lines = list(prospects.of_order(view, order, battle)) if task is not Task.WAR else []
        offers.append((task, orders.title(view, order), [orders.MEANINGS[task], *lines], battle))
    standing = [
        (number, orders.title(view, order))
        for number, order in enumerate(given, 1)
        if region in regions_of(view, order)
    ]
    context = {"region": region, "general": general, "offers": offers, "standing": standing}
    return reply(render("rome/region_orders.html", view=view, **context))
