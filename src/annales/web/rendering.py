"""Templates, and the helpers that they may call. Everything is escaped unless marked."""

from datetime import datetime
from functools import cache
from importlib.resources import files

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from annales.atlas.annals.coins import coin, kings_coin
from annales.atlas.campaign import colour as campaign_colour, legend
from annales.club import overdue
from annales.club.acts.arranging import opponents_address
from annales.club.acts.claims import described
from annales.club.hosting import public_url
from annales.club.schedule import spoken
from annales.engine.codec import to_json
from annales.engine.command import command
from annales.mithridates.model import house
from annales.mithridates.words import results
from annales.mithridates.words.postponements import pinning
from annales.rome import challenge
from annales.rome.bots import garrison, war_forecasts
from annales.rome.model import calendar
from annales.rome.model.scenario import ROME
from annales.rome.words import goals, phrases
from annales.rome.words.moments.choosing import moments
from annales.scenarios.mithridates.seat_wins import difficulty
from annales.web.base_path import base
from annales.web.installed import is_installed


def _chance(share: float) -> str:
    """A chance as a percentage. Only a certainty is shown as 0% or 100%."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def _number(amount: int, signed: bool = False) -> str:
    return f"{amount:{'+' if signed and amount else ''},}".replace("-", "−")


def _day(timestamp: float) -> str:
    when = datetime.fromtimestamp(timestamp)
    return f"{when.day} {when:%b %Y, %H:%M}"


@cache
def static_text(name: str) -> Markup:
    """One of our static files, to put inline in a page that is saved by itself."""
    return Markup((files("annales.web") / "static" / name).read_text(encoding="utf-8"))


_templates = Environment(
    loader=PackageLoader("annales.web"),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    base=base,
    say=phrases,
    moments=moments,
    coin=coin,
    kings_coin=kings_coin,
    garrison=garrison,
    war_forecasts=war_forecasts,
    span=calendar.span,
    years_after=calendar.years_after,
    campaign_colour=campaign_colour,
    legend=legend,
    overdue_battles=overdue,
    opponents_address=opponents_address,
    pinning=pinning,
    house_changes=house.changes,
    difficulty=difficulty,
    spoken=spoken,
    described=described,
    results=results,
    public_url=public_url,
    installed=is_installed,
    command=command,
    static_text=static_text,
    progress=challenge.progress,
    goals=goals,
    ROME=ROME,
)
_templates.filters.update(
    chance=_chance,
    number=_number,
    day=_day,
    date=calendar.date,
    men=phrases.men,
    with_names=lambda keys, position: [(key, position.players[key].name) for key in keys],
    json=lambda message: to_json(message).decode(),
)


def compile_templates() -> None:
    """All at once, rather than each when it is first shown."""
    for name in _templates.list_templates():
        _templates.get_template(name)


def render(template: str, **context: object) -> str:
    return _templates.get_template(template).render(context)


def page(template: str, status: int = 200, /, **context: object) -> HTMLResponse:
    return HTMLResponse(render(template, **context), status)
