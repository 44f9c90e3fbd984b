"""The API of umpiring by hand."""

from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response
from msgspec import Meta, Struct

from annales.channels.by_hand import ByHand, Handled
from annales.club.founding import Name
from annales.engine.errors import (
    NotFoundError,
)
from annales.web.access import Token, require_umpire
from annales.web.campaign.api import InTurn
from annales.web.messages import read_body, reply, sent, shapes
from annales.web.services import Using

router = APIRouter(prefix="/api/campaigns/{id}")

LONGEST_MAILTO = 1900  # characters; some mail programs cut a longer link short


class Paste(InTurn):
    seat: Name
    text: Annotated[str, Meta(max_length=50_000)]


class Copy(Struct):
    to: str
    subject: str
    text: str
    mailto: str | None
    pictures: list[str]  # a file name for each


def _by_hand(id: str, token: Token, using: Using) -> ByHand:
    require_umpire(opened := using.campaigns.open(id), token)
    return ByHand(using.campaigns, opened)


Post = Annotated[ByHand, Depends(_by_hand)]


async def _upload(request: Request, _: Post) -> bytes:
    from annales.channels.eml.parsing import LARGEST_MAIL

    return await read_body(request, LARGEST_MAIL)


@router.post("/pastes", openapi_extra=shapes(Paste, Handled))
def paste(post: Post, pasted: Annotated[Paste, sent(Paste)]) -> Response:
    """What a player sent to the umpire."""
    return reply(post.paste(pasted.turn, pasted.seat, pasted.text))


@router.post("/mail-files", openapi_extra=shapes(gives=Handled))
def take_file(
    post: Post, raw: Annotated[bytes, Depends(_upload)], seat: str | None = None
) -> Response:
    """The body is one .eml file. `seat` says whose it is, if its sender's address does not."""
    return reply(post.take_file(raw, seat))


@router.get("/letters/{number}", openapi_extra=shapes(gives=Copy))
def read_letter(post: Post, number: int) -> Response:
    letter = post.letter(number)
    body = quote(letter.text.replace("\n", "\r\n"))
    link = f"mailto:{quote(letter.to, safe='@')}?subject={quote(letter.subject)}&body={body}"
    short = len(link) <= LONGEST_MAILTO
    pictures = [f"{name.removesuffix('.png')}.png" for name in letter.pictures]
    return reply(Copy(letter.to, letter.subject, letter.text, link if short else None, pictures))


@router.get("/letters/{number}/pictures/{index}", openapi_extra=shapes())
def letter_picture(post: Post, number: int, index: int) -> Response:
    """A map, counted from 0, to attach to the copied text."""
    pictures = list(post.letter(number, keep=False).pictures.values())
    if not 0 <= index < len(pictures):
        raise NotFoundError("That letter has no such picture.")
    return Response(pictures[index](), media_type="image/png")


@router.get("/letters/{number}/draft", openapi_extra=shapes())
def draft_letter(post: Post, number: int) -> Response:
    """An .eml file with its pictures, which a mail program opens ready to send."""
    return Response(post.draft(number), media_type="message/rfc822")


@router.delete("/letters/{number}", openapi_extra=shapes())
def mark_sent(post: Post, number: int) -> Response:
    """The umpire has sent it."""
    post.mark_sent(number)
    return reply({})
