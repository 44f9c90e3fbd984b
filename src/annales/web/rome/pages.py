"""A game's other pages: officers, nations, chronicle and the fall."""

from typing import Annotated

from fastapi import APIRouter, Response
from markupsafe import Markup

from annales.atlas.annals import palette, time_lapse
from annales.atlas.charts import extent_chart
from annales.lab.rome.prospects import Prospects
from annales.lab.runner.jobs import likely_wait
from annales.rome.bots import BOTS
from annales.rome.bots.autoplay import play_out
from annales.rome.model.calendar import date, years_between
from annales.rome.model.ledger import Ledger
from annales.rome.model.position import Position
from annales.rome.model.scenario import ROME
from annales.rome.words.careers import careers
from annales.rome.words.chronicle import chapters, epitaph
from annales.solo.games import Solo
from annales.solo.mandate import Mandate
from annales.web.messages import reply, sent
from annales.web.rendering import page
from annales.web.rome.lab_pages import bench
from annales.web.rome.origins import origin_url
from annales.web.rulebook import rulebook
from annales.web.services import Services, Using

router = APIRouter(prefix="/games/{game}")

REMEMBERED = 30  # of the dead


@router.get("/officers")
def officers(game: str, using: Using) -> Response:
    solo = using.games.open(game)
    lives = careers(solo.scenario, using.games.events(solo))
    dead = [life for life in lives.values() if life.died is not None and life.fame]
    dead.sort(key=lambda life: -life.fame)
    return page("rome/officers.html", solo=solo, view=solo.view, lives=lives, dead=dead)


@router.get("/nations")
def nations(game: str, using: Using) -> Response:
    solo = using.games.open(game)
    return page("rome/nations.html", solo=solo, view=solo.view, colours=palette(solo.scenario))


@router.get("/rules")
def rules(game: str, using: Using) -> Response:
    return page("rules.html", solo=using.games.open(game), book=rulebook("annales.rome"))


@router.get("/chronicle")
def chronicle(game: str, using: Using) -> Response:
    return page("rome/chronicle.html", **_history(using.games.open(game), using))


@router.get("/chronicle.html")
def chronicle_file(game: str, using: Using) -> Response:
    solo = using.games.open(game)
    file = page(
        "rome/chronicle_file.html",
        **_history(solo, using),
        **_pictures(solo, using.games.positions(solo)),
    )
    name = f"Annals of Rome to {date(solo.view.year)}.html"
    file.headers["content-disposition"] = f'attachment; filename="{name}"'
    return file


@router.post("/again")
def again(game: str, mandate: Annotated[Mandate, sent(Mandate)], using: Using) -> Response:
    """A new game from this one's own copy of its scenario, which may have left the library."""
    return reply({"id": using.games.new(using.games.open(game).scenario, None, "", mandate).id})


def fall(solo: Solo, using: Services) -> Response:
    rival = play_out(solo.scenario, solo.play.state.seed, BOTS["steward"])
    extent = [(row.year, row.regions) for row in rival.history]
    extent += [(rival.end_year, 0)] * rival.fell
    views = using.games.views(solo)
    return page(
        "rome/fall.html",
        solo=solo,
        view=solo.view,
        epitaph=epitaph(solo.scenario, solo.view.year),
        origin_url=origin_url(using.games, solo),
        rival=rival,
        prospects_wait=likely_wait(Prospects(views).seconds),
        lead=years_between(rival.end_year, solo.view.year),
        ledger=Ledger.of(using.games.events(solo)),
        hall=using.games.hall_of_fame(solo.play.edition),
        **bench(using, solo.id),
        **_pictures(solo, [view.position() for view in views], {"The steward's": extent}),
    )


def _history(solo: Solo, using: Services) -> dict[str, object]:
    events = using.games.events(solo)
    famous = sorted(careers(solo.scenario, events).values(), key=lambda life: -life.fame)
    return {
        "solo": solo,
        "view": solo.view,
        "origin_url": origin_url(using.games, solo),
        "chapters": chapters(solo.scenario, events),
        "famous": sorted((v for v in famous[:REMEMBERED] if v.fame), key=lambda life: life.joined),
        "epitaph": epitaph(solo.scenario, solo.view.year) if solo.over else None,
    }


def _pictures(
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
