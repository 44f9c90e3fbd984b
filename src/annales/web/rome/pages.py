"""A game's other pages: officers, nations and rules."""

from fastapi import APIRouter, Response

from annales.atlas.annals import palette
from annales.rome.words.careers import careers
from annales.web.rendering import page
from annales.web.rulebook import rulebook
from annales.web.services import Using

router = APIRouter(prefix="/games/{game}")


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
