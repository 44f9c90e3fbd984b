"""The standing orders that a region offers."""

from fastapi import APIRouter, Response

from annales.engine.errors import NotFoundError
from annales.rome.bots.ruling import odds
from annales.rome.bots.ruling.orders import Task, draw_up, regions_of, tasks_for
from annales.rome.words.decisions import orders, prospects
from annales.web.messages import reply
from annales.web.rendering import render
from annales.web.services import Using

router = APIRouter()


@router.get("/orders")
def offer_orders(
    game: str, using: Using, step: int | None = None, region: str = "", general: str = ""
) -> Response:
    """What may be ordered in a region, or else in the capital, each with its forecast."""
    solo = using.games.open(game, step)
    view, given = solo.view, solo.play.reign.orders
    region = region or view.capital
    if region not in view.scenario.regions:
        raise NotFoundError(f"No region has the code “{region}”. The map shows each one's code.")
    tasks, offers = tasks_for(view, region), []
    possible = [draw_up(view, t, region, general if t is Task.CONQUER else None) for t in tasks]
    if Task.CONQUER in tasks:
        possible.insert(1, draw_up(view, Task.CONQUER, region, at_once=True))
    for order in possible:
        battle = odds.of_order(view, given, order)
        lines = prospects.in_brief(view, given, order, battle)
        if order.task is not Task.WAR and not order.at_once:
            lines += prospects.of_order(view, order, battle)
        lines.append(orders.meaning(view, order))
        offers.append((order, orders.title(view, order), lines, battle))
    standing = [
        (number, orders.title(view, order))
        for number, order in enumerate(given, 1)
        if region in regions_of(view, order)
    ]
    context = {"region": region, "general": general, "offers": offers, "standing": standing}
    return reply(render("rome/region_orders.html", view=view, **context))
