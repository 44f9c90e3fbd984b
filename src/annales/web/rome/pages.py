"""A game's other pages: officers, nations and rules."""

from fastapi import APIRouter, Response

from annales.atlas.annals import palette
from annales.rome.words.kings import king
from annales.rome.words.officers.careers import careers, houses
from annales.web.rendering import page
from annales.web.rulebook import rulebook
from annales.web.services import Using

router = APIRouter(prefix="/games/{game}")

MOST_TOMBS = 18  # the less renowned dead are only listed
MOST_HOUSES = 6


@router.get("/officers")
def officers(game: str, using: Using) -> Response:
    solo = using.games.open(game)
    lives = careers(solo.scenario, using.games.events(solo))
    dead = [life for life in lives.values() if life.died is not None and life.fame]
    dead.sort(key=lambda life: -life.fame)
    families = houses(lives.values())
    return page(
        "rome/officers.html",
        solo=solo,
        view=solo.view,
        lives=lives,
        tombs=dead[:MOST_TOMBS],
        other_dead=dead[MOST_TOMBS:],
        families=families,
        great_houses=[men for men in families.values() if len(men) > 1][:MOST_HOUSES],
    )


@router.get("/nations")
def nations(game: str, using: Using) -> Response:
    solo = using.games.open(game)
    view, seed, nations = solo.view, solo.play.state.seed, solo.scenario.nations
    kings = {code: king(seed, nations[code], view.year) for code in view.living_nations()}
    colours = palette(solo.scenario)
    return page("rome/nations.html", solo=solo, view=view, colours=colours, kings=kings)


@router.get("/rules")
def rules(game: str, using: Using) -> Response:
    return page("rules.html", solo=using.games.open(game), book=rulebook("annales.rome"))
