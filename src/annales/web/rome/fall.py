"""The last page of a game in which Rome has fallen."""

from fastapi import Response

from annales.rome.model.ledger import Ledger
from annales.rome.words.moments.moment import Moment
from annales.solo.games import Solo
from annales.web.rendering import page
from annales.web.rome.chronicle import pictures, told
from annales.web.rome.lab_pages import bench
from annales.web.rome.sharing import rank_context
from annales.web.rome.story import Story
from annales.web.services import Services


def fall(solo: Solo, using: Services, last_moments: list[Moment]) -> Response:
    story, views = Story(solo, using), using.games.views(solo)
    return page(
        "rome/fall.html",
        last_moments=last_moments,
        ledger=Ledger.of(story.events),
        hall=using.games.hall_of_fame(solo.play.edition),
        **told(story, using),
        **rank_context(story),
        **bench(using, solo.id),
        **pictures(solo, [view.position() for view in views]),
    )
