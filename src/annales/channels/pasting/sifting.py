"""Which pieces of a run are no new reply from a player, and why."""

import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from hashlib import sha256
from itertools import pairwise

from annales.channels.envelopes import Body
from annales.channels.pasting import mails
from annales.channels.pasting.pieces import Kind, Nesting, Piece
from annales.channels.pasting.writers import NOBODY, Writers, words_of
from annales.club.notices import UMPIRE
from annales.club.records import Campaign, Stage

MINUTE = timedelta(seconds=59)  # a stamp leaves out the seconds
_ROUNDS_KEPT = 6
_MOST_MARKS = 6000
_TELLING_WORDS = 3  # fewer, such as “hold, ready”, may well be written again
_LONGEST_FOLDED = 90  # characters; webmail may have cut a longer one short

_FORWARD = re.compile(r"(?:fwd?|wg|tr) ?:", re.IGNORECASE)
_SEEN = "You have pasted this before."


@dataclass
class Item:
    number: int  # its place in the run as pasted
    piece: Piece
    body: Body
    writer: str | None
    skip: str = ""  # why
    doubt: str = ""  # why it is not taken unless the umpire ticks it
    public: bool = False  # other players could read it, so it may be bluff
    marks: list[str] = field(default_factory=list)  # by which it will be known again

    @property
    def by_player(self) -> bool:
        return self.writer not in (None, UMPIRE, NOBODY)


def sift(items: list[Item], campaign: Campaign, writers: Writers, private: bool) -> None:
    """`private` is the umpire's word that the chats were between him and one player each."""
    quoted = _quoted(items, writers)
    _mark(items, campaign)
    repeated, here = _repeated_opening(items, campaign), set[str]()
    for item in items:
        piece, readers = item.piece, _readers(item.piece, writers)
        others = readers - {item.writer, UMPIRE, NOBODY, None}
        item.public = bool(others) or piece.kind is Kind.GROUP_CHAT
        item.public |= piece.kind is Kind.CHAT and not private
        item.skip = _no_reply(item) or _stale(item, campaign)
        if item.number in quoted:
            item.skip = item.skip or "It is only quoted in another mail."
        elif others and not readers & {UMPIRE, None}:
            item.skip = item.skip or "It was written to another player, not to you."
        elif item.number in repeated or _was_seen(item, campaign):
            item.skip = item.skip or _SEEN
        elif item.marks and piece.when:
            item.skip = item.skip or "It is in the run twice." * (item.marks[0] in here)
            here.add(item.marks[0])
        if piece.folded and len(" ".join(piece.lines)) > _LONGEST_FOLDED:
            item.doubt = "This may be only its beginning. Open the mail, and copy it again."


def remember(campaign: Campaign, marks: list[str], round: int) -> None:
    seen = campaign.pasted.seen | dict.fromkeys(marks, round)
    recent = [(mark, when) for mark, when in seen.items() if when > round - _ROUNDS_KEPT]
    campaign.pasted.seen = dict(recent[-_MOST_MARKS:])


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


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:12]


def _mark(items: list[Item], campaign: Campaign) -> None:
    """A dated piece is known by its time. An undated one is known for one stage, by its words.

    The first mark is the one to look for. The last of an undated piece covers all above it too.
    """
    counts, run = Counter[str](), ""
    for item in items:
        piece = item.piece
        said = _digest(item.writer, words_of(" ".join(item.body.lines or item.body.quoted)))
        if piece.when and piece.stamp:
            item.marks = [_digest(said, piece.when.timestamp()), _digest(said, piece.stamp.clock)]
            if piece.stamp.day is None:  # “yesterday” is another day tomorrow
                item.marks.reverse()
        elif piece.mail:
            item.marks = [_digest(piece.mail.id)]
        elif piece.kind is not Kind.BARE:
            counts[said] += 1
            run = _digest(run, said)
            item.marks = [_digest(said, counts[said], campaign.round), run]


def _was_seen(item: Item, campaign: Campaign) -> bool:
    return bool(item.marks) and item.marks[0] in campaign.pasted.seen


def _repeated_opening(items: list[Item], campaign: Campaign) -> set[int]:
    """An undated run that opens just as one of an earlier stage did is that run, grown longer."""
    undated = [item for item in items if len(item.marks) > 1 and not item.piece.when]
    seen, now = campaign.pasted.seen, campaign.round
    known = [n for n, item in enumerate(undated, 1) if seen.get(item.marks[-1], now) < now]
    opening = undated[: max(known, default=0)]
    telling = any(len(" ".join(item.body.lines).split()) >= _TELLING_WORDS for item in opening)
    return {item.number for item in opening} if telling and len(opening) > 1 else set()


def received(item: Item, campaign: Campaign, now: datetime) -> datetime:
    """An old piece that the umpire takes all the same counts from the opening of the stage."""
    when = item.piece.when
    return min(now, max(when + MINUTE, campaign.opened or when)) if when else now
