"""The last page of a game in which Rome has fallen."""

from fastapi import Response

from annales.lab.rome.prospects import Prospects
from annales.lab.runner.jobs import likely_wait
from annales.rome.bots import BOTS
from annales.rome.bots.autoplay import play_out
from annales.rome.model.calendar import years_between
from annales.rome.model.ledger import Ledger
from annales.rome.words.chronicle import epitaph
from annales.solo.games import Solo
from annales.web.rendering import page
from annales.web.rome.chronicle import pictures
from annales.web.rome.lab_pages import bench
from annales.web.rome.origins import origin_url
from annales.web.services import Services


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
        **pictures(solo, [view.position() for view in views], {"The steward's": extent}),
    )
