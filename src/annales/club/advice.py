"""A player asks the strategist what he would do."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from annales.club.campaigns import Opened
from annales.club.records import Stage
from annales.club.routine import deadlines
from annales.engine.errors import ForbiddenError, StaleError
from annales.engine.progress import Tell
from annales.mithridates.words.advice import Advice, advise


def advice_for(opened: Opened, seat: str, now: datetime) -> Callable[[Tell], Advice]:
    """The thinking, still to be done. Nothing is stored, and nobody is told that he asked."""
    campaign, view = opened.campaign, opened.view(seat)
    if not campaign.advice:
        raise ForbiddenError("The umpire set this campaign up to be played without advice.")
    if campaign.stage is not Stage.ORDERS or not view.me.at:
        raise StaleError("You have no orders to give now. Ask again when you have.")
    return partial(advise, view, not deadlines.demands_closed(campaign, now))
