"""Computer players, and the forecasts shown to a human one. All see only the view."""

from collections.abc import Callable

from annales.rome.bots import reckless, steward, strategist
from annales.rome.model.decisions import DEFAULTS, Decision
from annales.rome.view import View

Bot = Callable[[View], Decision]

BOTS: dict[str, Bot] = {
    "passive": lambda view: DEFAULTS[view.phase],
    "reckless": reckless.decide,
    "steward": lambda view: steward.advise(view).decision,
    "strategist": strategist.decide,
}
