"""The page of a game that is over: the fall, or a challenge's verdict."""

from fastapi import Response
from markupsafe import Markup

from annales.atlas import annals as atlas
from annales.rome.challenge import Progress, progress
from annales.rome.words.moments.choosing import moments
from annales.rome.words.moments.moment import Moment
from annales.solo.games import Solo, halls_of_fame
from annales.web.challenges import cards, next_after
from annales.web.rendering import page
from annales.web.rome.fall import fall
from annales.web.rome.lore import lore_of
from annales.web.rome.origins import origin_url
from annales.web.services import Services


def last_page(solo: Solo, using: Services) -> Response:
    outcome = progress(solo.view)
    records = using.games.records(solo, since_turn=solo.view.turn - 1)
    last = moments(solo.scenario, records[-1].events, lore_of(using.games, solo, records))
    return _verdict(solo, outcome, using, last) if outcome else fall(solo, using, last)


def _verdict(
    solo: Solo, outcome: Progress, using: Services, last_moments: list[Moment]
) -> Response:
    halls, edition = halls_of_fame(using.games.listed()), solo.play.edition
    offered = cards(halls)
    return page(
        "rome/verdict.html",
        solo=solo,
        view=solo.view,
        outcome=outcome,
        last_moments=last_moments,
        map=Markup(atlas.draw(solo.scenario, solo.view.position())),
        origin_url=origin_url(using.games, solo),
        hall=halls.get(edition, []),
        following=next_after(edition, offered),
        key=next((card.key for card in offered if card.edition == edition), None),
    )
