"""A solo game as the API shows it."""

from collections.abc import Sequence

from msgspec import Struct

from annales.rome.bots import steward
from annales.rome.model.decisions import Decision, Phase
from annales.rome.model.events import Event
from annales.rome.model.officer import Officer
from annales.rome.model.position import Rebel, RegionSight
from annales.rome.model.state import POINT, Regime
from annales.rome.view import View
from annales.rome.words.questions import counsel
from annales.solo.games import Solo
from annales.solo.mandate import Alarm, Mandate


class Choices(Struct, omit_defaults=True):
    """What the present question allows."""

    regions: Sequence[str] = ()  # to post to, to march on, or to make the capital
    officers: Sequence[str] = ()  # to post, to put in command, or to send
    moves: dict[str, list[str]] = {}  # where each loyal army may go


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
        choices=_choices(view),
        advice=advice.decision if advice else None,
        reason=counsel(view, advice) if advice else None,
        mandate=solo.play.mandate,
        recalled_by=solo.play.recalled_by,
        can_undo=bool(solo.undos),
        events=events,
    )


def _choices(view: View) -> Choices:
    match view.phase:
        case Phase.POSTINGS:
            return Choices(view.secure(), _letters(view.available_officers()))
        case Phase.COMMAND:
            return Choices(officers=_letters(view.candidates_for_capital()))
        case Phase.CIVIL_WAR:
            return Choices(moves=view.open_roads())
        case Phase.TRANSFER:
            return Choices(view.secure())
        case Phase.MARCH if view.active:
            neighbours = view.scenario.neighbours[view.active]
            return Choices(neighbours, _letters(view.officers_in(view.active)))
    return Choices()


def _letters(officers: list[Officer]) -> list[str]:
    return sorted(officer.letter for officer in officers)
