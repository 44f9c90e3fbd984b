"""The umpire carries the mail himself. This shows secrets, so no other campaign may use it."""

from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response
from msgspec import Meta, Struct

from annales.channels import copies
from annales.channels.envelopes import Incoming, Letter
from annales.channels.mail import dispatch
from annales.channels.mail.dispatch import Proof
from annales.channels.replies import quoting
from annales.club import clock
from annales.club.campaigns import Campaigns, Opened
from annales.club.founding import Name
from annales.club.notices import Notice, Topic
from annales.club.step import Step
from annales.engine.codec import unpack
from annales.engine.errors import (
    ForbiddenError,
    IllegalError,
    NotFoundError,
    RefusalError,
    StaleError,
    StorageError,
)
from annales.store.post import Arrival, Fate, Parcel
from annales.web.campaign.access import Token, require_umpire
from annales.web.campaign.api import InTurn
from annales.web.messages import read_body, reply, sent, shapes
from annales.web.services import Services, Using

router = APIRouter(prefix="/api/campaigns/{id}")

LONGEST_MAILTO = 1900  # characters; some mail programs cut a longer link short

PRIVATE = (Topic.DEMAND, Topic.MESSAGE)  # that one exists is itself a secret
TOPICS = {
    Topic.INVITATION: "Invitation",
    Topic.ORDERS: "Call for orders",
    Topic.BATTLES: "Moves and battles",
    Topic.OVER: "Final report",
    Topic.REMINDER: "Reminder",
    Topic.STATUS: "How things stand",
    Topic.HELP: "Help",
    Topic.RECEIPT: "Receipt",
    Topic.REFUSAL: "Refusal",
    Topic.DEMAND: "Demand for troops",
    Topic.CLAIM: "Result to confirm",
    Topic.MESSAGE: "Message",
    Topic.ANNOUNCEMENT: "Announcement",
    Topic.ATTENTION: "Call for the umpire",
}


class Paste(InTurn):
    seat: Name
    text: Annotated[str, Meta(max_length=50_000)]


class Handled(Struct):
    outcome: Literal["taken", "refused", "skipped", "whose"]
    lines: list[str]
    seat: str | None = None
    text: str = ""  # of a refused file, so that the umpire can correct it


class Copy(Struct):
    to: str
    subject: str
    text: str
    mailto: str | None
    pictures: list[str]  # a file name for each


def _office(id: str, token: Token, using: Using) -> Opened:
    require_umpire(opened := using.campaigns.open(id), token)
    if not opened.campaign.by_hand:
        raise ForbiddenError("Annales carries this campaign's mail, and shows it to nobody.")
    return opened


Office = Annotated[Opened, Depends(_office)]


async def _upload(request: Request, _: Office) -> bytes:
    from annales.channels.mail.parsing import LARGEST_MAIL

    return await read_body(request, LARGEST_MAIL)


@router.post("/pastes", openapi_extra=shapes(Paste, Handled))
def paste(office: Office, pasted: Annotated[Paste, sent(Paste)], using: Using) -> Response:
    """What a player sent to the umpire."""
    words = copies.words_by_hand(using.campaigns, office, pasted.seat, quoting.split(pasted.text))

    def act(_: Opened, step: Step) -> Handled:
        step.require(pasted.turn, step.campaign.stage)
        dispatch.paste(step, pasted.seat, words)
        return _taken(step, pasted.seat)

    return reply(using.campaigns.change(office.id, act)[1])


def _taken(step: Step, seat: str) -> Handled:
    own = (notice for notice in step.notices if notice.to == seat)
    lines = [line for notice in own if notice.topic is Topic.RECEIPT for line in notice.lines]
    return Handled("taken", lines or ["The answer is among the letters to send."], seat)


@router.post("/mail-files", openapi_extra=shapes(gives=Handled))
def take_file(
    office: Office, raw: Annotated[bytes, Depends(_upload)], using: Using, seat: str | None = None
) -> Response:
    """The body is one .eml file. `seat` says whose it is, if its sender's address does not."""
    from annales.channels.mail.parsing import parse

    mail = parse(raw, clock.now())
    if mail.automatic:
        return reply(Handled("skipped", ["It is an automatic mail, not a player's."]))
    if using.campaigns.post.has_arrived(_arrival(office, mail).id):
        return reply(Handled("skipped", ["It has been taken already, and counts once."]))
    if not mail.sender:
        return reply(Handled("refused", ["It is not a mail. Save the mail as an .eml file."]))
    if not (seat := seat or _sender(using.campaigns, office, mail)):
        return reply(Handled("whose", [f"It is from {mail.sender}."]))
    return reply(_take(using.campaigns, office, seat, mail))


def _arrival(opened: Opened, mail: Incoming) -> Arrival:
    """Named by campaign, so that a file dropped on the wrong desk is not used up."""
    return Arrival(f"{opened.id} {mail.id}", mail.received.timestamp(), mail.sender, "")


def _sender(campaigns: Campaigns, opened: Opened, mail: Incoming) -> str | None:
    """Where two seats share an address, the letter that was answered tells them apart."""
    campaign = opened.campaign
    seats = [key for key in campaign.people if campaign.seats[key].address == mail.sender]
    if len(seats) > 1 and mail.ticket:
        proofs = {key: dispatch.proof_of(campaigns, opened, key, mail) for key in seats}
        seats = [key for key in seats if proofs[key] is not Proof.NOTHING]
    return seats[0] if len(seats) == 1 else None


