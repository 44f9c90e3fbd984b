"""The page that a turn's link opens. It reads no campaign, and stores nothing."""

from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Response
from msgspec import Meta, Struct

from annales.atlas.campaign import legend
from annales.club import clock
from annales.club.founding import Name, theatre_on
from annales.club.turn_link import address, boards, contents
from annales.club.turn_link.contents import Table
from annales.engine.errors import IllegalError, UnreadableError
from annales.mithridates import orders as language
from annales.mithridates.free_text import Situation
from annales.web.campaign.drafts import Draft, develop, usual_draft
from annales.web.campaign.pages import picture
from annales.web.messages import reply, sent
from annales.web.rendering import page, render

router = APIRouter(prefix="/turn", include_in_schema=False)


class Asked(Struct, forbid_unknown_fields=True):
    link: Annotated[str, Meta(max_length=10_000)]
    scenario: str | None = None  # the text of its file, which the browser keeps
    seat: Name = ""
    draft: Draft | None = None


Asking = Annotated[Asked, sent(Asked, 2 * boards.LARGEST_FILE)]


@router.get("")
@router.get("/{code}")
def turn_page(code: str = "") -> Response:
    return page("campaign/turn_link.html", code=code, largest=boards.LARGEST_FILE)


@router.post("/tables")
def open_link(asked: Asking) -> Response:
    """With no `board`, the answer asks for the scenario's file."""
    code = address.code_in(asked.link)
    held = contents.read(code)
    known = {"code": code, "name": held.name, "fingerprint": held.board.hex()}
    if (table := _table(code, asked.scenario)) is None:
        return reply(known)
    board, position = table.board, table.position
    late = bool(table.due and table.due < clock.now())
    context = {"table": table, "late": late, "examples": language.examples(board, position)}
    parts = {
        "table": render("campaign/turn_link_table.html", **context),
        "examples": render("campaign/examples.html", **context),
        "key": legend(board, position),
    }
    drawn = picture(theatre_on(table.scenario, board), position)
    return reply(known | {"parts": parts, "board": str(drawn)})


@router.post("/drafts")
def draft_order(asked: Asking) -> Response:
    table = _table(address.code_in(asked.link), asked.scenario)
    player = table.position.players.get(asked.seat) if table else None
    if not (table and player and player.at):
        raise IllegalError("Choose a seat whose army is on the map.")
    view = table.view(asked.seat)
    return reply(develop(Situation(view), asked.draft or usual_draft(view)))


@lru_cache(maxsize=4)
def _table(code: str, file: str | None) -> Table | None:
    held = contents.read(code)
    scenarios = boards.shipped() if file is None else [boards.read(file.encode())]
    if found := boards.find(held.board, scenarios):
        return contents.set_out(held, *found)
    if file is not None:
        raise UnreadableError(
            f"“{held.name}” is not played on the scenario in that file. Ask the umpire for the "
            "one on his desk."
        )
    return None
