"""Templates, and the helpers that they may call. Everything is escaped unless marked."""

from datetime import datetime
from functools import cache
from importlib.resources import files
from pathlib import Path
from pkgutil import resolve_name

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.runtime import Context
from jinja2.utils import missing
from markupsafe import Markup

from annales.engine.codec import to_json
from annales.engine.command import command
from annales.rome.model import calendar
from annales.rome.model.scenario import ROME
from annales.rome.words import goals, phrases
from annales.web.base_path import base
from annales.web.installed import is_installed
from annales.web.template_cache import TemplateCache

# The helpers that the home page does without. Each is imported when a template first names it.
HELPERS = {
    "coin": "annales.atlas.annals.coins:coin",
    "kings_coin": "annales.atlas.annals.coins:kings_coin",
    "moments": "annales.rome.words.moments.choosing:moments",
    "garrison": "annales.rome.bots.garrison",
    "war_forecasts": "annales.rome.bots.war_forecasts",
    "progress": "annales.rome.challenge:progress",
    "campaign_colour": "annales.atlas.campaign:colour",
    "legend": "annales.atlas.campaign:legend",
    "overdue_battles": "annales.club.routine.overdue",
    "opponents_address": "annales.club.acts.arranging:opponents_address",
    "described": "annales.club.acts.claims:described",
    "public_url": "annales.club.hosting:public_url",
    "spoken": "annales.club.records.schedule:spoken",
    "house_changes": "annales.mithridates.model.house:changes",
    "pinning": "annales.mithridates.words.postponements:pinning",
    "results": "annales.mithridates.words.results",
    "difficulty": "annales.scenarios.mithridates.seat_wins:difficulty",
}
_helper = cache(resolve_name)


class _WithHelpers(Context):
    def resolve_or_missing(self, key: str) -> object:
        found = super().resolve_or_missing(key)
        return _helper(HELPERS[key]) if found is missing and key in HELPERS else found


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
_templates.context_class = _WithHelpers
_templates.globals.update(
    base=base,
    say=phrases,
    span=calendar.span,
    years_after=calendar.years_after,
    installed=is_installed,
    command=command,
    static_text=static_text,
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


def keep_compiled_templates(folder: Path) -> None:
    _templates.bytecode_cache = TemplateCache(folder, str(Path(__file__).stat().st_mtime_ns))


def compile_templates() -> None:
    """All at once, rather than each when it is first shown."""
    for name in _templates.list_templates():
        _templates.get_template(name)


def render(template: str, **context: object) -> str:
    return _templates.get_template(template).render(context)


def page(template: str, status: int = 200, /, **context: object) -> HTMLResponse:
    return HTMLResponse(render(template, **context), status)
