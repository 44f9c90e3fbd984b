"""The API of the gazette."""

from typing import Annotated

from fastapi import APIRouter, Response
from msgspec import Struct

from annales.club import gazette
from annales.club.acts import publishing
from annales.club.campaigns import Opened
from annales.club.records.notices import UMPIRE
from annales.club.records.pieces import Genre, Piece
from annales.club.step import Step
from annales.engine.errors import ForbiddenError, IllegalError
from annales.web.access import Token, open_with, seat_of
from annales.web.messages import reply, sent, shapes
from annales.web.services import Using

router = APIRouter(prefix="/api/campaigns/{id}")


class NewPiece(Struct, forbid_unknown_fields=True):
    text: str
    genre: Genre = Genre.PROCLAMATION
    seat: str | None = None  # for whom the umpire enters it, by hand or at one screen


class Printed(Struct):
    number: int
    turn: int


@router.get("/gazette/{number}", openapi_extra=shapes(gives=gazette.Issue))
def read_gazette(id: str, number: int, token: Token, using: Using) -> Response:
    opened = open_with(using, id, token)
    return reply(gazette.issue(using.campaigns, opened, number))


@router.post("/pieces", openapi_extra=shapes(NewPiece, Printed))
def write_piece(
    id: str, new: Annotated[NewPiece, sent(NewPiece)], token: Token, using: Using
) -> Response:
    def act(opened: Opened, step: Step) -> Piece:
        seat = _writer(opened, token)
        if new.seat not in (None, seat):
            _require_go_between(step, seat, new.seat)
        return publishing.publish(step, new.seat or seat, new.genre, new.text)

    piece = using.campaigns.change(id, act)[1]
    return reply(Printed(piece.number, piece.turn))


@router.delete("/pieces/{number}", openapi_extra=shapes())
def remove_piece(id: str, number: int, token: Token, using: Using) -> Response:
    using.campaigns.change(
        id, lambda opened, step: publishing.remove(step, _writer(opened, token), number)
    )
    return reply({})


def _writer(opened: Opened, token: str) -> str | None:
    return None if opened.bearer_of(token) == UMPIRE else seat_of(opened, token)


def _require_go_between(step: Step, sender: str | None, seat: str | None) -> None:
    campaign = step.campaign
    if sender or not (campaign.by_hand or campaign.one_screen):
        raise ForbiddenError("Only the umpire, by hand or at one screen, may write for a player.")
    if seat is None or seat not in campaign.people:
        raise IllegalError(f"Choose one of the players: {', '.join(campaign.people)}.")
    if campaign.by_hand:
        step.log(f"The umpire passed on a piece for the gazette from {step.name(seat)}.")
