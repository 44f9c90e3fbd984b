"""A game's history, as a page and as a file."""

from fastapi import APIRouter, Response
from markupsafe import Markup

from annales.atlas.annals import time_lapse
from annales.atlas.charts import extent_chart
from annales.rome.model.calendar import date
from annales.rome.model.position import Position
from annales.rome.model.scenario import ROME
from annales.rome.words.lore import Lore
from annales.rome.words.news.chronicle import chapters
from annales.rome.words.officers.careers import careers
from annales.solo.games import Solo
from annales.web.address import public_address
from annales.web.downloads import download
from annales.web.rendering import page, render
from annales.web.rome.origins import origin_url
from annales.web.rome.story import Story
from annales.web.services import Services, Using

router = APIRouter(prefix="/games/{game}")

REMEMBERED = 30  # of the dead


@router.get("/chronicle")
def chronicle(game: str, using: Using) -> Response:
    return page("rome/chronicle.html", **_history(using.games.open(game), using))


@router.get("/chronicle.html")
def chronicle_file(game: str, using: Using) -> Response:
    solo = using.games.open(game)
    html = render(
        "rome/chronicle_file.html",
        **_history(solo, using),
        **pictures(solo, using.games.positions(solo)),
    )
    return download(html, f"Annals of Rome to {date(solo.view.year)}.html", "text/html")


def told(story: Story, using: Services) -> dict[str, object]:
    """What every page that tells of a whole game needs."""
    return {
        "solo": story.solo,
        "view": story.solo.view,
        "story": story,
        "history": story.history,
        "origin_url": origin_url(using.games, story.solo),
        "address": public_address(),
    }


def _history(solo: Solo, using: Services) -> dict[str, object]:
    story = Story(solo, using)
    famous = sorted(careers(solo.scenario, story.events).values(), key=lambda life: -life.fame)
    return told(story, using) | {
        "chapters": chapters(solo.scenario, story.events, Lore(story.seed)),
        "famous": sorted((v for v in famous[:REMEMBERED] if v.fame), key=lambda life: life.joined),
    }


def pictures(
    solo: Solo, positions: list[Position], others: dict[str, list[tuple[int, int]]] | None = None
) -> dict[str, object]:
    extent = [
        (position.year, sum(region.holder == ROME for region in position.regions.values()))
        for position in positions
    ]
    series = {"Your Rome": extent, "The real Rome": list(solo.scenario.real_extent)}
    return {
        "time_lapse": Markup(time_lapse(solo.scenario, positions)),
        "extent_chart": Markup(extent_chart({**series, **(others or {})})),
    }
