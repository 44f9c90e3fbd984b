"""Which pieces of a run are no new reply from a player, and why."""

import re
from datetime import datetime, timedelta
from itertools import pairwise

from annales.channels.pasting import chats, mails, seen
from annales.channels.pasting.pieces import Item, Kind, Nesting, Piece
from annales.channels.pasting.writers import NOBODY, Writers
from annales.club.records import Campaign, Stage
from annales.club.records.notices import UMPIRE

MINUTE = timedelta(seconds=59)  # a stamp leaves out the seconds
_LONGEST_FOLDED = 90  # characters; webmail may have cut a longer one short

_FORWARD = re.compile(r"(?:fwd?|wg|tr) ?:", re.IGNORECASE)


def sift(items: list[Item], campaign: Campaign, writers: Writers, private: bool) -> None:
    """`private` is the umpire's word that the chats were between him and one player each."""
    quoted = _quoted(items, writers)
    for item in items:
        piece, readers = item.piece, _readers(item.piece, writers)
        others = readers - {item.writer, UMPIRE, NOBODY, None}
        if campaign.umpire_address and readers == {None} and "@" in piece.to:
            piece.kind = Kind.CHAT  # it may have gone to the club's mailing list
        item.public = bool(others) or piece.kind is Kind.GROUP_CHAT
        item.public |= piece.kind is Kind.CHAT and not private
        item.skip = _no_reply(item) or _stale(item, campaign)
        if item.number in quoted:
            item.skip = item.skip or "It is only quoted in another mail."
        elif others and not readers & {UMPIRE, None}:
            item.skip = item.skip or "It was written to another player, not to you."
        item.doubt = _doubt(item, campaign, writers)
    seen.set_aside(items, campaign)


def _doubt(item: Item, campaign: Campaign, writers: Writers) -> str:
    piece = item.piece
    if piece.folded and len(" ".join(piece.lines)) > _LONGEST_FOLDED:
        return "This may be only its beginning. Open the mail, and copy it again."
    if (piece.dated or piece.stamp) and not piece.when:
        return "Its date cannot be read. Tick it if it is for this turn."
    if piece.kind is not Kind.BARE and campaign.stage is not Stage.BATTLES:
        named = (found[0].name for line in item.body.lines if (found := chats.plain_heading(line)))
        if any(writers.of(name) not in (None, item.writer) for name in named):
            return "It holds a line under another's name. Correct the words, and tick it."
    return ""


def _no_reply(item: Item) -> str:
    if item.piece.mail and item.piece.mail.automatic:
        return "It is an automatic mail."
    if item.piece.subject.lower().startswith(("automatic reply", "out of office")):
        return "It is an automatic mail."
    if item.writer == UMPIRE:
        return "You wrote this yourself."
    if item.writer == NOBODY:
        return "Its writer does not play."
    return "" if item.body.lines or item.body.quoted else "It has no words."


def _stale(item: Item, campaign: Campaign) -> str:
    when, opened = item.piece.when, campaign.opened
    if not (when and opened and when + MINUTE < opened.replace(microsecond=0)):
        return ""
    turn = campaign.position.turn
    since = {
        Stage.STARTS: "the campaign began",
        Stage.BATTLES: f"the moves of turn {turn} were made",
    }.get(campaign.stage, f"turn {turn} opened")
    return f"It was written before {since}."


def _readers(piece: Piece, writers: Writers) -> set[str | None]:
    addresses = mails.ADDRESS.findall(piece.to)
    names = [] if addresses else [name.strip() for name in re.split("[,;]", piece.to)]
    return {writers.of("", address.lower()) for address in addresses} | {
        writers.of(name) for name in names if name
    }


def _quoted(items: list[Item], writers: Writers) -> set[int]:
    found: set[int] = set()
    for above, item in pairwise(items):
        inline = item.piece.kind is Kind.MAIL and not item.piece.mail
        together = inline and above.piece.file == item.piece.file
        if together and _is_quoted(item, above, above.number in found, writers):
            found.add(item.number)
    return found


def _is_quoted(item: Item, above: Item, in_quotation: bool, writers: Writers) -> bool:
    """The umpire forwards a player's mail as news. A player forwards one only as evidence."""
    piece, outer = item.piece, above.piece
    if piece.when and outer.when and piece.when > outer.when:
        return False
    forwarding = bool(_FORWARD.match(outer.subject))
    if above.writer == UMPIRE and not in_quotation:
        if forwarding or piece.nesting is Nesting.FORWARDED:
            return False
    elif forwarding or piece.nesting is Nesting.ORIGINAL:
        return True
    elif piece.nesting is Nesting.FORWARDED:
        return outer.nesting is not Nesting.FORWARDED and outer.kind is Kind.MAIL
    # Outlook marks no quotation: it is an earlier mail from whoever the one above it answers.
    earlier = bool(piece.subject and piece.when and outer.when and piece.when < outer.when)
    return earlier and item.writer is not None and item.writer in _readers(outer, writers)


def received(item: Item, campaign: Campaign, now: datetime) -> datetime:
    """An old piece that the umpire takes all the same counts from the opening of the stage."""
    when = item.piece.when
    if not when:
        return now
    latest = when if when.second else when + MINUTE
    return min(now, max(latest, campaign.opened or when))
