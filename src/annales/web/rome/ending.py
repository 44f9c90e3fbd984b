"""The page of a game that is over: the fall, or a challenge's verdict."""

from fastapi import Response
from markupsafe import Markup

from annales.atlas import annals as atlas
from annales.rome.challenge import Progress, progress
from annales.solo.games import Solo, halls_of_fame
from annales.web.challenges import cards, next_after
from annales.web.rendering import page
from annales.web.rome.fall import fall
from annales.web.rome.origins import origin_url
from annales.web.services import Services


def last_page(solo: Solo, using: Services) -> Response:
    outcome = progress(solo.view)
    return _verdict(solo, outcome, using) if outcome else fall(solo, using)


def _verdict(solo: Solo, outcome: Progress, using: Services) -> Response:
    halls, edition = halls_of_fame(using.games.listed()), solo.play.edition
    offered = cards(halls)
    return page(
        "rome/verdict.html",
        solo=solo,
        view=solo.view,
        outcome=outcome,
        map=Markup(atlas.draw(solo.scenario, solo.view.position())),
        origin_url=origin_url(using.games, solo),
        hall=halls.get(edition, []),
        following=next_after(edition, offered),
        key=next((card.key for card in offered if card.edition == edition), None),
    )
