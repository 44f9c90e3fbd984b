"""A solo game as the API shows it."""

from collections.abc import Sequence

from msgspec import Struct

from annales.rome.bots import steward
from annales.rome.bots.ruling.orders import Order
from annales.rome.bots.ruling.progress import Report
from annales.rome.model.decisions import Decision, Phase
from annales.rome.model.events import Event
from annales.rome.model.officer import Officer
from annales.rome.model.position import Rebel, RegionSight
from annales.rome.model.state import POINT, Regime
from annales.rome.view import Choices
from annales.rome.words.decisions.council import Sitting, sitting
from annales.rome.words.decisions.questions import explain_advice
from annales.solo.games import Solo
from annales.solo.mandate import Alarm, Mandate


class GameView(Struct, kw_only=True):
    id: str
    step: int
    name: str
    turn: int
    year: int
    years: int
    over: bool
    phase: Phase
    popularity: float
    treasury: int
    inflation: float
    score: int
    regime: Regime
    ruler: str | None
    capital: str
    active: str | None
    regions: dict[str, RegionSight]
    officers: dict[str, Officer]
    plotters: Sequence[str]
    rebels: Sequence[Rebel]
    choices: Choices
    advice: Decision | None
    reason: str | None
    mandate: Mandate
    recalled_by: Alarm | None
    council: Sitting | None
    orders: Sequence[Order]
    reports: Sequence[Report]  # of the orders that have ended since the last answer
    can_undo: bool
    events: Sequence[Event]  # of the step just taken


def game_view(solo: Solo, events: Sequence[Event] = ()) -> GameView:
    view, position = solo.view, solo.view.position()
    advice = None if solo.over else steward.advise(view)
    return GameView(
        id=solo.id,
        step=solo.step,
        name=solo.play.name,
        turn=view.turn,
        year=view.year,
        years=view.years,
        over=solo.over,
        phase=view.phase,
        popularity=view.popularity / POINT,
        treasury=view.treasury,
        inflation=view.inflation,
        score=view.score,
        regime=view.regime,
        ruler=view.ruler,
        capital=view.capital,
        active=view.active,
        regions=position.regions,
        officers=position.officers,
        plotters=position.plotters,
        rebels=position.rebels,
        choices=view.choices(),
        advice=advice.decision if advice else None,
        reason=explain_advice(view, advice) if advice else None,
        mandate=solo.play.mandate,
        recalled_by=solo.play.recalled_by,
        council=sitting(view, solo.play.reign),
        orders=solo.play.reign.orders,
        reports=solo.play.reign.reports,
        can_undo=bool(solo.undos),
        events=events,
    )
