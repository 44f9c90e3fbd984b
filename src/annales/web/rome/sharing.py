"""A game's rank among the steward's, and its picture."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.concurrency import run_in_threadpool
from markupsafe import Markup

from annales.atlas.annals import postcard as card
from annales.atlas.annals.coins import coin
from annales.atlas.annals.spread import spread
from annales.atlas.png import Bitmap
from annales.engine.background import compute
from annales.engine.errors import IllegalError
from annales.rome.bots.yardstick import GAMES, play_more
from annales.rome.model.calendar import date
from annales.rome.words import phrases as say
from annales.solo.games import Solo
from annales.web.downloads import download
from annales.web.messages import reply
from annales.web.rendering import render
from annales.web.rome.story import Story
from annales.web.services import Services, Using

router = APIRouter(prefix="/games/{game}")

COINS = 3


def _rankable(game: str, using: Using) -> Solo:
    solo = using.games.open(game)
    if solo.scenario.goal:
        raise IllegalError("A challenge has medals, and no rank. See its last page.")
    return solo


@router.post("/rank")
async def rank(solo: Annotated[Solo, Depends(_rankable)], using: Using) -> Response:
    """Has the steward play a few more games. The page asks again until the rank is known."""
    falls = await run_in_threadpool(using.yardsticks.falls, solo.scenario)
    if len(falls) < GAMES:
        falls = await compute(partial(play_more, solo.scenario, falls))
        await run_in_threadpool(using.yardsticks.keep, solo.scenario, falls)
    return await run_in_threadpool(_rank_so_far, solo, using)


def _rank_so_far(solo: Solo, using: Services) -> Response:
    story = Story(solo, using)
    html = render("rome/rank.html", **rank_context(story))
    return reply({"html": html, "boast": story.boast if story.rank.known else None})


def rank_context(story: Story) -> dict[str, object]:
    so_far = story.rank
    fallen = [fall for fall in so_far.falls if fall is not None]
    heap = spread(story.solo.scenario.opening_year, fallen, so_far.year)
    return {"rank": so_far, "games": GAMES, "spread": Markup(heap)}


@router.get("/picture.png")
def picture(game: str, using: Using) -> Response:
    story = Story(using.games.open(game), using)
    png = Bitmap(card.postcard(postcard_of(story)), card.WIDTH).png()
    return download(png, f"My Rome to {date(story.year)}.png", "image/png")


def postcard_of(story: Story) -> card.Postcard:
    history = story.history
    worthies = [
        card.Worthy(coin(life.officer, card.COIN, life.ruled_as), life.officer.name, life.title)
        for life in sorted(history.great_men[:COINS], key=lambda life: life.joined)
    ]
    return card.Postcard(
        scenario=story.solo.scenario.name,
        extent=history.extent,
        zenith=history.zenith,
        widest=history.widest,
        headline=story.headline,
        fate=story.fate,
        rank=story.standing,
        caveats=say.listed(story.caveats).capitalize(),
        worthies=worthies,
        challenge=f"Seed {story.seed}",
    )
