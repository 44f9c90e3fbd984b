"""The game screen: the map, the figures, the news and one question."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import Annotated

from fastapi import APIRouter, Cookie, Response
from markupsafe import Markup

from annales.atlas import annals as atlas
from annales.rome.bots import steward
from annales.rome.bots.forecasts import forecast
from annales.rome.model.decisions import DEFAULTS, Phase
from annales.rome.model.events import (
    Event,
    HostAppeared,
    Marched,
    RebelMarched,
    TurnBegan,
    Uprising,
)
from annales.rome.model.ledger import Ledger
from annales.rome.model.scenario import ROME
from annales.rome.phases.p4_loyalty import LARGEST_BRIBE
from annales.rome.words.decisions import orders
from annales.rome.words.decisions.council import sitting
from annales.rome.words.decisions.questions import QUESTIONS, explain_advice
from annales.rome.words.lore import Lore
from annales.rome.words.news.report import Line, Weight, report
from annales.rome.words.news.upheavals import upheavals
from annales.solo.games import Solo
from annales.solo.mandate import Mandate
from annales.solo.records import Record
from annales.solo.step import LONGEST_ABSENCE
from annales.web.messages import reply, sent
from annales.web.rendering import page, render
from annales.web.rome import ending, ruling
from annales.web.rome.api import Answer
from annales.web.rome.lore import lore_of
from annales.web.rome.origins import origin_url
from annales.web.services import Services, Using

router = APIRouter(prefix="/games/{game}")
router.include_router(ruling.router)

NEWS_LINES = 40
ANIMATED_MARCHES = 24

_SCRIPTS = sorted(
    file.name
    for file in (files("annales.web") / "static/rome/questions").iterdir()
    if file.name.endswith(".js")
)

Figures = Annotated[str | None, Cookie()]  # "1986" for the original's map figures


@router.get("")
def play(game: str, using: Using, figures: Figures = None) -> Response:
    solo = using.games.open(game)
    if solo.over:
        return ending.last_page(solo, using)
    board = atlas.draw(solo.scenario, solo.view.position(), classic=figures == "1986")
    context = _context(solo, _recent(solo, using), using)
    context.update(questions=QUESTIONS, scripts=_SCRIPTS, longest_absence=LONGEST_ABSENCE)
    return page("rome/play.html", board=Markup(board), figures=figures, **context)


@router.get("/screen")
def changes(
    game: str, using: Using, figures: Figures = None, step: int | None = None, form: bool = False
) -> Response:
    """All that a step changes on the page. `form` gives the full form in place of a council."""
    solo = using.games.open(game, step)
    if solo.over:
        return reply({"over": True})
    records = _recent(solo, using)
    context, colours = _context(solo, records, using, form), atlas.palette(solo.scenario)
    return reply(
        {
            "parts": {part: render(f"rome/{part}.html", **context) for part in _PARTS},
            "board": atlas.draw_changes(solo.scenario, solo.view.position(), figures == "1986"),
            "marches": list(_marches(colours, records[-1].events))[-ANIMATED_MARCHES:],
        }
    )


_PARTS = ("figures", "news", "question", "moments")


@router.post("/forecast")
def foresee(game: str, answer: Annotated[Answer, sent(Answer)], using: Using) -> Response:
    view = using.games.open(game, answer.step).view
    outlook = forecast(view, answer.decision)
    return reply(render("rome/forecast.html", view=view, decision=answer.decision, outlook=outlook))


@router.post("/again")
def again(game: str, mandate: Annotated[Mandate, sent(Mandate)], using: Using) -> Response:
    """A new game from this one's own copy of its scenario, which may have left the library."""
    return reply({"id": using.games.new(using.games.open(game).scenario, None, "", mandate).id})


def _recent(solo: Solo, using: Services) -> list[Record]:
    return using.games.records(solo, since_turn=solo.view.turn - 1)


def _context(
    solo: Solo, records: Sequence[Record], using: Services, form: bool = False
) -> dict[str, object]:
    view, reign = solo.view, solo.play.reign
    council = None if form else sitting(view, reign)
    lore = lore_of(using.games, solo, records)
    older, fresh = _news(solo, records, lore)
    in_revolt = sum(rebel.legionaries for rebel in view.rebels())
    return {
        "solo": solo,
        "view": view,
        "records": records,
        "lore": lore,
        "origin_url": origin_url(using.games, solo),
        "ledger": Ledger.of(_turn_under_review(solo, records)),
        "older": older,
        "fresh": fresh,
        "upheavals": upheavals(solo.scenario, records[-1].events, view.army() + in_revolt),
        "council": council,
        "standing": orders.standing(view, reign.orders),
        "reports": [
            (orders.is_good_news(view, r), orders.reported(view, r, reign.orders))
            for r in reign.reports
        ],
        "newly_ordered": _newly_ordered(records),
        **({} if council else _full_form(solo)),
    }


def _newly_ordered(records: Sequence[Record]) -> bool:
    """Whether the player has given or cancelled an order since he was last asked."""
    return len(records) > 1 and not records[-1].decisions


def _full_form(solo: Solo) -> dict[str, object]:
    view, advice = solo.view, steward.advise(solo.view)
    return {
        "decision": advice.decision,
        "default": DEFAULTS[view.phase],
        "reason": explain_advice(view, advice),
        "outlook": forecast(view, advice.decision),
        "lesson": None if view.phase in solo.play.met else QUESTIONS[view.phase].lesson,
        "largest_bribe": LARGEST_BRIBE,
    }


def _turn_under_review(solo: Solo, records: Sequence[Record]) -> list[Event]:
    """The events of this turn or, while nothing has happened in it, of the last."""
    events = [event for record in records for event in record.events]
    turn = solo.view.turn - (solo.view.phase is Phase.TAX)
    starts = (n for n, e in enumerate(events) if isinstance(e, TurnBegan) and e.turn == turn)
    return events[next(starts, 0) :]


def _news(solo: Solo, records: Sequence[Record], lore: Lore) -> tuple[list[Line], list[Line]]:
    """What came before, and what the last step brought. A long absence gets headlines only."""
    *before, last = records
    fresh = _lines(solo, last.events, lore)
    if len(fresh) > NEWS_LINES:
        fresh = [line for line in fresh if line.weight is Weight.HISTORY]
    older = _lines(solo, [event for record in before for event in record.events][-300:], lore)
    return older[-NEWS_LINES:], fresh[-NEWS_LINES:]


def _lines(solo: Solo, events: list[Event], lore: Lore) -> list[Line]:
    return [line for line in report(solo.scenario, events, lore) if line.weight >= Weight.NEWS]


def _marches(colours: atlas.Palette, events: Sequence[Event]) -> Iterator[dict[str, object]]:
    for event in events:
        match event:
            case Marched():
                yield _march(colours[event.nation], event.origin, event.to, event.hostile)
            case RebelMarched():
                yield _march(colours[ROME], event.origin, event.to, fight=False)
            case HostAppeared() | Uprising():
                yield _march(colours[event.nation], event.region, event.region, fight=True)


def _march(colour: str, origin: str, to: str, fight: bool) -> dict[str, object]:
    return {"from": origin, "to": to, "colour": colour, "fight": fight}