def _take(campaigns: Campaigns, office: Opened, seat: str, mail: Incoming) -> Handled:
    words = copies.words_by_hand(campaigns, office, seat, mail.body)

    def act(opened: Opened, step: Step) -> Handled:
        _require_current(campaigns, opened, seat, mail)
        step.arrival = _arrival(opened, mail)
        message = campaigns.message(opened, mail.thread) if mail.thread else None
        dispatch.paste(step, seat, words, message)
        return _taken(step, seat)

    try:
        return campaigns.change(office.id, act)[1]
    except StorageError:
        raise
    except RefusalError as refusal:
        return Handled("refused", [str(refusal)], seat, "\n".join(words.lines))


def _require_current(campaigns: Campaigns, opened: Opened, seat: str, mail: Incoming) -> None:
    if seat not in opened.campaign.people:
        raise IllegalError("Choose one of the players.")
    if mail.forged:
        raise IllegalError("It failed your mail server's check of its sender, and may be forged.")
    if mail.ticket and dispatch.proof_of(campaigns, opened, seat, mail) is Proof.NOTHING:
        raise StaleError("It answers a letter of another turn, or another player's letter.")


def letters_waiting(using: Services, opened: Opened) -> dict[str, tuple[int, str]]:
    """Each reader's one letter: its number, and what it holds. Outdated notices are dropped here.

    A letter has the number of its latest notice, so one that comes afterwards is no part of it.
    """
    post = using.campaigns.post
    parcels = post.parcels(opened.id, Fate.BY_HAND)
    current = _current(opened, parcels)
    for parcel in parcels:
        if parcel.id not in current:
            post.settle(parcel, Fate.DROPPED)
    latest = {notice.to: number for number, notice in current.items()}
    return {
        reader: (number, _label(opened, [one for one in current.values() if one.to == reader]))
        for reader, number in latest.items()
    }


def _current(opened: Opened, parcels: list[Parcel]) -> dict[int, Notice]:
    from annales.channels.letters.staleness import is_outdated, is_superseded

    notices = [unpack(parcel.body, Notice) for parcel in parcels]
    return {
        parcels[n].id: notice
        for n, notice in enumerate(notices)
        if not is_outdated(opened.campaign, notice) and not is_superseded(notice, notices[n + 1 :])
    }


def _label(opened: Opened, notices: list[Notice]) -> str:
    from annales.channels.letters.importance import by_importance

    hidden = PRIVATE if opened.campaign.umpire_plays else ()
    held = dict.fromkeys(notice.topic for notice in notices if notice.topic not in hidden)
    names = ", ".join(TOPICS[topic] for topic in sorted(held, key=by_importance))
    return names.capitalize() or "A letter"


def _parcels(using: Services, opened: Opened, number: int) -> list[Parcel]:
    """Those of that letter that still wait. Its latest may have been dropped meanwhile."""
    parcels = using.campaigns.post.parcels(opened.id, Fate.BY_HAND, Fate.DROPPED)
    readers = [unpack(parcel.body, Notice).to for parcel in parcels if parcel.id == number]
    if not readers:
        raise StaleError("That letter is no longer waiting. Reload the page.")
    waiting = (one for one in parcels if one.fate == Fate.BY_HAND and one.id <= number)
    return [one for one in waiting if unpack(one.body, Notice).to in readers]


def _letter(using: Services, opened: Opened, number: int, keep: bool = True) -> Letter:
    """A copy is kept of any words that the umpire is given to send."""
    from annales.channels.letters.bundle import bundle

    notices = _current(opened, _parcels(using, opened, number))
    if (letter := bundle(using.campaigns, opened, list(notices.values()))) is None:
        raise StaleError("That letter is out of date, and need not be sent. Reload the page.")
    if keep:
        copies.keep(using.campaigns, max(notices), notices[max(notices)], letter)
    return letter


@router.get("/letters/{number}", openapi_extra=shapes(gives=Copy))
def read_letter(office: Office, number: int, using: Using) -> Response:
    letter = _letter(using, office, number)
    body = quote(letter.text.replace("\n", "\r\n"))
    link = f"mailto:{quote(letter.to, safe='@')}?subject={quote(letter.subject)}&body={body}"
    short = len(link) <= LONGEST_MAILTO
    pictures = [f"{name.removesuffix('.png')}.png" for name in letter.pictures]
    return reply(Copy(letter.to, letter.subject, letter.text, link if short else None, pictures))


@router.get("/letters/{number}/pictures/{index}", openapi_extra=shapes())
def letter_picture(office: Office, number: int, index: int, using: Using) -> Response:
    """A map, counted from 0, to attach to the copied text."""
    pictures = list(_letter(using, office, number, keep=False).pictures.values())
    if not 0 <= index < len(pictures):
        raise NotFoundError("That letter has no such picture.")
    return Response(pictures[index], media_type="image/png")


@router.get("/letters/{number}/draft", openapi_extra=shapes())
def draft_letter(office: Office, number: int, using: Using) -> Response:
    """An .eml file with its pictures, which a mail program opens ready to send."""
    from annales.channels.mail.message import as_message

    message = as_message(_letter(using, office, number), office.campaign.umpire_address, number)
    for header in ("Auto-Submitted", "Date"):  # a person sends this one, when he likes
        del message[header]
    message["X-Unsent"] = "1"
    return Response(message.as_bytes(), media_type="message/rfc822")


@router.delete("/letters/{number}", openapi_extra=shapes())
def mark_sent(office: Office, number: int, using: Using) -> Response:
    """The umpire has sent it."""
    for parcel in _parcels(using, office, number):
        using.campaigns.post.settle(parcel, Fate.SENT)
    return reply({})
