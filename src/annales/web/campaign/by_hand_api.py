"""The API of umpiring by hand."""

from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response
from msgspec import Meta, Struct

from annales.channels.by_hand import ByHand, Handled, Waiting
from annales.channels.envelopes import Letter
from annales.club.founding import Name
from annales.engine.errors import NotFoundError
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
    bcc: list[str] = []  # a bulletin's readers
    blank_mailto: str | None = None  # without the text, which may be too long for a link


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


@router.get("/post", openapi_extra=shapes(gives=Waiting))
def waiting(post: Post) -> Response:
    """The numbers of the bulletin and the letters that are to be sent."""
    return reply(post.waiting())


@router.get("/bulletins/{number}", openapi_extra=shapes(gives=Copy))
def read_bulletin(post: Post, number: int) -> Response:
    """One text for the whole table. Number 0 is the present stage's, to send again."""
    return reply(_copy(post.bulletin(number), post.addresses))


@router.get("/bulletins/{number}/pictures/{index}", openapi_extra=shapes())
def bulletin_picture(post: Post, number: int, index: int) -> Response:
    return _picture(post.bulletin(number, keep=False), index)


@router.get("/bulletins/{number}/draft", openapi_extra=shapes())
def draft_bulletin(post: Post, number: int) -> Response:
    """An .eml file with the map, and every player's address under Bcc."""
    return Response(post.bulletin_draft(number), media_type="message/rfc822")


@router.delete("/bulletins/{number}", openapi_extra=shapes())
def mark_bulletin_sent(post: Post, number: int) -> Response:
    """The umpire has sent it. What it stood in for leaves each player's own letter."""
    post.mark_bulletin_sent(number)
    return reply({})


@router.get("/letters/{number}", openapi_extra=shapes(gives=Copy))
def read_letter(post: Post, number: int) -> Response:
    return reply(_copy(post.letter(number), []))


def _copy(letter: Letter, bcc: list[str]) -> Copy:
    hidden = f"&bcc={','.join(quote(one, safe='@') for one in bcc)}" if bcc else ""
    blank = f"mailto:{quote(letter.to, safe='@')}?subject={quote(letter.subject)}{hidden}"
    body = quote(letter.text.replace("\n", "\r\n"))
    links = [one if len(one) <= LONGEST_MAILTO else None for one in (f"{blank}&body={body}", blank)]
    pictures = [f"{name.removesuffix('.png')}.png" for name in letter.pictures]
    return Copy(letter.to, letter.subject, letter.text, links[0], pictures, bcc, links[1])


@router.get("/letters/{number}/pictures/{index}", openapi_extra=shapes())
def letter_picture(post: Post, number: int, index: int) -> Response:
    """A map, counted from 0, to attach to the copied text."""
    return _picture(post.letter(number, keep=False), index)


def _picture(letter: Letter, index: int) -> Response:
    pictures = list(letter.pictures.values())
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
