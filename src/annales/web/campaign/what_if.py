"""The what-if board. The browser keeps a sandbox file; the server plays it and stores nothing."""

from functools import lru_cache, partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from msgspec import Meta, Struct, convert, to_builtins
from msgspec.structs import replace

from annales.atlas import campaign as atlas
from annales.club import clock
from annales.club.founding import Plan, found
from annales.club.records import Campaign, Theatre
from annales.club.records.notices import UMPIRE
from annales.engine.codec import pack, unpack
from annales.engine.errors import ForbiddenError, IllegalError, TooLargeError
from annales.engine.isolation import isolated
from annales.mithridates import orders as language, sandbox
from annales.mithridates.free_text import Situation
from annales.mithridates.model.board import Board
from annales.mithridates.model.events import Plotted
from annales.mithridates.model.orders import Demand
from annales.mithridates.orders import Reading
from annales.mithridates.sandbox import File, Played
from annales.mithridates.sandbox.file import DemandEntry, OrderEntry, TurnEntry
from annales.mithridates.sandbox.limits import MOST_BYTES_ON_BOARD, require_fit_for_board
from annales.mithridates.view import Options, View
from annales.mithridates.words.report import report
from annales.scenarios import standard_campaign
from annales.web.access import WHAT_IF, Visiting, bearers, cookie_tokens
from annales.web.campaign.drafts import Draft, develop
from annales.web.campaign.pages import campaign_page
from annales.web.campaign.replay import Plot, marches_in
from annales.web.entrance import remember
from annales.web.messages import reply, sent, uploaded
from annales.web.owner import is_owner
from annales.web.queues import in_turn
from annales.web.rendering import page, render

router = APIRouter()

MOST_SECONDS = 20  # to lay out a map; the standard one takes about one
_PARTS = ("trying", "outcome", "examples")
_IN_TURN = Depends(in_turn(lambda request: request.cookies.get(WHAT_IF, "")))


class Trial(Struct):
    file: File
    turn: Annotated[int, Meta(ge=0)] = 0  # which of the file's; one past its last begins another
    seat: str | None = None
    draft: Draft | None = None  # a change to that seat's order
    after: bool = False  # show the board as the turn leaves it


@router.get("/what-if")
def from_the_opening() -> Response:
    return page(
        "campaign/what_if_alone.html", **_context(*found(Plan(), standard_campaign(), clock.now()))
    )


@router.get("/campaigns/{id}/what-if")
def from_a_campaign(visit: Visiting, request: Request) -> Response:
    held = bearers(visit.opened, cookie_tokens(request))
    token = held.get(visit.seat or UMPIRE)
    if not (token or is_owner(request)):
        raise ForbiddenError("The what-if board is for this campaign's players and its umpire.")
    context = _context(visit.opened.theatre, visit.opened.campaign, visit.seat)
    answer = campaign_page("campaign/what_if_in_play.html", visit, **context)
    if token:  # the campaign's own cookies do not reach the routes that play a file
        remember(answer, WHAT_IF, f"{visit.opened.id}.{token}", f"/{WHAT_IF}")
    return answer


def _context(theatre: Theatre, campaign: Campaign, seat: str | None = None) -> dict[str, object]:
    """Only the position goes in, which is public: no order, demand or secret."""
    options = replace(campaign.options, last_turn=None) if campaign.outcome else campaign.options
    file = sandbox.write(theatre.board, options, campaign.position)
    return {"trial": Trial(file, seat=seat)}


@router.post("/what-if/files", dependencies=[_IN_TURN])
def open_file(upload: Annotated[bytes, uploaded(MOST_BYTES_ON_BOARD)]) -> Response:
    file = sandbox.decode(upload)
    require_fit_for_board(file)
    sandbox.load(file)
    return reply(replace(file, expect=None))


@router.post("/what-if/trials", dependencies=[_IN_TURN])
def try_out(trial: Annotated[Trial, sent(Trial, MOST_BYTES_ON_BOARD)]) -> Response:
    require_fit_for_board(trial.file)
    turns = [*trial.file.turns, TurnEntry()]
    *earlier, played = sandbox.play(replace(trial.file, turns=turns[: trial.turn + 1]))
    index, position = len(earlier), played.before
    armies = [key for key, player in position.players.items() if player.at]
    if not armies:
        raise IllegalError("No army is on the map in that turn, so there is nothing to try.")
    seat = trial.seat if trial.seat in armies else armies[0]
    view = _view(trial.file, played, turns[index], seat)
    drafted = develop(Situation(view), trial.draft or Draft(reading=_reading(turns[index], seat)))
    if trial.draft:
        turns[index] = _with_order(turns[index], seat, drafted.reading)
        played = sandbox.play(replace(trial.file, turns=turns[: index + 1]))[-1]
    file = replace(trial.file, turns=turns[: max(index + 1, len(trial.file.turns))])
    return reply(
        {
            "trial": Trial(file, index, seat, after=trial.after),
            "drafted": drafted,
            "parts": _parts(played, index, seat),
            **_picture(played, trial.after),
        }
    )


def _parts(played: Played, index: int, seat: str) -> dict[str, str]:
    """All that names a place or a player, since a file may be of any scenario."""
    board, position = played.board, played.before
    context = {
        "played": played,
        "index": index,
        "seat": seat,
        "sections": report(board, position, played.events),
        "examples": language.examples(board, position),
    }
    parts = {part: render(f"campaign/{part}.html", **context) for part in _PARTS}
    return parts | {"key": atlas.legend(board, position)}


def _view(file: File, played: Played, entry: TurnEntry, seat: str) -> View:
    owed = [Demand(made.by, made.of, int(made.ap)) for made in entry.demands if made.of == seat]
    binding = (demand for demand in owed if demand.by in played.before.players)
    options = Options(file.options.last_turn, file.options.rome_gains_internum)
    return View(played.board, options, played.before, seat, next(binding, None))


def _reading(entry: TurnEntry, seat: str) -> Reading:
    made = next((demand for demand in entry.demands if demand.by == seat), None)
    demand = Demand(seat, made.of, int(made.ap)) if made else None
    return Reading(sandbox.order_of(entry.orders.get(seat, OrderEntry())), demand)


def _with_order(entry: TurnEntry, seat: str, reading: Reading) -> TurnEntry:
    demands = [demand for demand in entry.demands if demand.by != seat]
    if reading.demand:
        demands.append(convert(to_builtins(reading.demand), DemandEntry))
    order = convert(to_builtins(reading.order), OrderEntry)
    return replace(entry, demands=demands, orders={**entry.orders, seat: order})


def _picture(played: Played, after: bool) -> dict[str, object]:
    before, (board, survey) = played.before, _surveyed(pack(played.board))
    position = played.after or played.turn.position if after else before
    battles = [battle.site for battle in played.turn.battles]
    plotted = [
        Plot(event.path, atlas.colour(before, event.player), event.sailed)
        for event in played.events
        if isinstance(event, Plotted)
    ]
    return {
        "board": atlas.draw(board, survey, position, battles),
        "changes": atlas.draw_changes(board, survey, position, battles),
        "routes": marches_in(before, played.events) if after else plotted,
    }


@lru_cache(maxsize=16)
def _surveyed(packed: bytes) -> tuple[Board, atlas.Survey]:
    """Even a small map can take minutes, if its places are heaped up or its roads tangled."""
    board = unpack(packed, Board)
    too_slow = TooLargeError(
        f"This map could not be laid out in {MOST_SECONDS} seconds. "
        "Give it fewer places, or sites that keep its routes short."
    )
    return board, isolated(partial(atlas.survey, board), MOST_SECONDS, too_slow)
