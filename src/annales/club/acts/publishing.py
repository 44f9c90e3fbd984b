"""Putting a piece in the gazette, and taking it out."""

import re
from unicodedata import category

from msgspec.structs import replace

from annales.club.records import Campaign
from annales.club.records.notices import PUBLIC, Topic
from annales.club.records.pieces import Genre, Piece
from annales.club.step import Step
from annales.engine.errors import (
    ForbiddenError,
    IllegalError,
    NotFoundError,
    TooLargeError,
    TooManyError,
)

LONGEST_PIECE = 4000  # characters
MOST_IN_A_TURN = 3  # of one writer's pieces
MOST_IN_A_DAY = 10  # removed ones too, since each goes to the chat
MOST_IN_ALL = 100_000  # characters by one writer

_ADDRESS = re.compile(r"[\w.+-]@[\w-]+\.\w")


def publish(step: Step, seat: str | None, genre: Genre, text: str) -> Piece:
    """No `seat` means the umpire. The same words sent twice are printed once."""
    campaign, text = step.campaign, _tidied(text)
    _require_printable(campaign, text)
    present = campaign.last_moved if campaign.outcome else campaign.position.turn
    turn = (genre is Genre.REPORT and campaign.last_moved) or present
    own = [piece for piece in campaign.pieces if is_writer(campaign, seat, piece)]
    if same := [one for one in own if (one.turn, one.text, one.undone) == (turn, text, False)]:
        return same[0]
    _require_room(step, seat, own, turn, text)
    campaign.last_piece += 1
    piece = Piece(
        number=campaign.last_piece,
        genre=genre,
        turn=turn,
        round=campaign.round,
        at=step.now,
        by=seat,
        tenure=campaign.seats[seat].tenure if seat else 0,
        name=step.name(seat) if seat else "The umpire",
        person=campaign.seats[seat].person if seat else "",
        text=text,
    )
    campaign.pieces.append(piece)
    if campaign.can_reach(PUBLIC):
        step.notify(PUBLIC, Topic.PIECE)
        step.notices[-1] = replace(step.notices[-1], thread=piece.number)
    return piece


def remove(step: Step, seat: str | None, number: int) -> None:
    """A player removes his own, and the umpire any."""
    campaign = step.campaign
    piece = next((one for one in campaign.pieces if one.number == number), None)
    if piece is None:
        raise NotFoundError("That piece is no longer in the gazette. Reload the page.")
    if not is_writer(campaign, seat, piece):
        if seat:
            raise ForbiddenError("Only its writer or the umpire may remove a piece.")
        step.log(f"The umpire removed a {piece.genre} by {piece.name} from the gazette.")
    campaign.pieces.remove(piece)


def is_writer(campaign: Campaign, seat: str | None, piece: Piece) -> bool:
    """A seat is not a person: a newcomer does not own his forerunner's pieces."""
    holder = campaign.seats.get(seat or "")
    return piece.by == seat and piece.tenure == (holder.tenure if holder else 0)


def _tidied(text: str) -> str:
    """Without control characters, or those that turn the direction of writing."""
    lines = (" ".join(line.split()) for line in text.splitlines())
    kept = ("".join(c for c in line if category(c) not in ("Cc", "Cf", "Cs")) for line in lines)
    return "\n".join(filter(None, map(str.strip, kept)))


def _require_printable(campaign: Campaign, text: str) -> None:
    if not text:
        raise IllegalError("The piece is empty. Write something, and send it again.")
    if len(text) > LONGEST_PIECE:
        raise TooLargeError(f"A piece may have {LONGEST_PIECE:,} characters. Shorten it.")
    if _ADDRESS.search(text) or any(token in text for token in campaign.tokens):
        raise IllegalError(
            "The gazette is public, so it prints no mail address or private link. Take it out "
            "of your piece."
        )


def _require_room(step: Step, seat: str | None, own: list[Piece], turn: int, text: str) -> None:
    if sum(one.turn == turn and not one.undone for one in own) >= MOST_IN_A_TURN:
        raise TooManyError(
            f"One writer may have {MOST_IN_A_TURN} pieces in a turn's gazette. Remove one first."
        )
    if sum(len(one.text) for one in own) + len(text) > MOST_IN_ALL:
        raise TooLargeError(
            f"One writer's pieces may come to {MOST_IN_ALL:,} characters. Remove one first."
        )
    if seat:
        writer = step.campaign.seats[seat]
        writer.allow(step.now, "pieces")
        if writer.uses["pieces"] > MOST_IN_A_DAY:
            raise TooManyError(f"A player may send {MOST_IN_A_DAY} pieces a day. Try tomorrow.")
